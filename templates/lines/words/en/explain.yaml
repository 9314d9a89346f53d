# What a turn of a line game does. Each phrase has the turn as its subject, and fills {does} in the first four.
explain.step: "{step}/{steps}. {side} plays {move}, which {does}."
explain.turn: "{side} plays {move}, which {does}."
explain.yours: You played {move}, which {does}.
explain.theirs: "They played {move}, which {does}."
explain.plain: "{side} plays {move}."
explain.cell: "{cell}"
explain.both: "{stops} and {makes}"

# Five in a row.
explain.blocks.four: blocks the four
explain.blocks.three: blocks the open three
explain.leaves.four: leaves a four unblocked
explain.leaves.three: still leaves an open three
explain.makes.four: makes a four
explain.makes.four-foul: makes a four that only a foul could block
explain.makes.open-four: makes a four that is open at both ends
explain.makes.double-four: makes two fours at once
explain.makes.four-three: makes a four and an open three at once
explain.makes.double-three: makes two open threes at once
explain.makes.three: makes an open three
explain.threatens.fours: threatens to win by making one four after another
explain.idle.five: makes no four or open three

# A line of any length. A double threat is a threat to finish a line in two places.
explain.blocks.line: blocks the line
explain.blocks.one-way: blocks only one of the ways to win
explain.blocks.fork: prevents a double threat
explain.leaves.line: leaves a line unblocked
explain.leaves.fork: prevents one double threat but allows another
explain.spoils: blocks a line that already had {count} alike
explain.makes.line: threatens to finish a line
explain.makes.fork: "makes a double threat: there are two ways to finish a line"
explain.makes.line-and-fork: threatens to finish a line, with a double threat to follow
explain.threatens.fork: prepares a double threat
explain.threatens.run: prepares to win with one threat after another
explain.idle.line: makes no direct threat

# Connect6, where the subject is two stones.
explain.pair.blocks: block every threat
explain.pair.leaves: leave a threat unblocked
explain.pair.one: threaten a line that one stone can block
explain.pair.two: threaten lines that take both stones to block
explain.pair.fork: make more threats than two stones can block
explain.pair.idle: make no threat

# Rules under which a line may be anybody's.
explain.safe.not: allows a winning reply
explain.safe.only: is the only safe move
explain.safe.no-reply: leaves no safe reply
explain.safe.one-reply: leaves just one safe reply
explain.scores: {one: scores a line, other: "scores {count} lines"}

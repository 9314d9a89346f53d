# What a turn of a line game does. Each phrase has the turn as its subject, and fills {does} in the first four.
explain.step: "{step}/{steps}. {side} plays {move}, which {does}."
explain.turn: "{side} plays {move}, which {does}."
explain.yours: "Your {move} {does}."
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
explain.makes.four-foul: makes a four whose only block is a foul
explain.makes.open-four: makes an open four
explain.makes.double-four: forks with two fours
explain.makes.four-three: forks with a four and an open three
explain.makes.double-three: forks with two open threes
explain.makes.three: makes an open three
explain.threatens.fours: threatens a win by fours
explain.idle.five: makes no four or open three

# A line of any length. A fork threatens to finish a line in two places.
explain.blocks.line: blocks the line
explain.blocks.one-way: blocks only one way to win
explain.blocks.fork: stops the fork
explain.leaves.line: leaves a line unblocked
explain.leaves.fork: stops one fork but allows another
explain.spoils: spoils a line with {count} in it
explain.makes.line: threatens to finish a line
explain.makes.fork: "makes a fork: there are two ways to finish a line"
explain.makes.line-and-fork: threatens a line, with a fork to follow
explain.threatens.fork: threatens a fork
explain.threatens.run: threatens to win by a run of forcing moves
explain.idle.line: makes no direct threat

# Connect6, where the subject is two stones.
explain.pair.blocks: block every threat
explain.pair.leaves: leave a threat unblocked
explain.pair.one: threaten a line that one stone can block
explain.pair.two: threaten lines that take both stones to block
explain.pair.fork: "make a fork: more threats than two stones can block"
explain.pair.idle: make no threat

# Rules under which a line may be anybody's.
explain.safe.not: lets the other player win at once
explain.safe.only: is the only move that does not lose at once
explain.safe.no-reply: leaves only replies that lose at once
explain.safe.one-reply: leaves just one reply that does not lose at once
explain.scores: {one: scores a line, other: "scores {count} lines"}

# What the engine of patience reports: names, moves and their reasons, and what it refuses.
series.easy: easy
series.classic: classic
series.packed: packed
series.tens: tens
series.hard: hard

variant.divisor: multiples of {divisor}
variant.diag: diagonals
variant.no-diag: no diagonals
variant.migrate: sliding
variant.jokers: jokers
variant.full: clear when full

card.none: empty
card.joker: joker
card.name: "{rank} of {suit}"
card.rank.A: ace
card.rank.2: two
card.rank.3: three
card.rank.4: four
card.rank.5: five
card.rank.6: six
card.rank.7: seven
card.rank.8: eight
card.rank.9: nine
card.rank.T: ten
card.rank.J: jack
card.rank.Q: queen
card.rank.K: king
card.suit.C: clubs
card.suit.D: diamonds
card.suit.H: hearts
card.suit.S: spades
# The letters in a card's corner.
card.letter.A: A
card.letter.J: J
card.letter.Q: Q
card.letter.K: K

grid.line.1: row 1
grid.line.2: row 2
grid.line.3: row 3
grid.line.a: column a
grid.line.b: column b
grid.line.c: column c
grid.line.u: the rising diagonal
grid.line.d: the falling diagonal
grid.way.up: up
grid.way.down: down
grid.way.left: left
grid.way.right: right

goal.plain: Win by clearing every card, in lines that sum to a multiple of {divisor}.
goal.no-diagonals: Win by clearing every card, in rows or columns that sum to a multiple of {divisor}.
goal.full: Win by clearing every card, in lines that sum to a multiple of {divisor}. Fill the grid first.
goal.full-no-diagonals: Clear every card, in rows or columns that sum to a multiple of {divisor}. Fill the grid first.

prompt.won: You won! Deck and grid are empty.
prompt.grid-full: The grid is full, and no line can be cleared. The game is lost.
prompt.deck-out: The deck is empty, and no line can be cleared. The game is lost.
prompt.ready: "{Lines} can be cleared."
prompt.last-call: "{Lines} can be cleared too. If you place a card, you must wait for a full grid again."
prompt.waiting: "{Lines} can be cleared once the grid is full."
prompt.waiting-for-deck: "{Lines} can be cleared once the deck is empty."
prompt.slide: An edge is empty, so the arrows can slide every card {ways}.

action.told: "{action}: {reason}."
action.place: "{Card} to {square}"
action.clear: Clear {line}
action.slide: Slide {way}

# An out is an unseen card that would complete a line next.
reason.slide-to-complete: lets the {card} complete a line
reason.opens.up: opens a new bottom row
reason.opens.down: opens a new top row
reason.opens.left: opens a new right column
reason.opens.right: opens a new left column
reason.shifts: moves every card one square
reason.moves-nothing: moves nothing, as the grid is empty
reason.completes: completes {line} with a sum of {sum}
reason.completes-also: "{first}, and {line}"
reason.loses: leaves no line to clear
reason.fills: fills the grid, so {line} can be cleared
reason.ends-deck: empties the deck, and {line} can be cleared
reason.last-card: lets the last card complete a line
reason.outs-and-line: keeps {outs} of {count} cards as outs, and saves {line} for later
reason.outs: keeps {outs} of {count} cards as outs
reason.keeps-line: saves {line} to clear later
reason.blocks: blocks {line}, and leaves no outs
reason.blocks-until-slide: blocks {line}, and leaves no outs without a slide
reason.leaves-open: {one: "leaves {count} line open through {square}", other: "leaves {count} lines open through {square}"}
reason.wins: empties the grid and wins
reason.strands: {one: "leaves {count} card and no line to clear", other: "leaves {count} cards and no line to clear"}
reason.leaves-cards: {one: "leaves {count} card to clear", other: "leaves {count} cards to clear"}
reason.clear-to-complete: frees three squares, and the {card} can complete a line
reason.makes-room: makes room on a full grid
reason.takes:
  one: removes three cards that make {sum}, and leaves {count} square free
  other: removes three cards that make {sum}, and leaves {count} squares free

# How a move falls short of the coach’s. "You" is whoever plays it.
difference.none: The coach expects its move to do better later on, but no single line shows why.
difference.no-split: The {count} cards that you have left cannot all be grouped in threes that make a multiple of {divisor}. The coach’s cards can.
difference.missed: The coach completes {line} with this card, and you complete no line.
difference.clearing-ended: You place the card before clearing {line}, so that line has to wait. The coach clears it first.
difference.late: You place the card before clearing. The coach clears {line} first, which frees {square} for it.
difference.early-for-line: You clear {line} too early. The coach first uses one of its cards to complete {other}.
difference.early:
  one: You clear {line} too early, and take a card from {other}. The coach waits, as {count} unseen card would complete that too.
  other: You clear {line} too early, and take a card from {other}. The coach waits, as {count} unseen cards would complete that too.
difference.lines: The coach can clear {count} lines from here, and you only {yours}.
difference.blocked:
  one: You block {line}, which {count} unseen card would have completed. The coach keeps it open.
  other: You block {line}, which {count} unseen cards would have completed. The coach keeps it open.
difference.dead: You leave {line} waiting for a card worth {values}, and none is left in the deck.
difference.homeless:
  one: You leave {count} card with no line that the rest of the deck could complete. The coach leaves {theirs}.
  other: You leave {count} cards with no line that the rest of the deck could complete. The coach leaves {theirs}.
difference.other-line:
  one: You clear {line}, and end up with {count} out. Clearing {other} suits the face-up card better, and gives the coach {theirs}.
  other: You clear {line}, and end up with {count} outs. Clearing {other} suits the face-up card better, and gives the coach {theirs}.
difference.twins:
  one: You leave {line} and {other} both waiting for a card worth {values}. So you have {count} out, and the coach has {theirs}.
  other: You leave {line} and {other} both waiting for a card worth {values}. So you have {count} outs, and the coach has {theirs}.
difference.outs:
  one: You leave {count} out, and the coach leaves {theirs}.
  other: You leave {count} outs, and the coach leaves {theirs}.
difference.outs-after:
  one: Once the clearing is done you have {count} out, and the coach has {theirs}.
  other: Once the clearing is done you have {count} outs, and the coach has {theirs}.
difference.stuck:
  one: You leave {count} line blocked by a wrong sum, and the coach leaves {theirs}.
  other: You leave {count} lines blocked by a wrong sum, and the coach leaves {theirs}.
difference.lost: You are left with no line to clear, and lose at once.
difference.stranded: The cards that you leave cannot all be cleared. The coach’s can.
difference.hopeless: You can no longer win, in whatever order the last cards come. The coach still can.
difference.fatal: If the next card is worth {values}, you can no longer win, but the coach can.
difference.in-hand: The coach leaves {line} complete, so it is sure of a line to clear later. You have no complete line.
difference.spare:
  one: You leave {count} square where an unwanted card would spoil no line. The coach leaves {theirs}.
  other: You leave {count} squares where an unwanted card would spoil no line. The coach leaves {theirs}.
difference.requests:
  one: You leave {count} line that the next card could complete, and the coach leaves {theirs}.
  other: You leave {count} lines that the next card could complete, and the coach leaves {theirs}.
difference.next:
  one: Suppose the next card is worth {values}, as {count} of the {unseen} unseen cards is. On your grid, {yours}. On the coach’s, {theirs}.
  other: Suppose the next card is worth {values}, as {count} of the {unseen} unseen cards are. On your grid, {yours}. On the coach’s, {theirs}.

# Each of these is the {yours} or {theirs} of difference.next, or the {then} of the last two.
next.completes: it goes on {square} and completes {line}
next.completes-outs:
  one: it goes on {square} and completes {line}, which leaves {count} out after any clearing
  other: it goes on {square} and completes {line}, which leaves {count} outs after any clearing
next.blocks: its best square is {square}, where it blocks {line}
next.no-line: its best square is {square}, where it completes no line
next.harmless: it goes on {square} and spoils no line
next.loses: it goes on {square} and leaves no line to clear, so the game is lost
next.outs:
  one: its best square is {square}, which leaves {count} out
  other: its best square is {square}, which leaves {count} outs
next.more-outs:
  one: "it goes on {square} and leaves {count} out: {line} then waits for a card worth {values}, and no line of yours does"
  other: "it goes on {square} and leaves {count} outs: {line} then waits for a card worth {values}, and no line of yours does"
next.after-clear: "{line} is cleared, and then {then}"
next.after-slide: the cards slide {way}, and then {then}

# Around the grids that show a difference.
comparison.yours: Your move
comparison.coach: The coach’s move
comparison.next.yours: You, one card later
comparison.next.coach: Coach, one card later
comparison.line.complete: "{Line} makes {sum}, and is complete."
comparison.line.stuck: "{Line} makes {sum}, and is blocked."
comparison.line.needs: "{Line} needs {values}."
comparison.line.open:
  one: "{Line} holds {count} card."
  other: "{Line} holds {count} cards."

# Each of these is the {cause} of one of the next three.
illegal.over: the game is over
illegal.deck-out: the deck is empty, so there is no card to place
illegal.taken: "{square} already holds the {card}"
illegal.diagonal: diagonals cannot be cleared under these rules
illegal.incomplete: "{line} does not hold three cards"
illegal.sum: "{line} adds up to {sum}, which is not a multiple of {divisor}"
illegal.not-full: under these rules, lines can be cleared only once the grid is full or the deck is empty
illegal.slide: cards cannot slide under these rules
illegal.edge: cards can slide {way} only while {line} is empty
illegal.nothing-to-slide: the grid is empty, so there is nothing to slide
illegal.unknown: there is no such move

bad-moves.illegal: "{Cause}."
bad-moves.square: "{cause}."
bad-moves.in-list: "Move {number} ({move}): {cause}."
bad-moves.too-many: The move list is longer than the limit of {count} moves.
bad-moves.unknown: "Move {number}: {typed} is not a move; use a square (a1 to c3), a clear (xa xb xc x1 x2 x3 xu xd) or a slide (up down left right)."

bad-variant.start: "This link asks for unknown rules, {typed}. Choose the rules from the list."
bad-variant.switch: "This link asks for unknown rules, {typed}: {part} is not a rule. Choose the rules from the list."
bad-variant.twice: "This link asks for unknown rules, {typed}: {part} appears twice. Choose the rules from the list."

bad-card.unknown: "{typed} is not a card; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker."
bad-card.no-suit: "{typed} has no suit; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker."

bad-deck.place: card {position} (line {line})
bad-deck.size: {one: "the deck has {count} card and needs {needed}", other: "the deck has {count} cards and needs {needed}"}
bad-deck.one-of: one {rank}
bad-deck.more: "{cards} and {count} more"
bad-deck.twice: "{code}, the {card}, appears twice: as {first} and as {second}"
bad-deck.extra: "{place} is one {rank} too many: a pack has {count}"
bad-deck.alone: "{Cause}."
bad-deck.and-size: "{Cause}; {size}."
bad-deck.empty: "The deck is empty: it has 0 cards and needs {needed}."
bad-deck.large: The deck is larger than the limit of {limit} KiB.
bad-deck.not-a-card: "{Place}: {typed} is not a card; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker, and put # before a title or note."
bad-deck.needs-jokers: "{Size} under these rules; choose rules without jokers from the list."
bad-deck.has-jokers: "{Size} under these rules; choose rules with jokers from the list."
bad-deck.lacks: "{Size}; it lacks {cards}."
bad-deck.stray-joker: "{Place} is a joker, but these rules have none. The deck has {count} cards, and needs 51 without jokers, or 54 under rules with jokers."
bad-deck.whole-pack: "{Size}; leave out one jack, queen or king, such as KS."
bad-deck.short: "{Size}; it lacks {cards}, and only one jack, queen or king may be left out."
bad-deck.not-court: The deck lacks {cards}; the card left out must be a jack, queen or king.

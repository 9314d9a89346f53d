# Ranking the moves of a position, and setting up a real table.
analysis.rank: Rank the moves
analysis.rank-here: Rank the moves here
analysis.deal: "{Deal}: move {move}"
analysis.moves: Moves so far
analysis.moves-help: Type a square, such as b2, to place the card there. To clear, type x and a row or column, such as x1 or xa, or xu and xd for the rising and falling diagonals. To slide, type up, down, left or right.
analysis.take-back: Take back a move
analysis.table: Your table
analysis.table-help: "Copy your grid: tap a square, and choose the card that lies on it."
analysis.face-up: Face-up card
analysis.face-up-unknown: "Face-up card: not chosen yet"
analysis.choose-face-up: Choose the face-up card to see where it is best placed.
analysis.deck-out: The deck is empty
analysis.card-on: Card on {square}
analysis.empty-square: Leave it empty
analysis.square-chance: "{square} {chance} chance, empty"
analysis.unseen: "Face down: {count}"
analysis.gone: "Cards cleared: {count}"
analysis.gone-title: Cards cleared
analysis.gone-help: Mark each card that you have cleared. Late in a game, it is quicker to mark the cards still in the deck, and then swap.
analysis.card-gone: "{card}, marked as cleared"
analysis.swap: Swap marked and unmarked
analysis.done: Done
analysis.none-gone: If you have cleared any cards, mark them. For now, the advice assumes that none has been cleared.
analysis.just-cleared: I have just cleared a line, so I may clear another
analysis.start-again: Start again
analysis.working: The coach is looking…
analysis.best: "Best: {action}. Chance of winning: {chance}."
analysis.no-win: No win is possible from here.
analysis.all-exact: The chances are exact, if every later move is the best one.
analysis.estimated: The chances are the coach’s estimates.
analysis.exact: exact
analysis.estimate: estimate
analysis.why-worse: Why the coach’s move is better
analysis.tap-to-play: Tap an empty square to play the face-up card there, or tap a card to change it.
analysis.edit: "Set up the grid: a tap on a square chooses its card"
analysis.all-tried: Every way to play it was tried, and each one loses.
analysis.play: Play
analysis.play-move: "Play: {action}"
analysis.perfect: Work out the exact chances
analysis.searching: Trying every order of the cards in the deck. On a phone this can take a minute.
analysis.stop: Stop
analysis.past-reach: Exact chances can be worked out once {most} or fewer cards are face down. There are still {count}.

bad-table.at.square: on {square}
bad-table.at.grid: in the grid
bad-table.at.card: as the face-up card
bad-table.at.gone: among the cleared cards
bad-table.at.unseen: among the unseen cards
bad-table.large: The text {place} is larger than the limit of {limit} KiB.
bad-table.not-a-card: "{typed} {place} is not a card; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker."
bad-table.squares: The grid needs 9 squares and has {count}.
bad-table.row: Each row of the grid needs 3 squares, but {typed} has {count}.
bad-table.many-cards: One card is face up, not {count}.
bad-table.twice: "{code} is named twice, {places}."
bad-table.extra: "There is one {rank} too many {place}: a pack has {count}."
bad-table.joker: These rules have no jokers. Take the joker away, or choose rules with jokers.
bad-table.all-courts: All 12 jacks, queens and kings are in use, but the game is played without one of them. Unmark the one that you left out.
bad-table.unnamed: The cleared cards and the unseen cards leave out {cards}.
bad-table.no-card: No card is face up, but the deck would still hold {count}. Choose the face-up card, or mark the rest as cleared.
bad-table.gone-count: Cards are cleared three at a time, so their number cannot be {count}.
bad-table.gone-sum: The cleared cards add up to {sum}, but every cleared line makes a multiple of {divisor}.
bad-table.gone-lines: The cleared cards cannot be grouped in threes that each make a multiple of {divisor}.
bad-table.not-cleared: "The last move cannot have been a clear: that would leave whole lines empty, and their cards among the cleared ones."

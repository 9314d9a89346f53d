# Ranking the moves of a position, and setting up a real table.
analysis.rank: Rank the moves
analysis.rank-here: Rank the moves here
analysis.deal: "{Deal}: move {move}"
analysis.moves: Moves so far
analysis.moves-help: A square places the card, as in b2. A clear is xa to xc, x1 to x3, xu or xd, and a slide is up, down, left or right.
analysis.take-back: Take back a move
analysis.table: Your table
analysis.table-help: Tap a square, then its card.
analysis.face-up: Face-up card
analysis.face-up-unknown: "Face-up card: not chosen yet"
analysis.choose-face-up: Choose the face-up card, and the moves will be ranked.
analysis.deck-out: The deck is out
analysis.card-on: Card on {square}
analysis.empty-square: Leave it empty
analysis.square-chance: "{square} {chance} chance, empty"
analysis.unseen: "Unseen: {count}"
analysis.gone: "Cards gone: {count}"
analysis.gone-title: Cards gone
analysis.gone-help: Mark each card that has been cleared. Late in a game, mark the unseen cards instead, then swap.
analysis.card-gone: "{card}, marked as gone"
analysis.swap: Swap marked and unmarked
analysis.done: Done
analysis.none-gone: No cards are marked as gone, so this assumes that none has been cleared yet.
analysis.just-cleared: The last move was a clear, so another is allowed
analysis.start-again: Start again
analysis.working: The coach is looking…
analysis.best: "Best: {action}. Chance of winning: {chance}."
analysis.no-win: No win is possible from here.
analysis.all-exact: The chances are exact, for perfect play.
analysis.estimated: The chances are the coach’s estimates.
analysis.exact: exact
analysis.estimate: estimate
analysis.against: "With {yours} against the coach’s {coach}: {differences}"
analysis.play: Play
analysis.play-move: "Play: {action}"
analysis.perfect: Find perfect play
analysis.searching: Searching every order of the unseen cards. On a phone this can take a minute.
analysis.stop: Stop
analysis.past-reach: "Perfect play is out of reach here: a browser can find it with up to {most} cards unseen, and there are {count}."

bad-table.at.square: on {square}
bad-table.at.grid: in the grid
bad-table.at.card: as the face-up card
bad-table.at.gone: among the cards gone
bad-table.at.unseen: among the unseen cards
bad-table.large: The text {place} is larger than the limit of {limit} KiB.
bad-table.not-a-card: "{typed} {place} is not a card; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker."
bad-table.squares: The grid needs 9 squares and has {count}.
bad-table.row: Each row of the grid needs 3 squares, but {typed} has {count}.
bad-table.many-cards: One card is face up, not {count}.
bad-table.twice: "{code} is named twice, {places}."
bad-table.extra: "There is one {rank} too many {place}: a pack has {count}."
bad-table.joker: These rules have no jokers. Take the joker away, or choose rules with jokers.
bad-table.all-courts: All 12 court cards are in use, but the pack lacks one jack, queen or king. Unmark the one that was left out.
bad-table.unnamed: The cards gone and the unseen cards leave out {cards}.
bad-table.no-card: No card is face up, but the deck would still hold {count}. Choose the face-up card, or mark the rest as gone.
bad-table.gone-count: Each clear takes three cards, so the number gone cannot be {count}.
bad-table.gone-sum: The cards gone add up to {sum}, but each clear takes a multiple of {divisor}.
bad-table.gone-lines: The cards gone cannot be sorted into threes that each make a multiple of {divisor}.
bad-table.not-cleared: "The last move cannot have been a clear: under these rules that leaves whole lines empty, and their cards gone."

# Around a game of patience: its small print, its result, and the seed page.
kind.patience.play: Play the deal

deal.count: Count
deal.invitation: Tap any square
deal.rules.place: Put each card on an empty square. If the grid fills and no line can be cleared, you lose.
deal.rules.values: An ace counts 1. A jack, queen, king or joker counts 10.
deal.rules.clear: When a line of three lights up, tap its sum to clear it.
deal.review: Review
deal.about: "{Series}, {date}. Simulated difficulty: {difficulty} out of 100."
deal.about-screened: >-
  {Series}, {date}. Simulated difficulty: {difficulty} out of 100. Good play can win this deal: it was chosen
  after a sound simulated player won it {count} times in a row.
deal.cleared: {one: "Cleared {cleared} of {count} line.", other: "Cleared {cleared} of {count} lines."}
deal.escaped: {one: "Made {count} escape from a full grid.", other: "Made {count} escapes from a full grid."}
deal.never-full: The grid never filled.
deal.emoji-key: "Each sign is a line that you cleared: 🟩 with up to 6 cards on the grid, 🟡 with 7 or 8, 🔥 with all 9."

any-deal.face-up: "{deal}, face up"
any-deal.new: New deal
any-deal.play: Play this deal
any-deal.shared: A shared game of {deal}
any-deal.solving: Solving…
any-deal.fair-win: The coach’s win, seeing one card at a time
any-deal.hindsight-win: "A win that needs hindsight: the coach lost this deal"
any-deal.unwinnable: No win exists for this deal with these rules, even with the whole deck known.
any-deal.why.opening: No order of play gets past card {number}, the {card}. No three of the first nine cards make a multiple of {divisor}, so the grid fills with nothing to clear.
any-deal.why.sums: No order of play gets past card {number}, the {card}. The grid would be stuck by then even if any three cards that make a multiple of {divisor} could go, wherever they lay.
any-deal.why.squares: No order of play gets past card {number}, the {card}. The sums would allow it, but the cards cannot be lined up before the grid fills.
any-deal.why.ending: Every card can be placed, but no order of play clears the last ones.
any-deal.undecided: "Undecided: the search ran out of budget before it found a win or ruled one out."

deal-solution.moves: Move by move
deal-solution.notation: In notation
card.joker-short: Jkr

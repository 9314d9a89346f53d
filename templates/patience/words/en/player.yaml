# Around a game of patience: its small print, its result, and the seed page.
kind.patience.play: Play Patience

deal.count: Count cards
deal.invitation: Tap any square
deal.rules.place: Put each card on an empty square. If the grid fills and no line can be cleared, you lose.
deal.rules.values: An ace counts 1. A jack, queen, king or joker counts 10.
deal.rules.clear: When a line of three lights up, tap its sum to clear it.
deal.review: Review
deal.how-chosen: How this deal was chosen
deal.about: >-
  {Series}, {date}. To rate this deal, a program that makes everyday mistakes played it many times. It lost
  {difficulty} games in 100.
deal.about-screened: >-
  {Series}, {date}. Good play can win this deal: a program that plays well, and sees only what you see, won it {count}
  times in a row. Another program, which makes everyday mistakes, lost {difficulty} games in 100. That sets the
  difficulty.
deal.cleared: {one: "Cleared {cleared} of {count} line.", other: "Cleared {cleared} of {count} lines."}
deal.escaped:
  one: The grid filled up {count} time, and you got out of it.
  other: The grid filled up {count} times, and you got out each time.
deal.never-full: The grid never filled.
deal.emoji-key: >-
  Each sign is one line. Its colour shows how full the grid was when you cleared it: 🟩 up to 6 cards, 🟡 7 or 8, 🔥 all
  9. ❌ is where you got stuck, and ⬜ is a line that you did not reach.

any-deal.face-up: "{deal}, face up"
any-deal.new: New deal
any-deal.play: Play this deal
any-deal.shared: A shared game of {deal}
any-deal.solving: Solving…
any-deal.fair-win: How the coach won, seeing one card at a time
any-deal.hindsight-win: The coach lost this deal. This win uses the order of the cards.
any-deal.unwinnable: No win exists for this deal with these rules, even if you know the order of the cards.
any-deal.why.opening: No order of play gets past card {number}, the {card}. No three of the first nine cards make a multiple of {divisor}, so the grid fills with nothing to clear.
any-deal.why.sums: No order of play gets past card {number}, the {card}. The grid would be stuck by then even if any three cards that make a multiple of {divisor} could go, wherever they lay.
any-deal.why.squares: No order of play gets past card {number}, the {card}. The sums would allow it, but the cards cannot be lined up before the grid fills.
any-deal.why.ending: Every card can be placed, but no order of play clears the last ones.
any-deal.undecided: "Undecided: there are too many possibilities to find a win or to rule one out."

deal-solution.moves: Move by move
deal-solution.notation: The moves in short
card.joker-short: Jkr

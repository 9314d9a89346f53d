# The pages of patience.
kind.patience.short: deal
kind.patience.today: today’s deal
kind.patience.that-day: That day’s patience
kind.patience.invitation: Play today’s deal
kind.patience.title: Patience for {date}

deals.menu: Patience
deals.rules: Rules
deals.intro-title: Three in a line, and they go
deals.intro: >-
  Put each card on an empty square. Clear any line of three that adds up to a multiple of five, or of ten in the
  harder games. Empty the deck and the grid to win.
deals.feed: "Simulated difficulty, out of 100: {ratings}."
deals.feed-rating: "{series} {difficulty}"

seed-page.title: Any deal
seed-page.description: Play any seed or deck of 3x3 patience, see which variants it can be won in, and step through its solution.
seed-page.label: Seed, or a whole deck
seed-page.help: A seed is any whole number, such as 42. A deck is its cards in order, such as 5S 2H 9D 10D…
seed-page.play: Play
seed-page.solution: Solution
seed-page.real-cards: Playing with real cards? Tap in your grid, and see which move is best.
seed-page.set-up: Set up a table
seed-page.new-here: New to the game? {link}.

free-page.title: Free play
free-page.description: A fresh deal in any variant. The coach has won it without peeking, so you can too.
free-page.open-deck: Lay the whole deck face up, and play it as a puzzle
free-page.deal: Deal
free-page.own-deal: Have a deal in mind? {link}.
free-page.own-deal.link: Type any seed or deck

tutorial-page.title: Learn in a minute

variant.label: Rules
variant.presets: Presets
variant.others: Other variants
variant.named: "{Name}: {rules}"

deal-solution.about: >-
  Seed {seed}: {rules}. A simulated player won this deal seeing one card at a time, as you do.
  Its {rating}: a human-like player won {wins} of {count} tries.
deal-solution.promise: >-
  Good play is rewarded here: before this deal was chosen, a simulated player won it {count} times in a row, picking at
  random among the moves that it rated within one point of the best.
deal-solution.rating: simulated rating
deal-solution.play: Play this deal
deal-solution.other-rules: Try other rules
deal-solution.show: {one: "Show the solution ({count} move)", other: "Show the solution ({count} moves)"}

diagram.moves: The moves in words
diagram.answer: The answer
diagram.also: "Finishing a line is right too:"
diagram.left: "{count} left"
diagram.to-place: to place
diagram.empty: An empty grid.
diagram.grid: "The grid: {squares}."
diagram.square: "{square} {card}"
diagram.square-marked: "{square} {card} (marked)"
diagram.face-up: "{grid} Face up: {card}."

odds.title: The odds
odds.menu: Odds
odds.description: How often 3x3 can be won, and by whom, in all 32 variants.
odds.intro: >-
  With the whole deck face up, nearly every deal can be won. That is little comfort when you see one card at a
  time, so each chart also shows four players who see only what you see.
odds.player.hindsight: Deck known
odds.player.perfect: Perfect play
odds.player.coach: The coach
odds.player.outs: Outs
odds.player.greedy: Greedy
odds.player.random: Random
odds.about.coach: "{name} counts cards and looks ahead. Every daily deal was won by it, or by a simulated player much like it."
odds.about.outs: "{name} completes a line when it can, and otherwise keeps the most cards that would complete one next."
odds.about.greedy: "{name} completes a line when it can, and otherwise places at random."
odds.about.random: "{name} places at random, and clears whatever comes up."
odds.about.perfect: >-
  {name} is the best that anyone can do without peeking. For fives it is exact, worked back through every
  position. For tens it is unknown, so we give a bracket: no lower than the coach, and no higher than with the deck known.
  Ranges are 95% intervals.
odds.bracket: a bracket
odds.sample: Seeds 1 to {known} with the deck known, to {coach} for the coach, and to {others} for the others.
odds.presets: The five presets
odds.variants: The other variants
odds.variants-help: Each shows its chance under perfect play. Open one for its chart.
odds.variant: "{rules}: {chance}"
odds.ceiling: How near is the coach to perfect?
odds.ceiling-help: >-
  Taking the luck of each card out of the coach’s results gives a closer measure than counting its wins. For tens,
  perfect play is only an estimate: the coach’s rate, plus the points that its choices seem to give up.
odds.ceiling-caption: The coach’s ranges are 95% intervals, with luck taken out.
odds.rules: Rules
odds.estimate: about {chance} (an estimate)
odds.regret-help: >-
  With eight or fewer cards unseen the coach plays perfectly. Before that, we compared its moves with perfect ones.
  For tens that is possible only up to ten unseen cards, so earlier moves were compared with a deeper search, and the gap
  was scaled by how far such a search is from the truth for fives.
odds.regret-caption: Points of win rate that the coach gives up. For tens, all but the last column are estimates.
odds.unseen: Cards unseen
odds.calibration: Can you trust the coach’s chances?
odds.calibration-help: >-
  Hints and reviews quote a chance of winning. To test it, we noted the first time in each game that the coach’s
  chance fell in each tenth of the scale, and counted how many of those games it went on to win.
odds.calibration-caption: Tenths that fewer than {count} games reached are left out.
odds.said: The coach said
odds.won: It won
odds.games: Games
odds.ratings: Simulated ratings
odds.ratings-help: >-
  A daily deal is rated by a casual simulated player with human faults: it judges outs roughly, counts cards only near
  the end, and sometimes places a card without thought. No person’s results go into it. Where a day’s page says that
  a sound player won its deal, the deal was also chosen so that the casual player’s wins meet a target for that
  weekday. The sound player picks at random among the moves within one point of the coach’s best. To check both, we
  played the deals of this program’s own calendar again with fresh tries. A site may set other targets.
odds.ratings-caption: >-
  The casual player’s wins in {count} deals. A deal missed its target by {points} points on average, and by {most} at most.
  The sound player won {sound} of its tries, and {worst} in the worst deal.
odds.day: Day
odds.target: Target
odds.fresh: Fresh tries

card.joker-face: Joker

# On paper.
paper.cards.task: "Place the cards in reading order, each on an empty square. Aces count 1, and court cards 10. {goal}"
paper.cards.picture: "{task} To come, in order: {cards}."
paper.cards.key: Under each card stands its square, and then any line to clear.
paper.cards.slides: You may slide all cards toward an empty outer row or column.
paper.cards.slides-key: An arrow is a slide.

# The pages of patience.
kind.patience.short: Patience
kind.patience.today: today’s Patience
kind.patience.that-day: That day’s Patience
kind.patience.invitation: Play today’s Patience
kind.patience.title: Patience for {date}

deals.menu: Patience
deals.rules: Rules
deals.intro-title: Three in a line, and they go
deals.intro: >-
  Put each card on an empty square. Clear any line of three that adds up to a multiple of five, or of ten on the
  harder levels. Clear every card to win.
deals.announce: "Place the cards and clear them all. The difficulty is {difficulty} out of 100."

seed-page.title: Any deal
seed-page.description: >-
  Play any deal of Patience by its number or its cards, see under which rules it can be won, and step through its
  solution.
seed-page.label: Deal number, or a whole deck
seed-page.help: >-
  Type any whole number, such as 42. The same number always gives the same deal. Or type the cards in order, such as
  5S 2H 9D 10D…
seed-page.play: Play
seed-page.solution: Solution
seed-page.real-cards: Playing with real cards? Tap in your grid, and see which move is best.
seed-page.set-up: Set up a table
seed-page.new-here: New to the game? {link}.

free-page.title: Free play
free-page.description: >-
  Play a fresh deal at any level. The coach, our computer player, has won it without peeking, so you can too.
free-page.open-deck: Lay the whole deck face up, and play it as a puzzle
free-page.deal: Deal
free-page.own-deal: Have a deal in mind? {link}.
free-page.own-deal.link: Type its number or its cards

tutorial-page.title: Learn in a minute

variant.label: Rules
variant.presets: Levels
variant.others: Other rules
variant.named: "{Name}: {rules}"

deal-solution.about: >-
  Deal number {seed}: {rules}. This win was played one card at a time, with no look at the deck. To set the {rating},
  a program that makes everyday mistakes played the deal {count} times, and won {wins}.
deal-solution.promise: >-
  You do not need perfect moves: a program that picks any good move won this deal {count} times in a row.
deal-solution.rating: difficulty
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
odds.description: How often Patience can be won, at each level and under all 32 sets of rules.
odds.intro: >-
  If you know the order of the cards, nearly every deal can be won. In a real game you see one card at a time, so each
  chart also shows four computer players that see only what you see.
odds.player.hindsight: Deck known
odds.player.perfect: Perfect play
odds.player.coach: The coach
odds.player.outs: Outs
odds.luck: "The coach’s rate has luck taken out: each of its games is corrected for how kind its cards were. That is more precise than counting its wins."
odds.player.greedy: Greedy
odds.player.random: Random
odds.about.coach: "{name} counts cards and looks ahead. Every daily deal was won by it, or by a program much like it."
odds.about.outs: >-
  {name} completes a line when it can. Otherwise it places the card so that as many next cards as possible would
  complete one.
odds.about.greedy: "{name} completes a line when it can, and otherwise places at random."
odds.about.random: "{name} places at random, and clears whatever comes up."
odds.about.perfect: >-
  {name} is the best that anyone can do without peeking. With multiples of five, we have worked it out exactly. With
  multiples of ten, we know only that it lies between the coach’s result and the result with the deck known. Ranges
  are 95% confidence intervals.
odds.bracket: somewhere in this range
odds.sample: >-
  We played the first {known} deal numbers with the deck known, {coach} with the coach, and {others} with the other
  players.
odds.presets: The five levels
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
odds.ratings: How the daily deals are chosen
odds.ratings-help: >-
  Two programs try each deal before it is chosen. The careful player picks any move that is within one percentage
  point of the coach’s best, and must win several times in a row. The casual player makes everyday mistakes: it judges
  roughly, counts cards only near the end, and sometimes places a card without thought. How often it loses is the
  deal’s difficulty, and each weekday has a target for its wins. No person’s results are used. To check the targets,
  we had both play the deals of this program’s own calendar again. A site may set other targets, and its editor may
  choose deals by hand.
odds.ratings-caption: >-
  The casual player’s wins in {count} deals. A deal missed its target by {points} points on average, and by {most} at
  most. The careful player won {sound} of its tries, and {worst} in the worst deal.
odds.day: Day
odds.target: Target
odds.fresh: Won when played again

card.joker-face: Joker

# On paper.
paper.cards.task: "Place the cards in reading order, each on an empty square. Aces count 1, and court cards 10. {goal}"
paper.cards.picture: "{task} To come, in order: {cards}."
paper.cards.key: Under each card stands its square, and then any line to clear.
paper.cards.slides: You may slide all cards toward an empty outer row or column.
paper.cards.slides-key: An arrow is a slide.
paper.move.task: "The deck is hidden. Find the best move: a square for the card below the grid, or a line to clear. Aces count 1, and court cards 10. {goal}"
paper.move.unseen: "Values still in the deck: {cards}."
paper.move.cards: "{value}\u00a0(×{count})"
paper.move.clear: clearing {line}
paper.move.key: "Best is {moves}. Perfect play then wins {chance} of games, against {worse} after {usual}."

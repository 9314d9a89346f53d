# The pages of patience.
kind.patience.today: today’s deal
kind.patience.that-day: That day’s patience
kind.patience.invitation: Play today’s deal
kind.patience.title: Patience for {date}

deals.menu: Patience
deals.rules: Rules
deals.feed: "Simulated difficulty, out of 100: {ratings}."
deals.feed-rating: "{series} {difficulty}"

seed-page.title: Any deal
seed-page.description: Play any seed or deck of 3x3 patience, see which variants it can be won in, and step through its solution.
free-page.title: Free play
free-page.description: A fresh deal in any variant. The coach has won it without peeking, so you can too.
tutorial-page.title: Learn in a minute
odds.title: The odds
odds.menu: Odds
odds.description: How often 3x3 can be won, and by whom, in all 32 variants.

card.joker-face: Joker
card.joker-short: Jkr

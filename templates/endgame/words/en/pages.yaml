# The pages of endgames.
series.endgame: endgame
kind.endgame.short: endgame
kind.endgame.today: today’s endgame
kind.endgame.that-day: That day’s endgame
kind.endgame.invitation: Try today’s endgame
kind.endgame.title: Endgame for {date}

endgame-page.menu: Endgame
endgame-page.description: The last few cards of a game of Patience, face up. Find the one way to clear them all.
endgame-page.heading: A minute, and no luck
endgame-page.intro: A game of Patience is nearly over, and its last cards lie face up. Place them in order, each on an empty square, and clear lines until no card is left. An ace counts 1, and a jack, queen or king counts 10. Each card has just one right square.
endgame-page.any: Play the endgame of any deal
endgame-page.seed: Deal number
endgame-page.cards: Cards to come
endgame-page.cards-help: From 4 to 8. If you leave it empty you get six, or fewer if this deal has no endgame that long.
endgame-page.open: Open the endgame
endgame-page.feed: {one: "An endgame with {count} card to come.", other: "An endgame with {count} cards to come."}
endgame-page.to-come: Cards to come, from left to right
endgame-page.picture: "The grid: {squares}. To come, in order: {cards}."

endgame-answer.about:
  one: The last card of deal {seed}. It has just one right square.
  other: The last {count} cards of deal {seed}. Each card has just one right square.
endgame-answer.try: Try it first
endgame-answer.show: Show the solution
endgame-answer.composed: The editor made this endgame. Each card has just one right square.

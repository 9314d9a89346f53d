# The pages of endgames.
series.endgame: endgame
kind.endgame.short: endgame
kind.endgame.today: today’s endgame
kind.endgame.that-day: That day’s endgame
kind.endgame.invitation: Try today’s endgame
kind.endgame.title: Endgame for {date}

endgame-page.menu: Endgame
endgame-page.description: The last few cards of a game of patience, face up. Find the one way to clear them all.
endgame-page.heading: A minute, and no luck
endgame-page.intro: >-
  A game of patience is nearly over, and its last cards lie face up. Place them in order, each on an empty square, and
  clear lines until no card is left. Aces count 1, and court cards 10. Exactly one sequence of squares wins.
endgame-page.any: Any endgame, by its seed
endgame-page.seed: Seed
endgame-page.cards: Cards to come
endgame-page.cards-help: From 4 to 8. Leave it empty for six, or as many as the seed allows.
endgame-page.open: Open the endgame
endgame-page.feed: {one: "An endgame with {count} card to come.", other: "An endgame with {count} cards to come."}
endgame-page.to-come: To come, from the left
endgame-page.picture: "The grid: {squares}. To come, in order: {cards}."

endgame-answer.about:
  one: The last card of seed {seed}. Exactly one square wins.
  other: The last {count} cards of seed {seed}. Exactly one sequence of squares wins, however the clears are timed.
endgame-answer.try: Try it first
endgame-answer.show: Show the solution
endgame-answer.composed: Composed by the editor. Exactly one sequence of squares wins, however the clears are timed.

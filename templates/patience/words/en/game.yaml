# The table of patience, and what is said around it.
table.grid: Grid
table.face-up: "Card to place: {card}"
table.no-card: No card to place
table.left: "{number} left"
table.left-spoken: "Cards left: {count}"
table.square: "{square}, {card}"
table.square-ready: "{square}, {card}, in a line that can be cleared"
table.slides: Slide all cards
table.slide: Slide all cards {way}
table.chip.ready: Clear
table.chip.waiting: wait
table.line.ready: "{Line}: {sum}, ready to clear"
table.line.waiting: "{Line}: {sum}, can be cleared once the grid is full or the deck is empty"
table.line.stuck: "{Line}: {sum}, cannot be cleared"
table.line.needs: "{Line}: {sum}, needs {values}"
table.line.one-card: "{Line}: {sum}, one card"
table.line.empty: "{Line}: {sum}, empty"
table.played: "{action}."
table.next: "Next card: {card}. {count} left."
table.cleared: Line cleared, {count} to go. {prompt}
table.stuck: "{Line} makes {sum}, which is not a multiple of {divisor}."
table.needs: "{Line} adds up to {sum}, so it needs a card worth {values}."
table.unseen: Cards left in the deck
table.to-come: The cards to come

keys.title: Keys
keys.skip: Skip to the grid
keys.arrows: Arrows, then Enter
keys.arrows.does: move around the grid, and place or clear
keys.digits: 1 to 9
keys.digits.does: "place, as on a number pad: 1 is a1 and 9 is c3"
keys.shift: Shift and an arrow
keys.shift.does: slide
keys.clear: clear the ready line; with several, step through them
keys.undo: undo
keys.hint: hint

deal.seed: deal {seed}, {rules}
deal.typed: your own deck, {rules}

outs.defined: An “out” is a card still in the deck that would complete a line if it came next.

advice.coach: "{move} Chance of winning: {chance}."
advice.solver: "{move} It leads to a win."
advice.with-outs: "{advice} Outs are cards that complete a line."
advice.unwinnable: You can no longer win from here. Undo, and try another way.
advice.undecided: There are too many possibilities to tell whether you can still win.

# The first press of Hint: what matters in the position, short of the move.
nudge.only-move: There is only one move here.
nudge.any-square: On an empty grid without diagonals, every square is as good as another.
nudge.first-card: Some squares lie on more lines than others. Is this a card that you want in many lines?
nudge.clear: Look at the sums first. Can you clear a line?
nudge.which-clear: You can clear more than one line. Look at the cards that each would leave behind.
nudge.slide: The arrows slide all the cards. Picture the grid after a slide.
nudge.hold: You could clear a line, but it can wait. First look for a good square for the {card}.
nudge.complete: The {card} can complete a line. Find where.
nudge.which-complete: The {card} can complete a line on {count} squares. Compare what each would leave.
nudge.decline: The {card} can complete a line, but there is a better move.
nudge.ending: "{count} cards are left to place, and each must end in a line. Work out which belong together."
nudge.must-block: Wherever this card goes, it spoils a line. Choose the line that you need least.
nudge.keep-open: "{Line} is waiting for a card worth {values}. Keep it open."
nudge.outs:
  one: Find a square after which {count} card in the deck would complete a line.
  other: Find a square after which {count} cards in the deck would complete a line.
nudge.look: Look along {line}.
nudge.compare: Try the {card} on each empty square in your head, and see what its lines would then need.
nudge.partners: You can win with the {card} in the same line as the {first} and the {second}.

deal-replay.start: {one: "The start. {count} move follows.", other: "The start. {count} moves follow."}
deal-replay.step.open: "{step}/{last}. {move}"
deal-replay.step.won: "{step}/{last}. {move} The game is won."
deal-replay.step.lost: "{step}/{last}. {move} The game is lost."

deal-exercise.start: Your move.
deal-exercise.right: ✓ Right. {move} {why}
deal-exercise.also: ✓ Right, as finishing a line comes first. {move} Now try again, and find the most outs without finishing one.
deal-exercise.went-on: "{move} {prompt}"
deal-exercise.no-card: This exercise has no more cards. Press Try again for another answer.
deal-exercise.wrong: ✕ {move} There is a better move.
deal-exercise.again: Try again

review.title: Review
review.working: The coach is going through your game…
review.chance: Your chance of winning
review.chart: "Chance of winning: {first} at the start, and lowest, at {lowest}, after move {move} of {last}."
review.chart-start: start
review.chart-end: move {move}
review.sound: Good moves
review.score: Score
review.luck: Luck
review.scoring: >-
  Your score judges your moves by what you could see, so luck plays no part. The coach, our computer player, scores
  100, and random moves about 20. A good move lowers your chance of winning by less than one percentage point.
review.face-up: A deck played face up gets no score. The coach judges each move here as if the order were hidden.
review.terms: >-
  You began with a chance of {chance}, by the coach’s estimate. Your moves lowered it by {cost} percentage points in
  all. Luck is how far the cards moved it up or down.
review.costliest: Costliest moves
review.none-costly: None of your moves lowered your chance by as much as one percentage point.
review.costly: "{rank}. Move {move} cost {points} points"
review.yours: "You: {chance}"
review.coach: "Coach: {chance}"
review.then: "Then: {action}."
review.at-best: "Then, at best: {action}."
review.play-on: Play on from here
review.hindsight: With hindsight
review.searching: Searching…
review.always-winnable: The deal could be won at every moment, and you won it.
review.never-winnable: Nobody could win this deal, even knowing the order of the cards.
review.winnable: Someone who knew the order of the cards could still have won before move {move}. {later}
review.winnable-holding: >-
  Someone who knew the order of the cards could still have won before move {move}, when you held the {card}. {later}
review.then-lost: After that move, nobody could.
review.then-undecided: After that move, there are too many possibilities to tell.

verdicts.title: Which variants can be won?
verdicts.working: Solving…
verdicts.rules: Rules
verdicts.known: If you knew the order of the cards
verdicts.is.winnable: ✓ Winnable
verdicts.is.unwinnable: ✕ No win exists
verdicts.is.undecided: "? Undecided"
verdicts.pack.plain: Without jokers
verdicts.pack.jokers: With jokers
verdicts.seed: Deal number {seed} has one order of cards without jokers, and another with them.
verdicts.total: This deal can be won in {won} of {count} variants.
verdicts.total-undecided: This deal can be won in {won} of {count} variants, with {undecided} undecided.

free.working: Finding a deal that the coach can win…
free.unfinished: Your unfinished games
free.resume: {one: "{game}, after {count} move", other: "{game}, after {count} moves"}
free.none-won: The coach tried {count} deals and won none. Press Deal to look again.

tutorial.step.1: Put each card on any empty square. Tap the marked square, a1, to place the 7.
tutorial.step.2: Put the 3 beside it, on b1.
tutorial.step.3: The row adds up to 10. A king counts 10 too. Put it on c1.
tutorial.step.4: Three cards that add up to 5, 10, 15, 20, 25 or 30 can go. Tap Clear.
tutorial.step.5: Three squares are free again. Put the 4 on a1.
tutorial.step.6: Put the 9 on b1.
tutorial.step.7: The small cards beside the row show that it needs a 2 or a 7. Put the 6 elsewhere, on a2.
tutorial.step.8: Here is the 2. Finish row 1, on c1.
tutorial.step.9: That makes 15. Clear row 1.
tutorial.step.10: On the Easy level, you can slide all cards toward an empty edge. Tap the down arrow.
tutorial.step.11: Diagonals count too. Put the 8 on b2.
tutorial.step.12: An ace counts 1. Put it on c3.
tutorial.step.13: The diagonal adds up to 15. Tap Clear, at the bottom left.
tutorial.progress: Step {step} of {count}
tutorial.wrong: Not that one. {lesson}
tutorial.over: That is the whole game
tutorial.won: You won! A real deal has 51 cards. You lose if the grid fills up and no line can be cleared.
tutorial.skip: Skip the tutorial
tutorial.back: Play the deal you came for
tutorial.onward: Play today’s Patience

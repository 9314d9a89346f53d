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
table.line.waiting: "{Line}: {sum}, can be cleared once the grid is full or the deck is out"
table.line.stuck: "{Line}: {sum}, cannot be cleared"
table.line.needs: "{Line}: {sum}, needs {values}"
table.line.one-card: "{Line}: {sum}, one card"
table.line.empty: "{Line}: {sum}, empty"
table.played: "{action}."
table.next: "Next card: {card}. {count} left."
table.cleared: Line cleared, {count} to go. {prompt}
table.stuck: "{Line} makes {sum}, which is not a multiple of {divisor}."
table.unseen: Unseen cards, by value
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

deal.seed: seed {seed}, {rules}
deal.typed: a typed deck, {rules}

outs.defined: Outs are the unseen cards that would complete a line if they came next.

advice.coach: "{move} Chance: {chance}."
advice.solver: "{move} It leads to a win."
advice.with-outs: "{advice} Outs are cards that complete a line."
advice.unwinnable: No win exists from here. Undo, and try another way.
advice.undecided: "Undecided: the search ran out of budget."

# The first press of Hint: what matters in the position, short of the move.
nudge.only-move: There is only one move here.
nudge.any-square: On an empty grid without diagonals, every square is as good as another.
nudge.first-card: Count the lines that run through each square, and think which cards should have the most.
nudge.clear: Check the sums before you do anything else.
nudge.which-clear: More than one line can go. Look at the cards that each would leave behind.
nudge.slide: The grid need not stay where it is. Picture it after a slide.
nudge.hold: A line can go, but it need not go yet. Look for a use of the {card} first.
nudge.complete: The {card} can complete a line. Find where.
nudge.which-complete: The {card} can complete a line on {count} squares. Compare what each would leave.
nudge.decline: The {card} can complete a line, but look further before you do that.
nudge.ending: "{count} cards are left to place, and each must end in a line. Work out which belong together."
nudge.must-block: Every empty square blocks a line. Give up what you will miss least.
nudge.keep-open: "{Line} is waiting for a card worth {values}. Keep it open."
nudge.outs:
  one: "Look for a square that leaves {count} out: an unseen card that would complete a line."
  other: "Look for a square that leaves {count} outs: unseen cards that would complete a line."
nudge.look: Look along {line}.
nudge.compare: Try the {card} on each empty square in your head, and see what its lines would then need.
nudge.partners: There is a win in which the {card} shares a line with the {first} and the {second}.

deal-replay.start: {one: "The start. {count} move follows.", other: "The start. {count} moves follow."}
deal-replay.step.open: "{step}/{last}. {move}"
deal-replay.step.won: "{step}/{last}. {move} The game is won."
deal-replay.step.lost: "{step}/{last}. {move} The game is lost."

deal-exercise.start: Your move.
deal-exercise.right: ✓ Right. {move} {why}
deal-exercise.also: ✓ Right, as finishing a line comes first. {move} Now try again, and find the most outs without finishing one.
deal-exercise.went-on: "{move} {prompt}"
deal-exercise.no-card: This exercise has no more cards. Press Try again for another answer.
deal-exercise.wrong: "✕ {move} There is better."
deal-exercise.again: Try again

review.title: Review
review.working: The coach is going through your game…
review.chance: Your chance of winning
review.chart: "Chance of winning: {first} at the start, and lowest, at {lowest}, after move {move} of {last}."
review.chart-start: start
review.chart-end: move {move}
review.sound: Sound moves
review.score: Score
review.luck: Luck
review.scoring: >-
  The score judges your moves on what you could see, whatever the cards did. The coach earns 100, and blind picks about 20.
  A sound move costs less than one point of the chance.
review.face-up: A deck played face up gets no score. The coach judges each move here as if the order were hidden.
review.terms: >-
  You began at {chance}, by the coach’s estimate. Your choices gave up {cost} points in all. Luck is the points that
  the cards gave or took.
review.costliest: Costliest moves
review.none-costly: None of your moves cost as much as one point.
review.costly: "{rank}. Move {move}: {points} points"
review.yours: "You: {chance}"
review.coach: "Coach: {chance}"
review.then: "Then: {action}."
review.at-best: "Then, at best: {action}."
review.play-on: Play on from here
review.hindsight: With hindsight
review.searching: Searching…
review.always-winnable: The deal could be won at every moment, and you won it.
review.never-winnable: No win exists for this deal, even with the deck known.
review.winnable: With the whole deck known, the deal could still be won before move {move}. {later}
review.winnable-holding: With the whole deck known, the deal could still be won before move {move}, with the {card} face up. {later}
review.then-lost: After that move, no win existed.
review.then-undecided: "Later moments are undecided: the search ran out of budget."

verdicts.title: Which variants can be won?
verdicts.working: Solving…
verdicts.rules: Rules
verdicts.known: With the deck known
verdicts.is.winnable: ✓ Winnable
verdicts.is.unwinnable: ✕ No win exists
verdicts.is.undecided: "? Undecided"
verdicts.pack.plain: Without jokers
verdicts.pack.jokers: With jokers
verdicts.seed: Seed {seed} deals one shuffle without jokers, and another with them.
verdicts.total: This shuffle can be won in {won} of {count} variants.
verdicts.total-undecided: This shuffle can be won in {won} of {count} variants, with {undecided} undecided.

free.working: Finding a deal that the coach can win…
free.unfinished: Your unfinished games
free.resume: {one: "{game}, after {count} move", other: "{game}, after {count} moves"}
free.none-won: The coach won none of {count} deals. Try again.

tutorial.step.1: A card goes on any empty square. Tap a1 to place the 7.
tutorial.step.2: Put the 3 beside it, on b1.
tutorial.step.3: "Row 1 makes 10. A king counts 10 too: put it on c1."
tutorial.step.4: 20 is a multiple of five. Tap Clear beside row 1.
tutorial.step.5: Three squares are free again. Put the 4 on a1.
tutorial.step.6: Put the 9 on b1.
tutorial.step.7: Row 1 needs a 2 or a 7. The 6 would spoil it, so use a2.
tutorial.step.8: Here is the 2. Finish row 1, on c1.
tutorial.step.9: That makes 15. Clear row 1.
tutorial.step.10: In Easy, cards can slide toward an empty edge. Tap the down arrow.
tutorial.step.11: Diagonals count too. Put the 8 on b2.
tutorial.step.12: An ace counts 1. Put it on c3.
tutorial.step.13: Clear the rising diagonal, with the button at the bottom left.
tutorial.progress: Step {step} of {count}
tutorial.wrong: Not that one. {lesson}
tutorial.over: That is the whole game
tutorial.won: You won! A real game has 51 cards, and is lost if the grid fills with nothing to clear.
tutorial.skip: Skip the tutorial
tutorial.back: Play the deal you came for
tutorial.onward: Play today’s deal

# Around an endgame, and what its engine says.
kind.endgame.play: Play the endgame

endgame.heading: {one: "Endgame: the last card", other: "Endgame: the last {count} cards"}
endgame.goal: "{goal} Only one way wins."
endgame.about: "{Series}, {date}. Every card to come is face up, so there is no luck."
endgame.rule.place: Place the cards in the order shown, each on an empty square.
endgame.rule.values: An ace counts 1. A jack, queen or king counts 10.
endgame.by-seed: Endgame · deal {seed}
endgame.making: Setting up the endgame…
endgame.play: Play this endgame
endgame.on-track: ✓ You can still win. {prompt}
endgame.solved: ✓ Solved. Every card is cleared.
endgame.miss: ✕ {why}
endgame.found: {one: "Found the only way to place {count} card.", other: "Found the only way to place {count} cards."}
endgame.missed: {one: "Missed the way to place {count} card.", other: "Missed the way to place {count} cards."}

endgame.fails.jammed: The grid is full and no line can be cleared, so there is no room for the {card}.
endgame.fails.no-place: Whatever you do next, the grid fills with no line to clear, and there is no room for the {card}.
endgame.fails.stranded: The {card} on {square} can never be cleared. {why}
endgame.fails.no-line: The {card} can never be cleared, wherever it goes. {why}
endgame.fails.left-over:
  one: Whatever you do next, at least {count} card is left over.
  other: Whatever you do next, at least {count} cards are left over.
endgame.alone.no-pair: No two of the other cards make a multiple of {divisor} with it.
endgame.alone.placed: It needs two cards worth {pairs}, and no such pair can still meet it in {lines}.
endgame.alone.to-come: It needs two cards worth {pairs}, and no such pair can still meet it in one line.

endgame.scoring.rule: A solved endgame earns 100 points. Each hint costs {hint}, and each undo or new try costs {miss}.
endgame.scoring.lost: "{rule} Your next try can still earn {score}."
endgame.scoring.solution: This endgame earns no points, because you have seen the solution.

endgame.step.sound: "{action}. A win is still possible."
endgame.step.fails: "{action}. {why}"

endgame.nudge.clear: Make room before you place another card.
endgame.nudge.partner: The {card} will be cleared in the same line as the {partner}.
endgame.step.clear: Clear {line}, which makes {sum}.
endgame.step.completes: The {card} goes on {square}, and completes {line} with the {first} and the {second}.
endgame.step.waits: The {card} goes on {square}. Later it will be cleared in {line}, with the {first} and the {second}.

endgame.bad-cards: An endgame has from {fewest} to {most} cards to come, not {typed}.
endgame.bad-slides: Rules with sliding have no endgames, since a slide lets the same win use other squares.
endgame.none:
  one: No endgame with {count} card to come was found for this deal.
  other: No endgame with {count} cards to come was found for this deal.
endgame.none-at-all: No endgame was found for this deal.
endgame.next-seed: Try deal {seed}

endgame-answer.idea: "The idea is to see which cards are cleared together, and in what order:"
endgame-answer.moves: "The winning moves:"
endgame.trio: "{Line}: the {first}, the {second} and the {third} make {sum}."
endgame.trap.first: A tempting first move is “{action}”, but it loses. {why}
endgame.trap.later: After the right start, {moves}, a tempting move is “{action}”, but it loses. {why}

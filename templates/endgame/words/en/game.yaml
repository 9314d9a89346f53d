# Around an endgame, and what its engine says.
kind.endgame.play: Play the endgame

endgame.heading: {one: "Endgame: the last card", other: "Endgame: the last {count} cards"}
endgame.goal: "{goal} Only one way wins."
endgame.about: "{Series}, {date}. Every card to come is face up, so there is no luck."
endgame.rule.place: Place the cards in the order shown, each on an empty square.
endgame.rule.values: Aces count 1, and court cards 10.
endgame.by-seed: Endgame · seed {seed}
endgame.making: Making the endgame, and proving it…
endgame.play: Play this endgame
endgame.on-track: ✓ A win is still there. {prompt}
endgame.solved: ✓ Solved. Every card is cleared.
endgame.miss: ✕ {why}
endgame.found: {one: "Found the only way to place {count} card.", other: "Found the only way to place {count} cards."}
endgame.missed: {one: "Missed the way to place {count} card.", other: "Missed the way to place {count} cards."}

endgame.fails.jammed: The grid is full and no line clears, so the {card} has no place.
endgame.fails.no-place: However you go on, the grid jams, and the {card} has no place.
endgame.fails.stranded: However you go on, the {card} on {square} can never be cleared.
endgame.fails.no-line: However you go on, the {card} can never be cleared, wherever it goes.
endgame.fails.left-over: {one: "However you go on, at least {count} card is left over.", other: "However you go on, at least {count} cards are left over."}

endgame.nudge.clear: Make room before you place another card.
endgame.nudge.partner: The {card} will leave in the same line as the {partner}.
endgame.step.clear: Clear {line}, which makes {sum}.
endgame.step.completes: The {card} goes on {square}, and completes {line} with the {first} and the {second}.
endgame.step.waits: The {card} goes on {square}, to leave later in {line} with the {first} and the {second}.

endgame.bad-cards: An endgame has from {fewest} to {most} cards to come, not {typed}.
endgame.bad-slides: Rules with sliding have no endgames, since a slide lets the same win use other squares.
endgame.none: {one: "No endgame with {count} card to come was found for this seed.", other: "No endgame with {count} cards to come was found for this seed."}
endgame.none-at-all: No endgame was found for this seed.
endgame.next-seed: Try seed {seed}

endgame-answer.idea: "The idea is to see which cards leave together, and in what order:"
endgame-answer.moves: "The win:"
endgame.trio: "{Line}: the {first}, the {second} and the {third} make {sum}."
endgame.trap.first: "A player who looks only one card ahead goes wrong at once: “{action}”. {why}"
endgame.trap.later: "A player who looks only one card ahead starts well, with {moves}, and then goes wrong: “{action}”. {why}"

kind.endgame.play: Jugar el final

endgame.heading:
  one: "Final: la última carta"
  other: "Final: las últimas {count} cartas"
endgame.goal: "{goal} Solo hay una forma de ganar."
endgame.about: "{Series}, {date}. Todas las cartas por salir están boca arriba, así que no hay azar."
endgame.by-seed: Final · reparto {seed}
endgame.making: Preparando el final…
endgame.play: Jugar este final
endgame.on-track: ✓ Aún puedes ganar. {prompt}
endgame.solved: ✓ Resuelto. Has retirado todas las cartas.
endgame.miss: ✕ {why}
endgame.found:
  one: Encontraste la única forma de colocar {count} carta.
  other: Encontraste la única forma de colocar {count} cartas.
endgame.missed:
  one: No encontraste la forma de colocar {count} carta.
  other: No encontraste la forma de colocar {count} cartas.

endgame.fails.jammed: El tablero está lleno y no se puede retirar ninguna línea, así que {card} no tiene sitio.
endgame.fails.no-place: Sigas como sigas, el tablero se llena sin ninguna línea que retirar, y {card} no tiene sitio.
endgame.fails.stranded: "{Card}, en {square}, ya no se podrá retirar. {why}"
endgame.fails.no-line: "{Card} ya no se podrá retirar, vaya donde vaya. {why}"
endgame.fails.left-over:
  one: Sigas como sigas, sobra al menos {count} carta.
  other: Sigas como sigas, sobran al menos {count} cartas.
endgame.alone.no-pair: Ninguna pareja de las demás cartas suma con esa carta un múltiplo de {divisor}.
endgame.alone.placed: Necesita dos cartas de valor {pairs}, y ninguna pareja así puede ya coincidir en {lines}.
endgame.alone.to-come: Necesita dos cartas de valor {pairs}, y ninguna pareja así puede ya coincidir en su línea.

endgame.scoring.rule: Un final resuelto da 100 puntos. Cada pista cuesta {hint}, y deshacer o volver a intentarlo cuesta {miss} cada vez.
endgame.scoring.lost: "{rule} Tu próximo intento aún puede dar {score}."
endgame.scoring.solution: Este final no da puntos, porque has visto la solución.

endgame.step.sound: "{action}. Aún se puede ganar."
endgame.step.fails: "{action}. {why}"

endgame.nudge.clear: Haz sitio antes de colocar otra carta.
endgame.nudge.partner: "{Card} se retirará en la misma línea que {partner}."
endgame.step.clear: Retira {line}, que suma {sum}.
endgame.step.completes: "{Card} va a {square} y completa {line} con {first} y {second}."
endgame.step.waits: "{Card} va a {square}. Más tarde se retirará en {line}, con {first} y {second}."

endgame.bad-cards: Un final tiene de {fewest} a {most} cartas por salir, no {typed}.
endgame.bad-slides: Las reglas con deslizamiento no tienen finales, porque al deslizar la misma victoria puede usar otras casillas.
endgame.none:
  one: No se ha encontrado ningún final con {count} carta por salir para este reparto.
  other: No se ha encontrado ningún final con {count} cartas por salir para este reparto.
endgame.none-at-all: No se ha encontrado ningún final para este reparto.
endgame.next-seed: Probar el reparto {seed}
endgame.rule.place: Coloca las cartas en el orden indicado, cada una en una casilla vacía.
endgame.rule.values: El as vale 1. La jota, la reina y el rey valen 10.

endgame-answer.idea: "La idea es ver qué cartas se retiran juntas y en qué orden:"
endgame-answer.moves: "Las jugadas ganadoras:"
endgame.trio: "{Line}: {first}, {second} y {third} suman {sum}."
endgame.trap.first: Una primera jugada tentadora es «{action}», pero pierde. {why}
endgame.trap.later: Tras el buen comienzo {moves}, tienta jugar «{action}», pero pierde. {why}

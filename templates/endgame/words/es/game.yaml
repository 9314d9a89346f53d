kind.endgame.play: Jugar el final

endgame.heading:
  one: "Final: la última carta"
  other: "Final: las últimas {count} cartas"
endgame.goal: "{goal} Solo hay una forma de ganar."
endgame.about: "{Series}, {date}. Todas las cartas por salir están boca arriba, así que no hay azar."
endgame.by-seed: Final · semilla {seed}
endgame.making: Creando y comprobando el final…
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

endgame.fails.jammed: El tablero está lleno y no sale ninguna línea, así que {card} no tiene sitio.
endgame.fails.no-place: Sigas como sigas, el tablero se atasca y {card} no tiene sitio.
endgame.fails.stranded: Sigas como sigas, {card}, en {square}, nunca se podrá retirar.
endgame.fails.no-line: Sigas como sigas, {card} nunca se podrá retirar, vaya donde vaya.
endgame.fails.left-over:
  one: Sigas como sigas, sobra al menos {count} carta.
  other: Sigas como sigas, sobran al menos {count} cartas.

endgame.nudge.clear: Haz sitio antes de colocar otra carta.
endgame.nudge.partner: "{Card} saldrá en la misma línea que {partner}."
endgame.step.clear: Retira {line}, que suma {sum}.
endgame.step.completes: "{Card} va a {square} y completa {line} con {first} y {second}."
endgame.step.waits: "{Card} va a {square}, para salir después en {line} con {first} y {second}."

endgame.bad-cards: Un final tiene de {fewest} a {most} cartas por salir, no {typed}.
endgame.bad-slides: Las reglas con deslizamiento no tienen finales, porque al deslizar la misma victoria puede usar otras casillas.
endgame.none:
  one: No se ha encontrado ningún final con {count} carta por salir para esta semilla.
  other: No se ha encontrado ningún final con {count} cartas por salir para esta semilla.
endgame.none-at-all: No se ha encontrado ningún final para esta semilla.
endgame.next-seed: Probar la semilla {seed}
endgame.rule.place: Coloca las cartas en el orden indicado, cada una en una casilla vacía.
endgame.rule.values: Los ases valen 1 y las figuras, 10.

endgame-answer.idea: "La idea es ver qué cartas salen juntas y en qué orden:"
endgame-answer.moves: "La victoria:"
endgame.trio: "{Line}: {first}, {second} y {third} suman {sum}."
endgame.trap.first: "Quien solo mira una carta más allá se equivoca enseguida: «{action}». {why}"
endgame.trap.later: "Quien solo mira una carta más allá empieza bien, con {moves}, y luego se equivoca: «{action}». {why}"

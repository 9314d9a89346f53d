kind.patience.play: Jugar el solitario

deal.count: Contar
deal.invitation: Toca una casilla
deal.rules.place: Pon cada carta en una casilla vacía. Si el tablero se llena y no puedes retirar ninguna línea, pierdes.
deal.rules.values: El as vale 1. La jota, la reina, el rey y el comodín valen 10.
deal.rules.clear: Cuando se ilumine una línea de tres, toca su suma para retirarla.
deal.review: Repaso
deal.about: "{Series}, {date}. Dificultad simulada: {difficulty} sobre 100."
deal.cleared:
  one: Retiraste {cleared} de {count} línea.
  other: Retiraste {cleared} de {count} líneas.
deal.escaped:
  one: Saliste {count} vez de un tablero lleno.
  other: Saliste {count} veces de un tablero lleno.
deal.never-full: El tablero nunca se llenó.
deal.emoji-key: "Cada signo es una línea retirada: 🟩 con hasta 6 cartas colocadas, 🟡 con 7 u 8, 🔥 con las 9."

any-deal.face-up: "{deal}, boca arriba"
any-deal.new: Nuevo reparto
any-deal.play: Jugar este reparto
any-deal.shared: "Una partida compartida: {deal}"
any-deal.solving: Resolviendo…
any-deal.fair-win: La victoria del entrenador, viendo las cartas de una en una
any-deal.hindsight-win: "Una victoria que exige conocer el mazo: el entrenador perdió este reparto"
any-deal.unwinnable: Este reparto no se puede ganar con estas reglas, ni siquiera conociendo todo el mazo.
any-deal.why.opening: Ninguna secuencia de jugadas pasa de la carta {number} ({card}). Entre las nueve primeras cartas no hay tres que sumen un múltiplo de {divisor}, así que el tablero se llena sin nada que retirar.
any-deal.why.sums: Ninguna secuencia de jugadas pasa de la carta {number} ({card}). Para entonces el tablero estaría bloqueado aunque se pudieran retirar tres cartas cualesquiera que sumen un múltiplo de {divisor}, estén donde estén.
any-deal.why.squares: Ninguna secuencia de jugadas pasa de la carta {number} ({card}). Las sumas lo permitirían, pero las cartas no se pueden alinear antes de que se llene el tablero.
any-deal.why.ending: Se pueden colocar todas las cartas, pero ninguna secuencia de jugadas retira las últimas.
any-deal.undecided: "Sin decidir: la búsqueda agotó su límite antes de encontrar una victoria o descartarla."
deal.about-screened: "{Series}, {date}. Dificultad simulada: {difficulty} sobre 100. Jugando bien se puede ganar: este reparto se eligió después de que un buen jugador simulado lo ganara {count} veces seguidas."

deal-solution.moves: Jugada a jugada
deal-solution.notation: En notación
card.joker-short: Com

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

any-deal.face-up: "{deal}, boca arriba"
any-deal.new: Nuevo reparto
any-deal.play: Jugar este reparto
any-deal.shared: "Una partida compartida: {deal}"
any-deal.solving: Resolviendo…
any-deal.fair-win: La victoria del entrenador, viendo las cartas de una en una
any-deal.hindsight-win: "Una victoria que exige conocer el mazo: el entrenador perdió este reparto"
any-deal.unwinnable: Este reparto no se puede ganar con estas reglas, ni siquiera conociendo todo el mazo.
any-deal.undecided: "Sin decidir: la búsqueda agotó su límite antes de encontrar una victoria o descartarla."
deal.about-screened: "{Series}, {date}. Dificultad simulada: {difficulty} sobre 100. Jugando bien se puede ganar: este reparto se eligió después de que un buen jugador simulado lo ganara {count} veces seguidas."

kind.patience.play: Jugar al Solitario

deal.count: Contar cartas
deal.invitation: Toca una casilla
deal.rules.place: Pon cada carta en una casilla vacía. Si el tablero se llena y no puedes retirar ninguna línea, pierdes.
deal.rules.values: El as vale 1. La jota, la reina, el rey y el comodín valen 10.
deal.rules.clear: Cuando se ilumine una línea de tres, toca su suma para retirarla.
deal.review: Repaso
deal.how-chosen: Cómo se eligió este reparto
deal.about: >-
  {Series}, {date}. Para valorar este reparto, un programa que comete errores corrientes lo jugó muchas veces. Perdió
  {difficulty} de cada 100 partidas.
deal.cleared:
  one: Retiraste {cleared} de {count} línea.
  other: Retiraste {cleared} de {count} líneas.
deal.escaped:
  one: Saliste {count} vez de un tablero lleno.
  other: Saliste {count} veces de un tablero lleno.
deal.never-full: El tablero nunca se llenó.
deal.emoji-key: >-
  Cada signo es una línea e indica lo lleno que estaba el tablero al retirarla: 🟩 hasta 6 cartas, 🟡 7 u 8, 🔥 las 9. ❌
  es donde te atascaste, y ⬜ es una línea a la que no llegaste.

any-deal.face-up: "{deal}, boca arriba"
any-deal.new: Nuevo reparto
any-deal.play: Jugar este reparto
any-deal.shared: "Una partida compartida: {deal}"
any-deal.solving: Resolviendo…
any-deal.fair-win: Así ganó el entrenador, viendo las cartas de una en una
any-deal.hindsight-win: El entrenador perdió. Esta victoria aprovecha el orden de las cartas.
any-deal.unwinnable: Este reparto no se puede ganar con estas reglas, ni siquiera conociendo todo el mazo.
any-deal.why.opening: Ninguna secuencia de jugadas pasa de la carta {number} ({card}). Entre las nueve primeras cartas no hay tres que sumen un múltiplo de {divisor}, así que el tablero se llena sin nada que retirar.
any-deal.why.sums: Ninguna secuencia de jugadas pasa de la carta {number} ({card}). Para entonces el tablero estaría bloqueado aunque se pudieran retirar tres cartas cualesquiera que sumen un múltiplo de {divisor}, estén donde estén.
any-deal.why.squares: Ninguna secuencia de jugadas pasa de la carta {number} ({card}). Las sumas lo permitirían, pero las cartas no se pueden alinear antes de que se llene el tablero.
any-deal.why.ending: Se pueden colocar todas las cartas, pero ninguna secuencia de jugadas retira las últimas.
any-deal.undecided: "Sin decidir: hay demasiadas posibilidades para encontrar una victoria o descartarla."
deal.about-screened: >-
  {Series}, {date}. Jugando bien se puede ganar: un buen programa, que solo ve lo mismo que tú, ganó este reparto
  {count} veces seguidas. Otro, que comete errores corrientes, perdió {difficulty} de cada 100 partidas. De ahí sale
  la dificultad.

deal-solution.moves: Jugada a jugada
deal-solution.notation: Las jugadas, abreviadas
card.joker-short: Com

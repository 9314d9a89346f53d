analysis.rank: Valorar las jugadas
analysis.rank-here: Valorar las jugadas aquí
analysis.deal: "{Deal}: jugada {move}"
analysis.moves: Jugadas hechas
analysis.moves-help: Una casilla, como b2, coloca la carta. Se retira con xa a xc, x1 a x3, xu o xd, y se desliza con up, down, left o right.
analysis.take-back: Deshacer una jugada
analysis.table: Tu mesa
analysis.table-help: Toca una casilla y después su carta.
analysis.face-up: Carta visible
analysis.face-up-unknown: "Carta visible: aún sin elegir"
analysis.choose-face-up: Elige la carta visible para valorar las jugadas.
analysis.deck-out: El mazo se ha acabado
analysis.card-on: Carta en {square}
analysis.empty-square: Dejarla vacía
analysis.square-chance: "{square} {chance} de probabilidad, vacía"
analysis.unseen: "No vistas: {count}"
analysis.gone: "Cartas retiradas: {count}"
analysis.gone-title: Cartas retiradas
analysis.gone-help: Marca cada carta retirada. Hacia el final, marca las no vistas y luego invierte la selección.
analysis.card-gone: "{card}, carta marcada como retirada"
analysis.swap: Invertir la selección
analysis.done: Hecho
analysis.none-gone: No hay cartas marcadas como retiradas, así que se supone que todas siguen en juego.
analysis.just-cleared: La última jugada retiró una línea, así que se puede retirar otra
analysis.start-again: Empezar de nuevo
analysis.working: El entrenador está pensando…
analysis.best: "Lo mejor: {action}. Probabilidad de ganar: {chance}."
analysis.no-win: Desde aquí no se puede ganar.
analysis.all-exact: Las probabilidades son exactas, con juego perfecto.
analysis.estimated: Las probabilidades son estimaciones del entrenador.
analysis.exact: exacta
analysis.estimate: estimada
analysis.against: Tú juegas {yours} y el entrenador, {coach}. {differences}
analysis.play: Jugar
analysis.play-move: "Jugar: {action}"
analysis.perfect: Calcular el juego perfecto
analysis.searching: Se están probando todos los órdenes de las cartas no vistas. En un móvil puede tardar un minuto.
analysis.stop: Parar
analysis.past-reach: "El juego perfecto queda fuera de alcance: un navegador lo calcula con hasta {most} cartas no vistas, y hay {count}."

bad-table.at.square: en {square}
bad-table.at.grid: en el tablero
bad-table.at.card: como carta visible
bad-table.at.gone: entre las cartas retiradas
bad-table.at.unseen: entre las cartas no vistas
bad-table.large: El texto {place} supera el límite de {limit} KiB.
bad-table.not-a-card: "{typed}, {place}, no es una carta; escribe un valor (A, del 2 al 10, T, J, Q, K) y un palo (C tréboles, D diamantes, H corazones, S picas), como 10H, o JK para un comodín."
bad-table.squares: El tablero necesita 9 casillas y tiene {count}.
bad-table.row: Cada fila del tablero necesita 3 casillas, pero {typed} tiene {count}.
bad-table.many-cards: Hay una sola carta visible, no {count}.
bad-table.twice: "{code} aparece dos veces, {places}."
bad-table.extra: "Sobra una carta {place}: la baraja solo tiene {count} como esa ({rank})."
bad-table.joker: Estas reglas no tienen comodines. Quita el comodín o elige reglas con comodines.
bad-table.all-courts: Las 12 figuras están en uso, pero a la baraja le falta una jota, una reina o un rey. Desmarca la que quedó fuera.
bad-table.unnamed: "Ni entre las cartas retiradas ni entre las no vistas: {cards}."
bad-table.no-card: No hay carta visible, pero el mazo aún tendría {count}. Elige la carta visible o marca el resto como retiradas.
bad-table.gone-count: Las cartas se retiran de tres en tres, así que su número no puede ser {count}.
bad-table.gone-sum: Las cartas retiradas suman {sum}, pero cada línea retirada suma un múltiplo de {divisor}.
bad-table.gone-lines: Las cartas retiradas no se pueden agrupar en tríos que sumen un múltiplo de {divisor}.
bad-table.not-cleared: "La última jugada no pudo retirar una línea: con estas reglas quedarían líneas enteras vacías y sus cartas retiradas."

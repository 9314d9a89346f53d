analysis.rank: Valorar las jugadas
analysis.rank-here: Valorar las jugadas aquí
analysis.deal: "{Deal}: jugada {move}"
analysis.moves: Jugadas hechas
analysis.moves-help: Escribe una casilla, como b2, para colocar ahí la carta. Para retirar, escribe x y una fila o columna, como x1 o xa, o xu y xd para las diagonales ascendente y descendente. Para deslizar, escribe up, down, left o right.
analysis.take-back: Deshacer una jugada
analysis.table: Tu mesa
analysis.table-help: "Copia tu tablero: toca una casilla y elige la carta que hay en ella."
analysis.face-up: Carta visible
analysis.face-up-unknown: "Carta visible: aún sin elegir"
analysis.choose-face-up: Elige la carta visible para ver dónde conviene colocarla.
analysis.deck-out: El mazo se ha acabado
analysis.card-on: Carta en {square}
analysis.empty-square: Dejarla vacía
analysis.square-chance: "{square} {chance} de probabilidad, vacía"
analysis.unseen: "Boca abajo: {count}"
analysis.gone: "Cartas retiradas: {count}"
analysis.gone-title: Cartas retiradas
analysis.gone-help: Marca cada carta que hayas retirado. Hacia el final es más rápido marcar las que siguen en el mazo y luego invertir la selección.
analysis.card-gone: "{card}, carta marcada como retirada"
analysis.swap: Invertir la selección
analysis.done: Hecho
analysis.none-gone: Si ya has retirado cartas, márcalas. Mientras tanto, se supone que todas siguen en juego.
analysis.just-cleared: Acabo de retirar una línea, así que puedo retirar otra
analysis.start-again: Empezar de nuevo
analysis.working: El entrenador está pensando…
analysis.best: "Lo mejor: {action}. Probabilidad de ganar: {chance}."
analysis.no-win: Desde aquí no se puede ganar.
analysis.all-exact: Las probabilidades son exactas si todas las jugadas siguientes son las mejores.
analysis.estimated: Las probabilidades son estimaciones del entrenador.
analysis.exact: exacta
analysis.estimate: estimada
analysis.why-worse: Por qué es mejor la jugada del entrenador
analysis.tap-to-play: Toca una casilla vacía para jugar ahí la carta visible, o toca una carta para cambiarla.
analysis.edit: "Preparar el tablero: al tocar una casilla eliges su carta"
analysis.all-tried: Se han probado todas las formas de jugarlo, y todas pierden.
analysis.play: Jugar
analysis.play-move: "Jugar: {action}"
analysis.perfect: Calcular las probabilidades exactas
analysis.searching: Se están probando todos los órdenes de las cartas no vistas. En un móvil puede tardar un minuto.
analysis.stop: Parar
analysis.past-reach: Las probabilidades exactas se pueden calcular cuando queden {most} cartas boca abajo o menos. Aún quedan {count}.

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

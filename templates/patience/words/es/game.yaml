table.grid: Tablero
table.face-up: "Carta por colocar: {card}"
table.no-card: No hay carta que colocar
table.left: "resto: {number}"
table.left-spoken: "Cartas restantes: {count}"
table.square: "{square}, {card}"
table.square-ready: "{square}, {card}, en una línea que se puede retirar"
table.slides: Deslizar todas las cartas
table.slide: Deslizar todas las cartas {way}
table.chip.ready: Sacar
table.chip.waiting: espera
table.line.ready: "{Line}: {sum}, lista para retirar"
table.line.waiting: "{Line}: {sum}, se podrá retirar cuando se llene el tablero o se acabe el mazo"
table.line.stuck: "{Line}: {sum}, no se puede retirar"
table.line.needs: "{Line}: {sum}, necesita {values}"
table.line.one-card: "{Line}: {sum}, una carta"
table.line.empty: "{Line}: {sum}, vacía"
table.played: "{action}."
table.next: "Siguiente carta: {card}. Restantes: {count}."
table.cleared: "Línea retirada. Restantes: {count}. {prompt}"
table.stuck: "{Line} suma {sum}, que no es múltiplo de {divisor}."
table.needs: "{Line} suma {sum}, así que necesita una carta de valor {values}."
table.unseen: Cartas que quedan en el mazo
table.to-come: Las cartas por salir

keys.title: Teclas
keys.skip: Saltar al tablero
keys.arrows: Flechas y luego Intro
keys.arrows.does: moverse por el tablero, y colocar o retirar
keys.digits: Del 1 al 9
keys.digits.does: "colocar, como en un teclado numérico: 1 es a1 y 9 es c3"
keys.shift: Mayús y una flecha
keys.shift.does: deslizar
keys.clear: retirar la línea completa; si hay varias, pasar de una a otra
keys.undo: deshacer
keys.hint: pista

deal.seed: reparto {seed}, {rules}
deal.typed: mazo propio, {rules}

outs.defined: Un «out» es una carta que sigue en el mazo y que completaría una línea si saliera a continuación.

advice.coach: "{move} Probabilidad de ganar: {chance}."
advice.solver: "{move} Lleva a la victoria."
advice.with-outs: "{advice} Los outs son cartas que completan una línea."
advice.unwinnable: Desde aquí no se puede ganar. Deshaz y prueba otro camino.
advice.undecided: Hay demasiadas posibilidades para saber si aún puedes ganar.

nudge.only-move: Aquí solo hay una jugada.
nudge.any-square: En un tablero vacío y sin diagonales, todas las casillas valen lo mismo.
nudge.first-card: Por unas casillas pasan más líneas que por otras. ¿Quieres esta carta en muchas líneas?
nudge.clear: Mira primero las sumas. ¿Puedes retirar una línea?
nudge.which-clear: Puedes retirar más de una línea. Mira qué cartas dejaría cada una.
nudge.slide: Las flechas deslizan todas las cartas. Imagina el tablero después.
nudge.hold: Podrías retirar una línea, pero puede esperar. Busca antes una buena casilla para {card}.
nudge.complete: "{Card} puede completar una línea. Descubre dónde."
nudge.which-complete: "{Card} puede completar una línea en {count} casillas. Compara qué dejaría cada una."
nudge.decline: "{Card} puede completar una línea, pero hay una jugada mejor."
nudge.ending: Quedan {count} cartas por colocar y todas deben acabar en una línea. Averigua cuáles van juntas.
nudge.must-block: Vaya donde vaya, esta carta estropea una línea. Elige la que menos necesites.
nudge.keep-open: "{Line} espera una carta de valor {values}. Mantenla abierta."
nudge.outs:
  one: Busca una casilla tras la cual {count} carta del mazo completaría una línea.
  other: Busca una casilla tras la cual {count} cartas del mazo completarían una línea.
nudge.look: Fíjate en {line}.
nudge.compare: Imagina {card} en cada casilla vacía y mira qué necesitarían entonces sus líneas.
nudge.partners: Hay una victoria en la que {card} comparte línea con {first} y {second}.

deal-replay.start:
  one: El inicio. Sigue {count} jugada.
  other: El inicio. Siguen {count} jugadas.
deal-replay.step.open: "{step}/{last}. {move}"
deal-replay.step.won: "{step}/{last}. {move} Partida ganada."
deal-replay.step.lost: "{step}/{last}. {move} Partida perdida."

deal-exercise.start: Te toca.
deal-exercise.right: ✓ Correcto. {move} {why}
deal-exercise.also: ✓ Correcto, porque completar una línea es lo primero. {move} Ahora prueba otra vez y busca el máximo de outs sin completar ninguna.
deal-exercise.went-on: "{move} {prompt}"
deal-exercise.no-card: Este ejercicio no tiene más cartas. Pulsa «Reintentar» para dar otra respuesta.
deal-exercise.wrong: "✕ {move} Hay algo mejor."
deal-exercise.again: Reintentar

review.title: Repaso
review.working: El entrenador está repasando tu partida…
review.chance: Tu probabilidad de ganar
review.chart: "Probabilidad de ganar: {first} al inicio, con un mínimo de {lowest} tras la jugada {move} de {last}."
review.chart-start: inicio
review.chart-end: jugada {move}
review.sound: Buenas jugadas
review.score: Nota
review.luck: Suerte
review.scoring: >-
  La nota juzga tus jugadas por lo que podías ver, así que la suerte no cuenta. El entrenador, nuestro jugador
  automático, saca 100, y jugar al azar, unos 20. Una buena jugada reduce tu probabilidad de ganar en menos de un
  punto porcentual.
review.face-up: Con el mazo boca arriba no hay nota. Aquí el entrenador juzga cada jugada como si el orden estuviera oculto.
review.terms: >-
  Empezaste con una probabilidad del {chance}, según el entrenador. Tus jugadas la redujeron {cost} puntos
  porcentuales en total. La suerte es cuánto la subieron o bajaron las cartas.
review.costliest: Las jugadas más caras
review.none-costly: Ninguna de tus jugadas redujo tu probabilidad ni un punto porcentual.
review.costly: "{rank}. La jugada {move} costó {points} puntos"
review.yours: "Tú: {chance}"
review.coach: "Entrenador: {chance}"
review.then: "Después: {action}."
review.at-best: "Después, en el mejor caso: {action}."
review.play-on: Seguir desde aquí
review.hindsight: En retrospectiva
review.searching: Buscando…
review.always-winnable: El reparto se podía ganar en todo momento, y lo ganaste.
review.never-winnable: Este reparto no se puede ganar, ni siquiera conociendo el mazo.
review.winnable: Conociendo todo el mazo, aún se podía ganar antes de la jugada {move}. {later}
review.winnable-holding: Conociendo todo el mazo, aún se podía ganar antes de la jugada {move}, con {card} boca arriba. {later}
review.then-lost: Tras esa jugada ya nadie podía ganar.
review.then-undecided: Tras esa jugada hay demasiadas posibilidades para saberlo.

verdicts.title: ¿Qué variantes se pueden ganar?
verdicts.working: Resolviendo…
verdicts.rules: Reglas
verdicts.known: Si conocieras el orden de las cartas
verdicts.is.winnable: ✓ Se puede ganar
verdicts.is.unwinnable: ✕ No se puede ganar
verdicts.is.undecided: "? Sin decidir"
verdicts.pack.plain: Sin comodines
verdicts.pack.jokers: Con comodines
verdicts.seed: El reparto número {seed} tiene un orden de cartas sin comodines y otro con ellos.
verdicts.total: Este reparto se puede ganar en {won} de {count} variantes.
verdicts.total-undecided: Este reparto se puede ganar en {won} de {count} variantes, con {undecided} sin decidir.

free.working: Buscando un reparto que el entrenador pueda ganar…
free.unfinished: Tus partidas sin terminar
free.resume: {one: "{game}, tras {count} jugada", other: "{game}, tras {count} jugadas"}
free.none-won: El entrenador ha probado {count} repartos sin ganar ninguno. Pulsa «Repartir» para seguir buscando.

tutorial.step.1: Cada carta puede ir en cualquier casilla vacía. Toca la marcada, a1, para colocar el 7.
tutorial.step.2: Pon el 3 a su lado, en b1.
tutorial.step.3: La fila suma 10. El rey también vale 10. Ponlo en c1.
tutorial.step.4: Tres cartas que suman 5, 10, 15, 20, 25 o 30 se retiran. Toca «Sacar».
tutorial.step.5: Vuelve a haber tres casillas libres. Pon el 4 en a1.
tutorial.step.6: Pon el 9 en b1.
tutorial.step.7: Las cartitas junto a la fila indican que necesita un 2 o un 7. Pon el 6 aparte, en a2.
tutorial.step.8: Aquí está el 2. Completa la fila 1, en c1.
tutorial.step.9: Suma 15. Retira la fila 1.
tutorial.step.10: En el nivel Fácil, puedes deslizar las cartas hacia un borde vacío. Toca la flecha hacia abajo.
tutorial.step.11: Las diagonales también cuentan. Pon el 8 en b2.
tutorial.step.12: El as vale 1. Ponlo en c3.
tutorial.step.13: La diagonal suma 15. Toca «Sacar», abajo a la izquierda.
tutorial.progress: Paso {step} de {count}
tutorial.wrong: Ahí no. {lesson}
tutorial.over: Y eso es todo el juego
tutorial.won: ¡Has ganado! Una partida de verdad tiene 51 cartas, y se pierde si el tablero se llena sin nada que retirar.
tutorial.skip: Saltar el tutorial
tutorial.back: Jugar el reparto que buscabas
tutorial.onward: Jugar el Solitario de hoy

# Cards' and lines' names bring their own article, so no message puts "a" or "de" before a card.
series.easy: fácil
series.classic: clásico
series.packed: lleno
series.tens: decenas
series.hard: difícil

variant.divisor: múltiplos de {divisor}
variant.diag: diagonales
variant.no-diag: sin diagonales
variant.migrate: deslizamiento
variant.jokers: comodines
variant.full: retirar con el tablero lleno

card.none: vacía
card.joker: el comodín
card.name: "{rank} de {suit}"
card.rank.A: el as
card.rank.2: el dos
card.rank.3: el tres
card.rank.4: el cuatro
card.rank.5: el cinco
card.rank.6: el seis
card.rank.7: el siete
card.rank.8: el ocho
card.rank.9: el nueve
card.rank.T: el diez
card.rank.J: la jota
card.rank.Q: la reina
card.rank.K: el rey
card.suit.C: tréboles
card.suit.D: diamantes
card.suit.H: corazones
card.suit.S: picas
card.letter.A: A
card.letter.J: J
card.letter.Q: Q
card.letter.K: K

grid.line.1: la fila 1
grid.line.2: la fila 2
grid.line.3: la fila 3
grid.line.a: la columna a
grid.line.b: la columna b
grid.line.c: la columna c
grid.line.u: la diagonal ascendente
grid.line.d: la diagonal descendente
grid.way.up: hacia arriba
grid.way.down: hacia abajo
grid.way.left: a la izquierda
grid.way.right: a la derecha

goal.plain: Gana retirando todas las cartas, en líneas que sumen un múltiplo de {divisor}.
goal.no-diagonals: Gana retirando todas las cartas, en filas o columnas que sumen un múltiplo de {divisor}.
goal.full: Retira todas las cartas, en líneas que sumen un múltiplo de {divisor}. Llena antes el tablero.
goal.full-no-diagonals: Retíralo todo, en filas o columnas que sumen un múltiplo de {divisor}. Llena antes el tablero.

prompt.won: ¡Has ganado! El mazo y el tablero están vacíos.
prompt.grid-full: El tablero está lleno y no se puede retirar ninguna línea. Has perdido.
prompt.deck-out: El mazo se ha acabado y no se puede retirar ninguna línea. Has perdido.
prompt.ready: Puedes retirar {lines}.
prompt.last-call: También puedes retirar {lines}. Si colocas una carta, tendrás que volver a llenar el tablero.
prompt.waiting: Podrás retirar {lines} cuando se llene el tablero.
prompt.waiting-for-deck: Podrás retirar {lines} cuando se acabe el mazo.
prompt.slide: "Hay un borde vacío: con las flechas puedes deslizar todas las cartas {ways}."

action.told: "{action}: {reason}."
action.place: "{Card} a {square}"
action.clear: Retirar {line}
action.slide: Deslizar {way}

reason.slide-to-complete: permite que {card} complete una línea
reason.opens.up: abre una fila nueva abajo
reason.opens.down: abre una fila nueva arriba
reason.opens.left: abre una columna nueva a la derecha
reason.opens.right: abre una columna nueva a la izquierda
reason.shifts: mueve todas las cartas una casilla
reason.moves-nothing: no mueve nada, porque el tablero está vacío
reason.completes: completa {line} con una suma de {sum}
reason.completes-also: "{first}, y también {line}"
reason.loses: no deja ninguna línea que retirar
reason.fills: llena el tablero, así que se puede retirar {line}
reason.ends-deck: acaba el mazo, y se puede retirar {line}
reason.last-card: permite que la última carta complete una línea
reason.outs-and-line: deja {outs} de {count} cartas como outs y guarda {line} para después
reason.outs: deja {outs} de {count} cartas como outs
reason.keeps-line: guarda {line} para retirar después
reason.blocks: bloquea {line} y no deja outs
reason.blocks-until-slide: bloquea {line} y no deja outs si no deslizas
reason.leaves-open:
  one: deja abierta {count} línea que pasa por {square}
  other: deja abiertas {count} líneas que pasan por {square}
reason.wins: vacía el tablero y gana
reason.strands:
  one: deja {count} carta y ninguna línea que retirar
  other: deja {count} cartas y ninguna línea que retirar
reason.leaves-cards:
  one: deja {count} carta por retirar
  other: deja {count} cartas por retirar
reason.clear-to-complete: libera tres casillas, y {card} puede completar una línea
reason.makes-room: hace sitio en un tablero lleno
reason.takes:
  one: quita tres cartas que suman {sum} y deja {count} casilla libre
  other: quita tres cartas que suman {sum} y deja {count} casillas libres

difference.none: El entrenador espera que su jugada rinda más adelante, pero ninguna línea por sí sola muestra por qué.
difference.no-split: Dejas {count} cartas que no se pueden repartir en tríos que sumen un múltiplo de {divisor}. Las del entrenador, sí.
difference.missed: El entrenador completa {line} con esta carta, y tú no completas ninguna línea.
difference.clearing-ended: Colocas la carta sin retirar {line}, y ahora esa línea tiene que esperar. El entrenador la retira antes.
difference.late: Colocas la carta antes de retirar. El entrenador retira primero {line}, y así le deja libre {square}.
difference.early-for-line: Retiras {line} demasiado pronto. El entrenador usa antes una de sus cartas para completar {other}.
difference.early:
  one: Retiras {line} demasiado pronto y quitas una carta de {other}. El entrenador espera, porque {count} carta no vista también la completaría.
  other: Retiras {line} demasiado pronto y quitas una carta de {other}. El entrenador espera, porque {count} cartas no vistas también la completarían.
difference.lines: El entrenador puede retirar {count} líneas desde aquí, y tú solo {yours}.
difference.blocked:
  one: Bloqueas {line}, que {count} carta no vista habría completado. El entrenador la mantiene abierta.
  other: Bloqueas {line}, que {count} cartas no vistas habrían completado. El entrenador la mantiene abierta.
difference.dead: Dejas {line} a la espera de una carta de valor {values}, y no queda ninguna.
difference.homeless:
  one: Dejas {count} carta sin ninguna línea que las cartas restantes puedan completar, y el entrenador deja {theirs}.
  other: Dejas {count} cartas sin ninguna línea que las cartas restantes puedan completar, y el entrenador deja {theirs}.
difference.other-line:
  one: Retiras {line} y acabas con {count} out. Retirar {other} le va mejor a la carta por colocar, y el entrenador acaba con {theirs}.
  other: Retiras {line} y acabas con {count} outs. Retirar {other} le va mejor a la carta por colocar, y el entrenador acaba con {theirs}.
difference.twins:
  one: Dejas {line} y {other} a la espera del mismo valor, {values}, así que tienes {count} out y el entrenador, {theirs}.
  other: Dejas {line} y {other} a la espera del mismo valor, {values}, así que tienes {count} outs y el entrenador, {theirs}.
difference.outs:
  one: Dejas {count} out, y el entrenador deja {theirs}.
  other: Dejas {count} outs, y el entrenador deja {theirs}.
difference.outs-after:
  one: Después de retirar tienes {count} out, y el entrenador tiene {theirs}.
  other: Después de retirar tienes {count} outs, y el entrenador tiene {theirs}.
difference.stuck:
  one: Dejas {count} línea bloqueada por una suma que no sirve, y el entrenador deja {theirs}.
  other: Dejas {count} líneas bloqueadas por una suma que no sirve, y el entrenador deja {theirs}.
difference.lost: Te quedas sin líneas que retirar y pierdes de inmediato.
difference.stranded: Las cartas que dejas no se pueden retirar todas. Las del entrenador, sí.
difference.hopeless: Ya no puedes ganar, salgan como salgan las últimas cartas. El entrenador aún puede.
difference.fatal: Si la siguiente carta vale {values}, tú ya no puedes ganar, pero el entrenador sí.
difference.in-hand: El entrenador deja completa {line}, así que podrá retirarla después. Tú no tienes ninguna línea completa.
difference.spare:
  one: Dejas {count} casilla donde una carta que no sirve no estropea ninguna línea. El entrenador deja {theirs}.
  other: Dejas {count} casillas donde una carta que no sirve no estropea ninguna línea. El entrenador deja {theirs}.
difference.requests:
  one: Dejas {count} línea que la siguiente carta podría completar, y el entrenador deja {theirs}.
  other: Dejas {count} líneas que la siguiente carta podría completar, y el entrenador deja {theirs}.
difference.next:
  one: Supón que la siguiente carta vale {values}, como {count} de las {unseen} no vistas. En tu tablero, {yours}. En el del entrenador, {theirs}.
  other: Supón que la siguiente carta vale {values}, como {count} de las {unseen} no vistas. En tu tablero, {yours}. En el del entrenador, {theirs}.

next.completes: va a {square} y completa {line}
next.completes-outs:
  one: va a {square} y completa {line}, y tras retirar lo que se pueda queda {count} out
  other: va a {square} y completa {line}, y tras retirar lo que se pueda quedan {count} outs
next.blocks: su mejor casilla es {square}, donde bloquea {line}
next.no-line: su mejor casilla es {square}, donde no completa ninguna línea
next.harmless: va a {square} y no estropea ninguna línea
next.loses: va a {square} y no deja ninguna línea que retirar, así que se pierde la partida
next.outs:
  one: su mejor casilla es {square}, que deja {count} out
  other: su mejor casilla es {square}, que deja {count} outs
next.more-outs:
  one: "va a {square} y deja {count} out: {line} espera entonces una carta de valor {values}, y ninguna línea tuya la espera"
  other: "va a {square} y deja {count} outs: {line} espera entonces una carta de valor {values}, y ninguna línea tuya la espera"
next.after-clear: se retira {line} y después {then}
next.after-slide: las cartas se deslizan {way} y después {then}

comparison.yours: Tu jugada
comparison.coach: La del entrenador
comparison.next.yours: Tú, una carta después
comparison.next.coach: Entrenador, una carta después
comparison.line.complete: "{Line} suma {sum} y está completa."
comparison.line.stuck: "{Line} suma {sum} y está bloqueada."
comparison.line.needs: "{Line} necesita {values}."
comparison.line.open:
  one: "{Line} tiene {count} carta."
  other: "{Line} tiene {count} cartas."

illegal.over: la partida ha terminado
illegal.deck-out: el mazo se ha acabado, así que no hay carta que colocar
illegal.taken: en {square} ya está {card}
illegal.diagonal: con estas reglas no se pueden retirar diagonales
illegal.incomplete: "{line} no tiene tres cartas"
illegal.sum: "{line} suma {sum}, que no es múltiplo de {divisor}"
illegal.not-full: con estas reglas solo se retira cuando se llena el tablero o se acaba el mazo
illegal.slide: con estas reglas no se puede deslizar
illegal.edge: solo se puede deslizar {way} mientras {line} esté vacía
illegal.nothing-to-slide: el tablero está vacío, así que no hay nada que deslizar
illegal.unknown: esa jugada no existe

bad-moves.illegal: "{Cause}."
bad-moves.square: "{Cause}."
bad-moves.in-list: "Jugada {number} ({move}): {cause}."
bad-moves.too-many: La lista supera el límite de {count} jugadas.
bad-moves.unknown: "Jugada {number}: {typed} no es una jugada; usa una casilla (de a1 a c3), una línea que retirar (xa xb xc x1 x2 x3 xu xd) o un deslizamiento (up down left right)."

bad-variant.start: Este enlace pide unas reglas desconocidas, {typed}. Elige las reglas en la lista.
bad-variant.switch: "Este enlace pide unas reglas desconocidas, {typed}: {part} no es una regla. Elige las reglas en la lista."
bad-variant.twice: "Este enlace pide unas reglas desconocidas, {typed}: {part} aparece dos veces. Elige las reglas en la lista."

bad-card.unknown: "{typed} no es una carta; escribe un valor (A, del 2 al 10, T, J, Q, K) y un palo (C tréboles, D diamantes, H corazones, S picas), como 10H, o JK para un comodín."
bad-card.no-suit: "{typed} no tiene palo; escribe un valor (A, del 2 al 10, T, J, Q, K) y un palo (C tréboles, D diamantes, H corazones, S picas), como 10H, o JK para un comodín."

bad-deck.place: la carta {position} (línea {line})
bad-deck.size:
  one: el mazo tiene {count} carta y necesita {needed}
  other: el mazo tiene {count} cartas y necesita {needed}
bad-deck.one-of: "{rank} (una carta)"
bad-deck.more: "{cards} y {count} más"
bad-deck.twice: "{code}, {card}, aparece dos veces: como {first} y como {second}"
bad-deck.extra:
  one: "{place} sobra: en una baraja, {rank} solo aparece {count} vez"
  other: "{place} sobra: en una baraja, {rank} solo aparece {count} veces"
bad-deck.alone: "{Cause}."
bad-deck.and-size: "{Cause}; {size}."
bad-deck.empty: "El mazo está vacío: tiene 0 cartas y necesita {needed}."
bad-deck.large: El mazo supera el límite de {limit} KiB.
bad-deck.not-a-card: "{Place}: {typed} no es una carta; escribe un valor (A, del 2 al 10, T, J, Q, K) y un palo (C tréboles, D diamantes, H corazones, S picas), como 10H, o JK para un comodín, y pon # delante de un título o una nota."
bad-deck.needs-jokers: "{Size} con estas reglas; elige en la lista unas reglas sin comodines."
bad-deck.has-jokers: "{Size} con estas reglas; elige en la lista unas reglas con comodines."
bad-deck.lacks: "{Size}. Lo que falta: {cards}."
bad-deck.stray-joker: "{Place} es un comodín, pero estas reglas no tienen. El mazo tiene {count} cartas y necesita 51 sin comodines, o 54 con reglas con comodines."
bad-deck.whole-pack: "{Size}; quita una figura, como KS (el rey de picas)."
bad-deck.short: "{Size}. Lo que falta: {cards}. Solo puede quedar fuera una figura."
bad-deck.not-court: "Lo que falta en el mazo: {cards}. La carta que queda fuera debe ser una jota, una reina o un rey."

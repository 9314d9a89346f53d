number.under: "<{number}"
number.over: ">{number}"

play.undo: Deshacer
play.restart: Reiniciar
play.try-again: Reintentar
play.hint: Pista
play.show-move: Mostrar
play.result: Resultado
play.solution: Solución
play.thinking: Pensando…
play.loading: Aún se está cargando…
play.close: Cerrar
play.not-stored: Este navegador no guarda tu partida aquí, así que se perderá si recargas.

tries.title: Tus otros intentos
tries.help: Elige un intento para volver a él. El que está ahora en el tablero también se guarda.
tries.result.won:
  one: "Ganado: {count} jugada"
  other: "Ganado: {count} jugadas"
tries.result.lost:
  one: "Perdido: {count} jugada"
  other: "Perdido: {count} jugadas"
tries.result.open:
  one: "Sin terminar: {count} jugada"
  other: "Sin terminar: {count} jugadas"

engine.failed: No se ha podido cargar el juego. Revisa tu conexión y recarga la página.
engine.stopped: Algo ha fallado al calcularlo. Puedes seguir jugando.
engine.missing: >-
  Este navegador no puede ejecutar el juego, porque WebAssembly falta o está desactivado. Aun así, puedes leer las
  guías.

day.not-fetched: No se ha podido cargar el reto. Revisa tu conexión y recarga la página.
day.opens: Este reto se abre el {date}.
day.starts: Los retos diarios empiezan el {date}.
day.ended: Todavía no hay retos posteriores al {date}.
day.none: No hay reto para el {date}.
day.over: El último reto de este tipo fue el {date}.
day.begins: Habrá un reto diario de este tipo a partir del {date}.
day.only-others: Este juego no tiene reto el {date}, pero los demás sí.
day.free-play: Juego libre
day.archive: Archivo

daily.tabs: Nivel
daily.tab: "{Series}, {standing}"
daily.name: "{puzzle} · {date}"
daily.greeting: "{Date}. {goal}"
daily.dated: "{Series}, {date}."
daily.learn: ¿Primera vez? Aprende en un minuto
daily.rules: Cómo se juega
daily.no-such-series: Este día no tiene ningún reto llamado «{series}», así que aquí tienes otro.
daily.unfinished: "La partida de ayer está sin terminar: vuelve a ella"
daily.today: Jugar los retos de hoy
daily.next: "Siguiente: {series}"
level.others: Otros niveles
level.note: "{Rules} · Dificultad {grade} de {count}"

bar.label: Los retos del día
bar.number: n.º {number}
bar.standing.new: por jugar
bar.standing.open: en curso
bar.standing.lost: reintentar
bar.standing.won: ganado
bar.standing.unaided: ganado

midnight.countdown: Nuevos retos en {clock}
midnight.new-day: Ha empezado un nuevo día. Juega sus retos
midnight.dismiss: Ahora no

standing.unaided: ganado sin ayuda
standing.won: ganado
standing.lost: perdido
standing.open: en curso
standing.of-series: "{series} {standing}"

result.title-unaided: ¡Has ganado! ★
result.title-won: ¡Has ganado!
result.title-lost: Esta vez no
result.won: "Ganado: {help}"
result.lost: "Perdido: {help}"
result.summary: "{outcome}. {details}"
result.unaided: al primer intento, sin ayuda
result.solution: con la solución
result.try: intento {count}
result.hints:
  one: "{count} pista"
  other: "{count} pistas"
result.undos:
  one: "{count} jugada deshecha"
  other: "{count} jugadas deshechas"
result.score: sobre 100
result.streak:
  one: "Racha: {count} día"
  other: "Racha: {count} días"
result.more: Más
result.key: Cada ❌ es un intento fallido, y cada 🟩 es un paso de tu victoria.
result.not-stored: Este navegador no ha podido guardar la partida, así que no contará en tus estadísticas.
summary.so-far: Tu día hasta ahora
summary.played: Has jugado el día {number}
summary.won: ¡Día {number} completado!
summary.score: "{score}/100"
summary.more: Sigue jugando
summary.earlier: Días anteriores
streak.to-week:
  one: Falta {count} día para completar la semana.
  other: Faltan {count} días para completar la semana.
streak.weeks:
  one: ¡{count} semana entera sin fallar!
  other: ¡{count} semanas enteras sin fallar!
streak.months:
  one: ¡{count} mes entero sin fallar!
  other: ¡{count} meses enteros sin fallar!
rival.to-beat: ¿Puedes superar este resultado? {outcome}
rival.you: Tú
rival.friend: Tu rival
rival.ahead: ¡Has superado a tu rival!
rival.behind: Esta vez tu rival lo hizo mejor.
rival.level: Es un empate.

keep.warning: Tu racha solo se guarda en este navegador. Safari la borra tras 7 días sin visitas.
keep.move: Haz una copia o trasládala
keep.dismiss: Entendido

share.name: "{site} · {puzzle}"
share.day: "{site} n.º {number} · {date}"
share.puzzle: "{sign} {Puzzle} · {outcome}"
share.series: "{kind} ({series})"
share.scored: "{outcome} · {score}/100"
share.not-played: sin jugar
share.text: Texto para compartir
share.in-words: Palabras, sin emojis
share.with-moves: Enlace a mis jugadas (revela la solución)
share.share: Compartir
share.copied: Copiado. Pégalo en un mensaje.
share.selected: El texto está seleccionado, listo para copiar.

stats.played: Jugados
stats.won: Ganados
stats.unaided: Sin ayuda
stats.streak: Racha
stats.best: Récord
stats.day-streak: Racha diaria
stats.days-won: Días ganados
stats.days-played: Días jugados
stats.scores: Notas de tus victorias
stats.band: "{low}–{high}"
stats.unread:
  one: Esta versión no ha podido leer {count} partida guardada. No se ha borrado nada, y las exportaciones incluyen lo encontrado.
  other: Esta versión no ha podido leer {count} partidas guardadas. No se ha borrado nada, y las exportaciones incluyen lo encontrado.

import.too-big: Ese archivo supera el límite de {megabytes} MB.
import.not-json: Ese archivo está incompleto o no es un historial exportado de este sitio.
import.not-history: Ese archivo no es un historial exportado.
import.newer: Ese historial procede de una versión más reciente de este sitio. Recarga la página e inténtalo de nuevo.
import.damaged: La partida {number} de ese historial está dañada, así que no se ha importado nada.
import.not-stored:
  one: Este navegador no ha guardado {count} partida. Conserva el archivo o el código.
  other: Este navegador no ha guardado {count} partidas. Conserva el archivo o el código.
import.done:
  one: "Se ha leído {count} partida. Nuevas: {added}."
  other: "Se han leído {count} partidas. Nuevas: {added}."
import.changed:
  one: "{read} A {count} partida que ya estaba aquí se le han añadido jugadas, un resultado o ayudas usadas."
  other: "{read} A {count} partidas que ya estaban aquí se les han añadido jugadas, un resultado o ayudas usadas."
import.unchanged: "{read} No ha cambiado nada."

code.none: En ese texto no hay ningún código. Un código empieza por TBT.
code.cut-off: Ese código está cortado, así que no se ha importado nada. Cópialo entero o usa un archivo.
code.damaged: Ese código se ha alterado o cortado por el camino, así que no se ha importado nada. Cópialo de nuevo o usa un archivo.
code.too-long: Ese texto supera el límite de {characters} caracteres.
code.expands: Ese código, descomprimido, supera el límite de {megabytes} MB.

move.nothing: Todavía no hay partidas en este navegador.
move.too-long: Tu historial supera el límite de {characters} caracteres de un enlace. Usa un código o un archivo.
move.text: Texto para copiar
move.copy: Copiar
move.link-help: Abre este enlace en el otro dispositivo. Cualquiera que lo tenga puede leer tus partidas.
move.code-help: Pega este código en la página de estadísticas del otro dispositivo o de la app de la pantalla de inicio.
move.question:
  one: ¿Importar {count} partida?
  other: ¿Importar {count} partidas?
move.caution: Importa solo tu propio historial. Se une a las partidas de este navegador y ya no se puede separar.
move.accept: Importar
move.decline: Cancelar

widget.replay: Ver paso a paso
widget.exercise: Inténtalo
stepper.move: Jugada
stepper.position: "{step} de {last}"
stepper.back: ◀ Atrás
stepper.forward: Siguiente ▶
stepper.play: Reproducir
stepper.pause: Pausa

# The editor’s own puzzles and notes, and what an embargo holds back.
embargo.link: "{link} (disponible el {date})"
daily.note: Nota de la redacción
day.waits: "El reto de la redacción para este día ({series}) aún no se ha publicado."
day.note-waits: La nota de la redacción para este día aún no se ha publicado.
solution.working: Calculando la solución…
solution.undecided: Este dispositivo no ha encontrado la solución dentro de su límite de búsqueda.
solution.by-search: Esta victoria se encontró mirando el orden de todo el mazo.

frame.title: "{page} · {site}"
frame.skip: Saltar al contenido
frame.menu: Menú
frame.site: Sitio
frame.more: Más en este sitio
frame.theme: Claro u oscuro
frame.colophon: El juego 3x3 procede de {source}. Tus partidas se quedan en tu dispositivo. {feed}
frame.feed: Feed
frame.needs-script: Para jugar hace falta JavaScript. Sin él, aún puedes leer las {guides} y todas las soluciones del {archive}.
frame.needs-script.guides: guías
frame.needs-script.archive: archivo
frame.loading: Cargando el reto…
frame.description: >-
  Cada día, un nuevo Solitario en un tablero de 3x3. Todos los repartos se pueden ganar sin mirar el mazo.
frame.starter-description: Un reto nuevo cada día, con guías y soluciones que puedes reproducir.

home.heading: "{site}: {puzzle}"

day.solution: Solución
day.invitation:
  one: "Hay un reto nuevo para el {date}. ¿Puedes resolverlo?"
  other: "Hay {count} retos nuevos para el {date}. ¿Cuántos puedes resolver?"
day.picture: "{day}. {position}"
day.solutions: Soluciones del {date}
day.more: Más de {month}
day.neighbours: Otros días
day.before: ← {date}
day.after: "{date} →"
day.named: "{puzzle} ({series})"
day.solution-title: "Solución: {series}, {date}"

archive.title: Archivo
archive.month-title: "Archivo: {month}"
archive.key: ★ ganado al primer intento y sin ayuda, ✓ ganado, ✕ perdido, ◐ en curso
archive.ends: "Sin JavaScript, el archivo termina el día en que se generó el sitio por última vez. Para llegar a un día posterior, abre el último de aquí: cada día enlaza con el siguiente."
archive.months: Todos los meses

guides.title: Guías
guides.next: "Siguiente: {title}"
guides.stage.start: Aprende el juego
guides.stage.better: Gana más a menudo
guides.stage.expert: Juega como un experto
guides.stage.lines: Domina los juegos de líneas
guides.more: Más lecturas
guides.runs: "Practica:"
guides.practise: "Practica con {count} retos"
guides.none: Todavía no hay ninguna.

offline.title: No se puede acceder a esta página
offline.text: No tienes conexión o el sitio está caído, y esta página no está guardada en tu dispositivo. Recárgala para intentarlo de nuevo. Los juegos que ya has abierto aquí siguen funcionando, con los retos de la semana posterior a tu última visita.
offline.today: Jugar el reto de hoy

missing.title: Página no encontrada
missing.text: No hay nada en esta dirección.

stats-page.title: Tus estadísticas
stats-page.menu: Estadísticas
stats-page.terms: >-
  Gana cualquier reto en su propio día para mantener tu racha diaria. Las partidas del archivo ni alargan ni rompen
  una racha. «Sin ayuda» cuenta las victorias al primer intento, sin pistas, sin deshacer y sin mirar la solución. La
  nota valora tus jugadas, no tu suerte, y el gráfico muestra tu primera victoria en cada reto.
stats-page.transfer: Llévate tu historial
stats-page.transfer-help: "Tus partidas solo se guardan en este navegador, y Safari las borra tras 7 días sin visitas. Crea un enlace para abrirlo en otro dispositivo, o exporta un archivo como copia de seguridad. Si añades este sitio a tu pantalla de inicio, allí empezará vacío: crea un código y pégalo."
stats-page.make-link: Crear un enlace
stats-page.make-code: Crear un código
stats-page.bring: Trae aquí un historial
stats-page.bring-help: Al importar se añaden partidas a las tuyas. No se borra ninguna ni se cuenta ninguna dos veces.
stats-page.code: Pega un código o un enlace
stats-page.read-code: Importar el código
stats-page.export: Exportar un archivo
stats-page.import: Importar un archivo

# The editor’s own puzzles and notes, and what an embargo holds back.
embargo.play: Juega el reto
day.to-others: Juega los demás retos del día
solution.show: Ver la solución
solution.needs-script: Activa JavaScript para ver esta solución.
day.solution-opens: Esta solución se abre el {date}.

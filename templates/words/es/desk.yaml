embargo.link: "{link} (disponible el {date})"
daily.note: Nota de la redacción
day.waits: "El reto de la redacción para este día ({series}) aún no se ha publicado."
day.note-waits: La nota de la redacción para este día aún no se ha publicado.
solution.working: Calculando la solución…
solution.undecided: La búsqueda en este dispositivo agotó su presupuesto antes de encontrar la solución.
solution.by-search: Esta victoria la encontró una búsqueda que ve toda la baraja.

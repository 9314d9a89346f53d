embargo.link: "{link} (disponible el {date})"
daily.note: Nota de la redacción

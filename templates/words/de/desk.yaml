embargo.link: "{link} (ab {date})"
daily.note: Anmerkung der Redaktion

# Sheets and diagrams for paper.
paper.dates: "{first} bis {last}"
paper.answers: Lösungen
paper.heading: "{date} · {Series}"

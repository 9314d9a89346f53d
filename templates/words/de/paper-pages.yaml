# Sheets and diagrams for paper.
paper.dates: "{first} bis {last}"
paper.answers: Lösungen
paper.heading: "{date} · {Series}"
paper.rules: Regeln
paper.booklet.count:
  one: "Ein Rätsel, mit der Lösung am Ende"
  other: "{count} Rätsel von leicht bis schwer, mit Lösungen am Ende"
paper.booklet.grades: Die Schwierigkeit richtet sich danach, wie oft simulierte Spieler die Lösung gefunden haben.
paper.booklet.heading: Nr. {number} · Schwierigkeit {grade} von {grades}
paper.booklet.answer: Nr. {number}

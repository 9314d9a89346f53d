# Sheets and diagrams for paper.
paper.dates: "{first} bis {last}"
paper.answers: Lösungen
paper.heading: "{date} · {Series}"
paper.cards.task: "Lege die Karten in Lesereihenfolge auf je ein freies Feld. Asse zählen 1, Bildkarten 10. {goal}"
paper.cards.picture: "{task} Es kommen der Reihe nach: {cards}."
paper.cards.key: Unter jeder Karte steht ihr Feld und danach jede Linie, die du abräumst.
paper.cards.slides: Du darfst alle Karten zu einer leeren äußeren Reihe oder Spalte schieben.
paper.cards.slides-key: Ein Pfeil heißt schieben.
paper.lines.task: {one: "{Game}. {Side} zieht und gewinnt in {count} Zug.", other: "{Game}. {Side} zieht und gewinnt in {count} Zügen."}
paper.lines.rules.endless: Das Brett hat keinen Rand.
paper.lines.rules.cylinder: Der linke und der rechte Rand sind verbunden.
paper.lines.rules.torus: Gegenüberliegende Ränder sind verbunden.
paper.lines.rules.projective: Gegenüberliegende Ränder sind gespiegelt verbunden.

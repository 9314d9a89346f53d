kind.lines.short: Linienrätsel
kind.lines.today: das Linienrätsel des Tages
kind.lines.that-day: Das Linienrätsel dieses Tages
kind.lines.invitation: Zum Linienrätsel des Tages
kind.lines.title: Linienrätsel für {date}

series.lines: Linien

lines-page.menu: Linien
lines-page.description: >-
  Jeden Tag ein Rätsel aus Tic-Tac-Toe und seinen Verwandten: Finde die Züge, die gegen jede Abwehr gewinnen.
lines-page.feed:
  one: Finde den Sieg in einem Zug, in „{game}“.
  other: Finde den Sieg in höchstens {count} Zügen, in „{game}“.
match-page.title: Ein Linienspiel spielen
match-page.description: Tic-Tac-Toe, Gomoku, Renju, Qubic und mehr, gegen den Computer oder zu zweit, mit Analyse.

lines-page.heading: Finde den Sieg
lines-page.intro: >-
  Jeden Tag gibt es eine angefangene Partie Tic-Tac-Toe oder eines verwandten Spiels, im Lauf der Woche immer schwerer.
  Du hast wenige Züge, um zu gewinnen, und der Computer wehrt sich, so gut er kann.
lines-page.whole-game: Eine ganze Partie spielen
lines-page.any-puzzle: Mehr Linienrätsel
lines-page.seed: Rätselnummer
lines-page.seed-help: Jede ganze Zahl geht. Dieselbe Zahl ergibt immer dasselbe Rätsel.
lines-page.length: Züge bis zum Sieg
lines-page.open: Öffnen
lines-page.keyboard: Mit der Tastatur spielen
lines-page.keys: >-
  Die Pfeile bewegen dich über das Brett, und Eingabe setzt. Bild auf und Bild ab wechseln die Ebene, + und − zoomen. H
  gibt im Rätsel einen Tipp. Wo du das Zeichen wählen darfst, drück X oder O. Fehlen deiner Tastatur diese Buchstaben,
  nimm die Tasten, auf denen sie bei einer US-Tastatur liegen.

game-picker.game: Spiel
game-picker.other: Ein anderes Spiel …
game-picker.parts: Die Bestandteile des Spiels
game-picker.board: Brett
game-picker.board.flat: Flach
game-picker.board.cube: Drei Dimensionen
game-picker.board.hypercube: Vier Dimensionen
game-picker.board.endless: Endlos
game-picker.columns: Spalten
game-picker.rows: Reihen
game-picker.layers: Ebenen
game-picker.length: Wie viele in einer Reihe
game-picker.edges: Ränder
game-picker.edges.flat: Nicht verbunden
game-picker.edges.cylinder: "Zylinder: links trifft rechts"
game-picker.edges.torus: "Torus: Gegenseiten verbunden"
game-picker.edges.projective: "Projektive Ebene: gespiegelt verbunden"
game-picker.rule: Regel
game-picker.rule.plain: Die erste Linie gewinnt

match-page.against: Gegner
match-page.gentle: "Computer: leicht"
match-page.careful: "Computer: mittel"
match-page.strongest: "Computer: schwer"
match-page.friend: Zu zweit an diesem Gerät
match-page.side: Du ziehst
match-page.first: Zuerst
match-page.second: Als Zweites
match-page.start: Los
match-page.paste: Partie kopieren oder einfügen
match-page.record: Die Züge der Partie
match-page.record-help: >-
  Kopier diese Züge, um die Partie aufzuheben, oder füg andere ein, um sie durchzugehen. Bloße Züge wie h8 i9 gelten für
  das oben gewählte Spiel, wenn sie dazu passen. Du kannst auch ein Protokoll aus einem anderen Programm einfügen: SGF,
  PSQ oder PlayOK.
match-page.load: Diese Züge laden
match-page.sgf: Diese Partie für andere Programme (SGF)

lines-answer.try: Dieses Rätsel versuchen
lines-answer.show: Lösung zeigen
lines-answer.to-move.first: Das Spiel ist „{game}“, und {side} ist am Zug.
lines-answer.to-move.second: Das Spiel ist „{game}“, und {side} ist am Zug.
lines-answer.task:
  one: Finde den Sieg in {count} Zug.
  other: Finde den Sieg in höchstens {count} Zügen.
lines-answer.how-known: Woher wissen wir das?
lines-answer.unique: >-
  Ein Programm hat für beide Seiten jeden Zug ausprobiert. Nur ein erster Zug gewinnt in {count} Zügen, und schneller
  geht es nicht.
lines-answer.proved:
  one: Ein Programm hat diesen Sieg in {count} Zug gegen jede Abwehr geprüft. Es kann andere oder schnellere geben.
  other: Ein Programm hat diesen Sieg in {count} Zügen gegen jede Abwehr geprüft. Es kann andere oder schnellere geben.

lines-figure.answer: Die Antwort
lines-figure.game: "{Game}."
lines-figure.marked: "Markiert: {cells}."
lines-figure.marks.x: "Kreuze: {cells}."
lines-figure.marks.o: "Kreise: {cells}."
lines-figure.stones.x: "Schwarz: {cells}."
lines-figure.stones.o: "Weiß: {cells}."

# On paper.
paper.lines.task: {one: "{Game}. {Side} zieht und gewinnt in {count} Zug.", other: "{Game}. {Side} zieht und gewinnt in {count} Zügen."}
paper.lines.rules.endless: Das Brett hat keinen Rand.
paper.lines.rules.cylinder: Der linke und der rechte Rand sind verbunden.
paper.lines.rules.torus: Gegenüberliegende Ränder sind verbunden.
paper.lines.rules.projective: Gegenüberliegende Ränder sind gespiegelt verbunden.

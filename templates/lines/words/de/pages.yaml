kind.lines.short: Linienrätsel
kind.lines.today: das Linienrätsel des Tages
kind.lines.that-day: Das Linienrätsel dieses Tages
kind.lines.invitation: Zum Linienrätsel des Tages
kind.lines.title: Linienrätsel für {date}

series.lines: Linien

lines-page.menu: Linien
lines-page.description: Jeden Tag ein erzwungener Sieg aus der Familie von Tic-Tac-Toe.
lines-page.feed:
  one: Erzwinge den Sieg in einem Zug, in „{game}“.
  other: Erzwinge den Sieg in höchstens {count} Zügen, in „{game}“.
match-page.title: Ein Linienspiel spielen
match-page.description: Tic-Tac-Toe, Gomoku, Renju, Qubic und mehr, gegen den Computer oder zu zweit, mit Analyse.

lines-page.heading: Finde den erzwungenen Sieg
lines-page.intro: Jeden Tag gibt es eine Stellung aus der Familie von Tic-Tac-Toe, im Lauf der Woche immer schwerer. Die Gegenseite wehrt sich, so lange sie kann, und jeder Zug zählt, der noch rechtzeitig gewinnt.
lines-page.whole-game: Eine ganze Partie spielen
lines-page.any-puzzle: Ein beliebiges Rätsel
lines-page.seed: Spielnummer
lines-page.length: Züge bis zum Sieg
lines-page.open: Öffnen
lines-page.keys: "Mit der Tastatur: Die Pfeile bewegen, Eingabe setzt, Bild auf und Bild ab wechseln die Ebene, + und − zoomen, H gibt im Rätsel einen Tipp, und X oder O wählt das Zeichen, wo du die Wahl hast. Bei jeder Belegung gelten auch die Tasten, die auf einer US-Tastatur an dieser Stelle liegen."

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
match-page.gentle: "Computer: sanft"
match-page.careful: "Computer: umsichtig"
match-page.strongest: "Computer: volle Stärke"
match-page.friend: Zu zweit an diesem Gerät
match-page.side: Du ziehst
match-page.first: Zuerst
match-page.second: Danach
match-page.start: Los
match-page.paste: Partie kopieren oder einfügen
match-page.record: Züge wie h8 i9 oder ein Protokoll in SGF, PSQ oder der Form von PlayOK
match-page.record-help: Ein Protokoll bringt sein Spiel selbst mit. Bloße Züge gelten für das oben gewählte Spiel, außer der erste ist dort kein Feld.
match-page.load: Diese Züge laden
match-page.sgf: Diese Partie als SGF

lines-answer.try: Dieses Rätsel versuchen
lines-answer.show: Lösung zeigen
lines-answer.to-move.first: In „{game}“ ist Spieler 1 am Zug.
lines-answer.to-move.second: In „{game}“ ist Spieler 2 am Zug.
lines-answer.unique: "Genau ein erster Zug gewinnt in {count} Zügen, und schneller geht es nicht: Beides ist gegen jeden erlaubten Zug bewiesen."
lines-answer.proved:
  one: Ein Sieg in {count} Zug ist gegen jede erlaubte Verteidigung bewiesen. Es kann andere oder kürzere Siege geben.
  other: Ein Sieg in höchstens {count} Zügen ist gegen jede erlaubte Verteidigung bewiesen. Es kann andere oder kürzere Siege geben.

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

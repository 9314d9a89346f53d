paper.lines.legend: >-
  Auf einem Brett geben die Zahlen die Reihenfolge der Züge an. Die Lösung zeigt eine Verteidigung, und auch gegen
  jede andere kannst du gewinnen.
paper.rule.lines.title: Linienrätsel
paper.rule.lines.text: >-
  Zwei Spieler setzen abwechselnd auf einen freien Platz, und nichts wird bewegt oder geschlagen. Eine Linie läuft
  ohne Lücke waagerecht, senkrecht oder diagonal. „Gewinnt in 3 Zügen“ heißt, dass du spätestens mit deinem dritten
  Zug gewinnst, wie dein Gegner sich auch wehrt. Finde den ersten Zug und wie es weitergeht.
paper.rule.stones.title: Steine
paper.rule.stones.text: >-
  Steine kommen auf die Schnittpunkte des Gitters. Wo das Gitter über den Bildrand hinausläuft, geht auch das Brett
  weiter.
paper.rule.layers.title: Ebenen
paper.rule.layers.text: >-
  Die Ebenen sind übereinander ein einziges Brett, und b2.3 ist das Feld b2 der Ebene 3. Eine Linie liegt in einer
  Ebene oder läuft durch mehrere. Von Feld zu Feld müssen Spalte, Reihe und jede Ebenennummer jeweils gleich bleiben,
  immer um eins steigen oder immer um eins fallen.
paper.rule.fouls.title: Fouls
paper.rule.fouls.text: >-
  Im Renju braucht Schwarz genau fünf. Jeder andere schwarze Stein ist ein Foul und auch zum Blockieren verboten, wenn
  er sechs oder mehr in einer Reihe, zwei Vierer oder zwei Dreier bildet. Einem Vierer fehlt ein Stein zu fünf. Einem
  Dreier fehlt ein erlaubter Stein zu einem Vierer ohne Lücke, der an beiden Enden zu fünf werden kann. Kreuze zeigen
  die Fouls zu Beginn, und spätere Züge können sie ändern. Für Weiß gibt es keine Fouls, und Weiß gewinnt mit fünf
  oder mehr.

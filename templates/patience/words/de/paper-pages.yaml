paper.cards.squares: >-
  Die Felder reichen von a1 links unten bis c3 rechts oben. Eine Linie heißt nach ihren beiden Enden, etwa a1-c3.
paper.rule.placing.title: Karten legen
paper.rule.placing.text: >-
  Die Karten unter dem Raster kommen einzeln, in Lesereihenfolge. Leg jede auf ein freies Feld. Du gewinnst, wenn alle
  Karten abgeräumt sind. Du verlierst, wenn das Raster voll ist oder keine Karte mehr kommt und sich keine Linie
  abräumen lässt.
paper.rule.best-move.title: Der beste Zug
paper.rule.best-move.text: >-
  Die Karten kommen einzeln, jede auf ein freies Feld. Du gewinnst, wenn alle abgeräumt sind. Du verlierst, wenn das
  Raster voll oder der Stapel leer ist und sich keine Linie abräumen lässt. Die nächste Karte liegt unter dem Raster,
  die Reihenfolge der übrigen ist unbekannt. Finde den Zug mit der besten Gewinnchance: ein Feld für diese Karte oder
  eine Linie, die du zuerst abräumst.
paper.rule.clearing.title: Abräumen
paper.rule.clearing.text: >-
  Eine Linie sind drei Karten in einer Reihe, Spalte oder Diagonale. Du darfst sie wegnehmen, wenn ihre Summe ein
  Vielfaches der Zahl ist, die beim Rätsel steht. Asse zählen 1, B, D und K zählen 10. Die Farben spielen keine Rolle.
  Das Abräumen darf warten, während du weitere Karten legst. Kreuzen sich zwei Linien, geht nur eine davon.
paper.rule.no-diagonals.title: Ohne Diagonalen
paper.rule.no-diagonals.text: Steht bei einem Rätsel „Reihen oder Spalten“, zählen die Diagonalen nicht.
paper.rule.full.title: Volles Raster
paper.rule.full.text: >-
  Steht bei einem Rätsel „Füll erst das Raster“, darfst du erst abräumen, wenn das Raster voll ist, und nur, bis du
  die nächste Karte legst. Kommt keine Karte mehr, darfst du es immer.
paper.rule.sliding.title: Schieben
paper.rule.sliding.text: >-
  Wo ein Rätsel es erlaubt, darfst du alle Karten gemeinsam um ein Feld zu einer leeren äußeren Reihe oder Spalte
  schieben.
paper.rule.jokers.title: Joker
paper.rule.jokers.text: Eine Karte mit Stern ist ein Joker und zählt 10.

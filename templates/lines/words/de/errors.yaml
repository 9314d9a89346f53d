lines.error.number: Die Zahl der Züge muss eine ganze Zahl sein, nicht {text}.
lines.error.illegal: "{cause}."
lines.error.over: Die Partie ist schon zu Ende.
lines.error.no-hint: >-
  Es gibt keinen Tipp, denn mit deinen restlichen Zügen wurde kein Sieg gefunden. Versuch es noch einmal von vorn.
lines.error.game: "Das Spiel {game} ist nicht möglich: {cause}."
lines.error.picked: "Dieses Spiel gibt es nicht: {cause}."
lines.error.move: "Zug {number}: {cause}."
lines.error.too-long: Die Züge überschreiten die Grenze von 1 MB.
lines.error.stones: "Fehler in der Stellung: {cause}."
lines.error.stones-turn: Diese Stellung kann nicht durch abwechselndes Ziehen entstanden sein. Gib an, wer am Zug ist.
lines.error.stones-both: Beide Seiten haben schon eine Linie.
lines.error.side: "{text} ist keine Seite; schreib black oder white."
lines.error.too-many: Das Protokoll überschreitet die Grenze von {limit} Zügen und Steinen.
lines.error.not-moves: Hier werden Züge gebraucht, aber das Protokoll enthält Steine, die nicht durch abwechselndes Ziehen entstehen können.
lines.error.record-rules: >-
  Die Regeln des Protokolls, {text}, gehören nicht zu den Linienspielen; lösch sie aus dem Protokoll, um selbst ein
  Spiel zu wählen.
lines.error.record-board: Das Brett des Protokolls ist {text}, aber eine Seite muss 1 bis 20 Felder lang sein.
lines.error.record-shape: "{format} fasst nur Spiele auf einem Rechteck mit festen Zeichen, und {game} gehört nicht dazu."
lines.error.record-size: "{format}: Das Brett des Protokolls ist {text}, das von {game} aber {size}."
lines.error.not-rif: >-
  Das Protokoll ist XML, und das wird nur im Format der RIF gelesen, mit den Zügen der ersten Partie zwischen <move>
  und </move>.
lines.error.number-pairs: >-
  Die Züge sind Zahlenpaare wie in den Eröffnungen des Gomocup und sagen nicht, von wo aus sie zählen; schreib Felder
  wie h8, oder 0:0 auf dem endlosen Brett.
lines.error.psq-move: "PSQ: In Zeile {number} steht {text}, und das ist keine Spalte und Reihe auf dem Brett."
lines.error.sgf-charset: "SGF: Es ist unklar, wo {name} endet. Das passiert, wenn Shift-JIS, Big5 oder GBK in einer anderen Kodierung gelesen wird. Speichere das Protokoll als UTF-8."
lines.error.sgf-go: "SGF: Die Regeln sind {text}, das ist also eine Go-Partie."
lines.error.sgf-point: "SGF: {name} hat in Zug {number} den Wert {text}, der auf diesem Brett nicht lesbar ist."
lines.error.sgf-no-size: >-
  SGF: Das Protokoll nennt keine Größe, daher wurde ein Brett von {size} angenommen, und {text} in Zug {number} liegt
  außerhalb; ergänze die Größe nach dem ersten Semikolon, etwa SZ[19].
lines.error.sgf-value: "SGF: Dem Wert von {name} fehlt die schließende ]."
lines.error.sgf-cut: "SGF: Dem Protokoll fehlt die schließende ); vielleicht ist es abgeschnitten."
lines.error.sgf-game: "SGF: GM ist {text}, das ist also ein anderes Spiel; Gomoku und Renju sind GM[4]."
lines.error.length: Ein Rätsel ist ein Sieg in 2 bis 6 Zügen, nicht in {length}.
lines.error.no-puzzle: "Die Rätselnummer {seed} ergibt in „{game}“ keinen Sieg in {count} Zügen: {cause}."

lines.cause.game-form: schreib BRETT-kN[-RAND][-REGEL], etwa 4x4-k3-torus, oder einen der Namen tictactoe, silverman, qubic, gomoku, gomoku19, renju und connect6
lines.cause.line-length: "{text} ist keine Linienlänge von k1 bis k20"
lines.cause.extra-option: ein Spiel hat höchstens eine Randform und eine Regel, {text} ist also zu viel
lines.cause.unknown-option: "{text} ist weder eine Randform (cylinder, torus, projective) noch eine Regel (wild, maker, swap, most, silverman, exact, renju, connect6)"
lines.cause.wrap: nur bei einem Rechteck lassen sich die Ränder verbinden
lines.cause.must-fill: die Regel „{rule}“ braucht ein Brett, das voll werden kann
lines.cause.renju: Renju braucht ein flaches Rechteck und 5 in einer Reihe
lines.cause.no-line: auf dieses Brett passt keine Linie der Länge {count}
lines.cause.board: "{text} ist kein Brett wie 5x4, 3x3+d2, 4x4x4 oder endless"
lines.cause.side: die Seitenlänge {side} liegt nicht zwischen 1 und 20
lines.cause.board-size: ein Brett darf höchstens 6 Dimensionen und 1296 Felder haben
lines.cause.one-side: ein Brett braucht Breite und Höhe, etwa 3x3
lines.cause.extra-cell: das Zusatzfeld {text} muss rechts oder oben an ein Rechteck grenzen, wie in 3x3+d2
lines.cause.after-result: "{text} steht hinter dem Ergebnis"
lines.cause.over: die Partie ist schon zu Ende
lines.cause.no-cell: dieses Feld liegt außerhalb des Bretts
lines.cause.taken: "{cell} ist schon besetzt"
lines.cause.which-mark: gib das Zeichen an, etwa {cell}=x
lines.cause.wrong-mark: jetzt ist {mark} zu setzen
lines.cause.foul: "{cell} ist für Schwarz verboten: Es entsteht {foul}"
lines.cause.off-board: "{text} liegt außerhalb des Bretts, das von {first} bis {last} reicht"
lines.cause.no-such-mark: "{text} hat kein gültiges Zeichen; schreib =x oder =o"
lines.cause.needs-mark: "{text} braucht ein Zeichen, etwa {cell}=x"
lines.cause.not-a-point: "{text} ist kein Feld; schreib auf dem endlosen Brett Spalte:Reihe, etwa 0:0 oder -3:2, bis zu einer Milliarde in jede Richtung"
lines.cause.not-a-cell: "{text} ist kein Feld; schreib den Buchstaben der Spalte und die Nummer der Reihe, etwa {cell}"
lines.cause.spent: die Suche hat ihre Grenze erreicht; versuch ein kleineres Brett oder einen kürzeren Sieg
lines.cause.too-short: dafür ist das Spiel zu kurz
lines.cause.too-big: mit der Regel „{rule}“ brauchen Rätsel ein endliches Brett mit höchstens 64 Feldern
lines.cause.none-in-games: >-
  in {games} Probepartien kam keiner vor; vielleicht gibt es keinen, versuch also eine andere Zahl von Zügen oder ein
  anderes Brett
lines.cause.none-in-budget: >-
  die Suche hat keinen gefunden; vielleicht gibt es keinen, versuch also eine andere Zahl von Zügen oder ein anderes
  Brett
lines.cause.too-large: das Rätsel ist zu groß, um es in {limit} Zügen zu prüfen

lines.game.tictactoe: Tic-Tac-Toe
lines.game.silverman: Silvermans Spiel
lines.game.qubic: Qubic
lines.game.gomoku: Gomoku
lines.game.gomoku19: Gomoku 19×19
lines.game.renju: Renju
lines.game.connect6: Connect6
lines.title: "{count} in einer Reihe, {board}"
lines.title.ruled: "{game} ({rule})"
lines.title.endless: endloses Brett
lines.title.extra: "{size} mit Zusatzfeld auf {cell}"
lines.title.wrap.cylinder: "{size}-Zylinder"
lines.title.wrap.torus: "{size}-Torus"
lines.title.wrap.projective: projektive Ebene {size}
lines.rule-name.wild: freie Zeichenwahl
lines.rule-name.maker: einer baut, einer blockiert
lines.rule-name.swap: wechselnde Zeichen
lines.rule-name.most: die meisten Linien
lines.rule-name.silverman: Silvermans Regel
lines.rule-name.exact: genaue Länge
lines.rule-name.renju: Renju-Verbote
lines.rule-name.connect6: zwei Steine pro Zug
lines.rules.plain: Wer zuerst eine Linie bildet, gewinnt.
lines.rules.line: "Eine Linie sind {count} in einer Reihe: waagerecht, senkrecht oder diagonal."
lines.rules.layers: Linien dürfen durch die Ebenen laufen.
lines.rules.endless: "Das Brett hat keinen Rand: Zieh daran oder nimm die Pfeile."
lines.rules.cylinder: Eine Linie darf an einer Seite hinaus- und an der anderen hereinlaufen.
lines.rules.torus: Eine Linie darf über jeden Rand hinaus- und gegenüber hereinlaufen.
lines.rules.projective: Eine Linie darf über jeden Rand hinaus- und gegenüber gespiegelt hereinlaufen.
lines.rules.wild: Setz ein beliebiges Zeichen. Wer eine Linie vollendet, gewinnt.
lines.rules.maker: >-
  Beide dürfen jedes Zeichen setzen. {First} gewinnt, sobald eine Linie entsteht, egal durch wen. {Second} gewinnt, wenn
  das Brett ohne Linie voll wird.
lines.rules.swap: >-
  Beide wechseln mit jedem Zug das Zeichen. {First} beginnt mit {x}, {second} mit {o}. Wer eine Linie vollendet,
  gewinnt.
lines.rules.most: Gespielt wird, bis das Brett voll ist. Wer mehr Linien hat, gewinnt.
lines.rules.silverman: >-
  {First} gewinnt, sobald eine der beiden Seiten eine Linie hat. {Second} gewinnt, wenn das Brett ohne Linie voll wird.
lines.rules.exact: Wer zuerst eine Linie bildet, gewinnt, aber eine längere Kette zählt nicht.
lines.rules.renju: >-
  Wer zuerst eine Linie bildet, gewinnt. Schwarz braucht genau fünf und darf nicht auf Punkte mit ✕ setzen.
lines.rules.connect6: Wer zuerst eine Linie bildet, gewinnt. Nach dem ersten Stein besteht jeder Zug aus zwei Steinen.
lines.side.order.first: Spieler 1
lines.side.order.second: Spieler 2
lines.side.stones.first: Schwarz
lines.side.stones.second: Weiß
lines.side.marks.first: X
lines.side.marks.second: O
lines.stone.x: Schwarz
lines.stone.o: Weiß
lines.mark.x: Kreuz
lines.mark.o: Kreis
lines.letter.x: X
lines.letter.o: O
lines.foul.overline: eine Überlänge (sechs oder mehr in einer Reihe)
lines.foul.double-four: ein Doppelvierer
lines.foul.double-three: ein Doppeldreier

lines.aim.plain: Du bist {side}. Bring {count} in eine Reihe.
lines.aim.exact: Du bist {side}. Bring genau {count} in eine Reihe, nicht mehr.
lines.aim.connect6: Du bist {side}. Bring {count} in eine Reihe. Nach dem ersten Stein hat jeder Zug zwei Steine.
lines.aim.most: Du bist {side}. Bilde mehr {count}er-Linien als die Gegenseite, bis das Brett voll ist.
lines.aim.wild: Setz ein beliebiges Zeichen. Vollende selbst {count} gleiche in einer Reihe.
lines.aim.swap: Du setzt {yours}, die Gegenseite {theirs}, dann du {next}. Vollende selbst {count} gleiche in einer Reihe.
lines.aim.maker.first: Setz ein beliebiges Zeichen. Du gewinnst mit {count} gleichen in einer Reihe, egal wer sie vollendet.
lines.aim.maker.second: Setz ein beliebiges Zeichen. Du gewinnst, wenn das Brett ohne {count} gleiche in einer Reihe voll wird.
lines.aim.silverman.first: Du bist {side}. Du gewinnst mit {count} gleichen in einer Reihe, egal wessen Zeichen es sind.
lines.aim.silverman.second: Du bist {side}. Du gewinnst, wenn das Brett ohne {count} gleiche in einer Reihe voll wird, auch ohne deine.
lines.aim.renju.first: Du bist Schwarz. Bring genau {count} in eine Reihe. Punkte mit ✕ sind für dich verboten.
lines.aim.renju.second: Du bist Weiß. Bring {count} in eine Reihe. Punkte mit ✕ sind für Schwarz verboten.
lines.note.score: "Fertige Linien: {first} hat {x}, {second} hat {o}."
lines.note.fouled: Mit diesem Zug entsteht {foul}, und das ist verboten.
lines.note.cannot-block: "Schwarz kann auf {cell} nicht blockieren: {Foul} ist verboten."
lines.note.could-not-block: "Schwarz konnte auf {cell} nicht blockieren: {Foul} ist verboten."

lines.board.label: Brett
lines.board.layer: Ebene {layer}
lines.board.place.x: X setzen
lines.board.place.o: O setzen
lines.board.tap-again: Tipp noch einmal auf {cell}, um dort zu setzen.
lines.board.loose: Tipp auf den ersten, um ihn zurückzunehmen.
lines.board.empty: leer
lines.board.threatened: bedroht
lines.board.just-played: gerade gesetzt
lines.board.foul: "für Schwarz verboten: {foul}"
lines.board.due: Als Nächstes
lines.board.cells: "{Mark}: {cells}."
lines.board.no-cells: "{Mark}: keine."
lines.board.left: Nach links
lines.board.up: Nach oben
lines.board.down: Nach unten
lines.board.right: Nach rechts
lines.board.zoom-out: Verkleinern
lines.board.zoom-in: Vergrößern

lines.turn.placed: "{mark} auf {cell}"
lines.turn.last: "Letzter Zug: {moves}."
lines.turn.next: "{side} ist am Zug."
lines.turn.next-with: "{side} ist am Zug, mit {mark}."
lines.turn.yours: Du bist am Zug, als {side}.
lines.turn.yours-with: Du bist am Zug, mit {mark}.
lines.turn.thinking: Der Computer überlegt …
lines.turn.step: "{step}/{steps}. {side} spielt {move}."
lines.end.draw: Unentschieden.
lines.end.win: "{side} gewinnt."
lines.end.line: "{side} gewinnt mit der Linie {cells}."

lines.match.undo: Zurück
lines.match.restart: Neu
lines.match.resume: Deine offene Partie weiterspielen
lines.match.set-up: Aufbauen
lines.match.analysis: Analyse
lines.match.analysing: Analyse läuft …
lines.match.legend: >-
  G2 heißt: Dieser Zug gewinnt in höchstens 2 Zügen. V2 verliert ebenso schnell, und = führt zum Unentschieden.
lines.match.undecided:
  one: Bei {count} möglichen Zug kennt der Computer den Ausgang nicht.
  other: Bei {count} möglichen Zügen kennt der Computer den Ausgang nicht.
lines.match.no-sgf: Dieses Spiel lässt sich nicht als SGF speichern.
lines.match.in-record: Zug {step} von {last}.
lines.match.side-line: Du probierst nach Zug {step} von {last} andere Züge aus.
lines.match.play-on: Von hier aus gegen den Computer weiterspielen
lines.setup.heading: "Aufbauen: {game}"
lines.setup.help: Tipp auf ein leeres Feld, um es zu besetzen, oder auf ein besetztes, um es zu leeren.
lines.setup.tap-again: Tipp noch einmal auf {cell}, um es zu ändern.
lines.setup.placing: "{mark} setzen"
lines.setup.turn: "{side} am Zug"
lines.setup.clear: Leeren
lines.setup.cancel: Abbruch
lines.setup.done: Fertig
lines.sign.wins: G{count}
lines.sign.loses: V{count}
lines.sign.draws: "="
lines.value.wins:
  one: gewinnt in {count} Zug
  other: gewinnt in höchstens {count} Zügen
lines.value.loses:
  one: verliert in {count} Zug
  other: verliert in höchstens {count} Zügen
lines.value.draws: remis

lines.example.title: So gewinnt man
lines.example.done: Verstanden
lines.example.layers: >-
  Die Ebenen liegen übereinander, und eine Linie darf durch sie hindurchlaufen: gerade oder, wie hier, in jeder Ebene
  einen Schritt versetzt.
lines.example.edge: >-
  Diese läuft über einen Rand hinaus und gegenüber wieder herein. Die blassen Felder zeigen, was hinter dem Rand liegt.
lines.example.mirror: >-
  Diese läuft über einen Rand hinaus und gegenüber gespiegelt wieder herein. Die blassen Felder zeigen, was hinter dem
  Rand liegt.
lines.example.terms: >-
  Einem „Vierer“ fehlt ein Zug zu fünf. Einem „offenen Dreier“ fehlt ein Zug zu einem Vierer, der an beiden Enden offen
  ist.
lines.example.no-line: Dieses Brett ist voll und hat keine Linie, also gewinnt {second}.
lines.example.more-lines: Auf diesem vollen Brett gewinnt {first}.
lines.example.too-long: Diese Kette ist um eins zu lang und gewinnt deshalb nicht.
lines.example.foul: >-
  Schwarz darf nicht zwei offene Dreier auf einmal bilden, wie hier auf ✕, und auch nicht zwei Vierer oder sechs in
  einer Reihe. Für Weiß ist nichts verboten.

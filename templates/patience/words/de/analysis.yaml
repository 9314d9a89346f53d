analysis.rank: Züge bewerten
analysis.rank-here: Züge hier bewerten
analysis.deal: "{Deal}: Zug {move}"
analysis.moves: Bisherige Züge
analysis.moves-help: Ein Feld wie b2 legt die Karte dorthin. Zum Abräumen schreib x und eine Reihe oder Spalte, etwa x1 oder xa, oder xu und xd für die steigende und die fallende Diagonale. Geschoben wird mit up, down, left oder right.
analysis.take-back: Zug zurücknehmen
analysis.table: Dein Tisch
analysis.table-help: "Übertrag dein Raster: Tipp auf ein Feld und wähl die Karte, die dort liegt."
analysis.face-up: Offene Karte
analysis.face-up-unknown: "Offene Karte: noch nicht gewählt"
analysis.choose-face-up: Wähl die offene Karte, um zu sehen, wo sie am besten liegt.
analysis.deck-out: Der Stapel ist leer
analysis.card-on: Karte auf {square}
analysis.empty-square: Leer lassen
analysis.square-chance: "{square} {chance} Chance, leer"
analysis.unseen: "Verdeckt: {count}"
analysis.gone: "Abgeräumte Karten: {count}"
analysis.gone-title: Abgeräumte Karten
analysis.gone-help: Markier jede abgeräumte Karte. Gegen Ende geht es schneller, die verdeckten zu markieren und dann umzukehren.
analysis.card-gone: "{card}, als abgeräumt markiert"
analysis.swap: Auswahl umkehren
analysis.done: Fertig
analysis.none-gone: Falls du schon Karten abgeräumt hast, markier sie. Bis dahin nimmt die Bewertung an, dass noch alle im Spiel sind.
analysis.just-cleared: Ich habe gerade abgeräumt und darf also noch eine Linie abräumen
analysis.start-again: Neu anfangen
analysis.working: Der Trainer rechnet …
analysis.best: "Am besten: {action}. Gewinnchance: {chance}."
analysis.no-win: Von hier aus ist kein Sieg möglich.
analysis.all-exact: Die Chancen sind exakt, wenn jeder weitere Zug der beste ist.
analysis.estimated: Die Chancen sind Schätzungen des Trainers.
analysis.exact: exakt
analysis.estimate: geschätzt
analysis.why-worse: Warum der Zug des Trainers besser ist
analysis.tap-to-play: Tipp auf ein freies Feld, um die offene Karte dorthin zu legen, oder auf eine Karte, um sie zu ändern.
analysis.edit: "Raster aufbauen: Ein Tipp auf ein Feld wählt seine Karte"
analysis.all-tried: Jede Spielweise wurde durchprobiert, und jede verliert.
analysis.play: Spielen
analysis.play-move: "Spielen: {action}"
analysis.perfect: Exakte Chancen berechnen
analysis.searching: Jede Reihenfolge der verdeckten Karten wird durchsucht. Auf einem Handy kann das eine Minute dauern.
analysis.stop: Anhalten
analysis.past-reach: Exakte Chancen lassen sich berechnen, sobald höchstens {most} Karten verdeckt sind. Noch sind es {count}.

bad-table.at.square: auf {square}
bad-table.at.grid: im Raster
bad-table.at.card: als offene Karte
bad-table.at.gone: unter den abgeräumten Karten
bad-table.at.unseen: unter den verdeckten Karten
bad-table.large: Der Text {place} überschreitet die Grenze von {limit} KiB.
bad-table.not-a-card: "{typed} {place} ist keine Karte. Schreib in englischen Kürzeln einen Wert (A, 2 bis 10, T, J für Bube, Q für Dame, K) und eine Farbe (C Kreuz, D Karo, H Herz, S Pik), etwa 10H, oder JK für einen Joker."
bad-table.squares: Das Raster braucht 9 Felder und hat {count}.
bad-table.row: Jede Reihe des Rasters braucht 3 Felder, aber {typed} hat {count}.
bad-table.many-cards: Es liegt eine Karte offen, nicht {count}.
bad-table.twice: "{code} kommt zweimal vor, {places}."
bad-table.extra: "{Place} ist einmal {rank} zu viel: Ein Kartenspiel hat davon {count}."
bad-table.joker: Diese Regeln kennen keine Joker. Nimm den Joker weg oder wähl Regeln mit Jokern.
bad-table.all-courts: Alle 12 Bildkarten sind vergeben, aber im Spiel fehlt ein Bube, eine Dame oder ein König. Wähl die weggelassene Karte ab.
bad-table.unnamed: "Weder abgeräumt noch verdeckt: {cards}."
bad-table.no-card: Keine Karte liegt offen, aber im Stapel wären noch {count}. Wähl die offene Karte oder markier den Rest als abgeräumt.
bad-table.gone-count: Abgeräumt werden immer drei Karten, also kann ihre Zahl nicht {count} sein.
bad-table.gone-sum: Die abgeräumten Karten ergeben {sum}, aber jede Linie ergibt ein Vielfaches von {divisor}.
bad-table.gone-lines: Die abgeräumten Karten lassen sich nicht in Dreiergruppen teilen, die je ein Vielfaches von {divisor} ergeben.
bad-table.not-cleared: "Der letzte Zug kann nicht abgeräumt haben: Nach diesen Regeln wären dann ganze Linien leer und ihre Karten abgeräumt."

table.grid: Raster
table.face-up: "Zu legen: {card}"
table.no-card: Keine Karte zu legen
table.left: noch {number}
table.left-spoken: "Restliche Karten: {count}"
table.square: "{square}, {card}"
table.square-ready: "{square}, {card}, in einer Linie, die sich abräumen lässt"
table.slides: Alle Karten schieben
table.slide: Alle Karten {way} schieben
table.chip.ready: Weg!
table.chip.waiting: warte
table.line.ready: "{Line}: {sum}, bereit zum Abräumen"
table.line.waiting: "{Line}: {sum}, lässt sich abräumen, sobald das Raster voll oder der Stapel leer ist"
table.line.stuck: "{Line}: {sum}, lässt sich nicht abräumen"
table.line.needs: "{Line}: {sum}, braucht {values}"
table.line.one-card: "{Line}: {sum}, eine Karte"
table.line.empty: "{Line}: {sum}, leer"
table.played: "{action}."
table.next: "Nächste Karte: {card}. Noch {count}."
table.cleared: Linie abgeräumt, noch {count}. {prompt}
table.stuck: "{Line} ergibt {sum}, und das ist kein Vielfaches von {divisor}."
table.needs: "{Line} ergibt {sum} und braucht eine Karte mit dem Wert {values}."
table.unseen: Karten im Stapel
table.to-come: Die nächsten Karten

keys.title: Tasten
keys.skip: Zum Raster springen
keys.arrows: Pfeile, dann Eingabe
keys.arrows.does: im Raster bewegen und legen oder abräumen
keys.digits: 1 bis 9
keys.digits.does: "legen wie auf dem Ziffernblock: 1 ist a1, 9 ist c3"
keys.shift: Umschalt und Pfeil
keys.shift.does: schieben
keys.clear: die fertige Linie abräumen; bei mehreren zur nächsten wechseln
keys.undo: Zug zurücknehmen
keys.hint: Tipp

deal.seed: Spiel Nr. {seed}, {rules}
deal.typed: eigener Stapel, {rules}

outs.defined: Ein „Out“ ist eine Karte im Stapel, die eine Linie vervollständigen würde, wenn sie als Nächstes käme.

advice.coach: "{move} Gewinnchance: {chance}."
advice.solver: "{move} Das führt zum Sieg."
advice.with-outs: "{advice} Outs sind Karten, die eine Linie vervollständigen."
advice.unwinnable: Von hier aus gibt es keinen Sieg. Geh zurück und versuch einen anderen Weg.
advice.undecided: Es gibt zu viele Möglichkeiten, um zu sagen, ob du noch gewinnen kannst.

nudge.only-move: Hier gibt es nur einen Zug.
nudge.any-square: Im leeren Raster ohne Diagonalen sind alle Felder gleich gut.
nudge.first-card: Manche Felder liegen auf mehr Linien als andere. Willst du diese Karte in vielen Linien haben?
nudge.clear: Sieh zuerst auf die Summen. Kannst du eine Linie abräumen?
nudge.which-clear: Du kannst mehr als eine Linie abräumen. Sieh dir an, welche Karten jeweils liegen blieben.
nudge.slide: Die Pfeile schieben alle Karten. Stell dir das Raster danach vor.
nudge.hold: Du könntest eine Linie abräumen, aber das kann warten. Such erst ein gutes Feld für {card}.
nudge.complete: "{Card} kann eine Linie vervollständigen. Finde heraus, wo."
nudge.which-complete: "{Card} kann auf {count} Feldern eine Linie vervollständigen. Vergleich, was jeweils bliebe."
nudge.decline: "{Card} kann eine Linie vervollständigen, aber es gibt einen besseren Zug."
nudge.ending: Noch {count} Karten sind zu legen, und jede muss in eine Linie. Überleg, welche zusammengehören.
nudge.must-block: Diese Karte verdirbt auf jedem Feld eine Linie. Wähl die, die du am wenigsten brauchst.
nudge.keep-open: "{Line} wartet auf eine Karte mit dem Wert {values}. Halt sie offen."
nudge.outs:
  one: Such ein Feld, nach dem {count} Karte im Stapel eine Linie vervollständigen würde.
  other: Such ein Feld, nach dem {count} Karten im Stapel eine Linie vervollständigen würden.
nudge.look: Sieh dir {line} an.
nudge.compare: Leg {card} in Gedanken auf jedes freie Feld und sieh, was dessen Linien dann bräuchten.
nudge.partners: Es gibt einen Sieg, bei dem {card}, {first} und {second} eine Linie bilden.

deal-replay.start:
  one: Der Anfang. Es folgt {count} Zug.
  other: Der Anfang. Es folgen {count} Züge.
deal-replay.step.open: "{step}/{last}. {move}"
deal-replay.step.won: "{step}/{last}. {move} Die Partie ist gewonnen."
deal-replay.step.lost: "{step}/{last}. {move} Die Partie ist verloren."

deal-exercise.start: Du bist am Zug.
deal-exercise.right: ✓ Richtig. {move} {why}
deal-exercise.also: ✓ Richtig, denn eine fertige Linie geht vor. {move} Versuch jetzt, die meisten Outs zu finden, ohne eine zu vervollständigen.
deal-exercise.went-on: "{move} {prompt}"
deal-exercise.no-card: Diese Übung hat keine weiteren Karten. Drück „Noch mal“ für eine andere Antwort.
deal-exercise.wrong: "✕ {move} Es geht besser."
deal-exercise.again: Noch mal

review.title: Rückblick
review.working: Der Trainer geht deine Partie durch …
review.chance: Deine Gewinnchance
review.chart: "Gewinnchance: {first} am Anfang, am niedrigsten mit {lowest} nach Zug {move} von {last}."
review.chart-start: Anfang
review.chart-end: Zug {move}
review.sound: Gute Züge
review.score: Wertung
review.luck: Glück
review.scoring: >-
  Die Wertung misst deine Züge an dem, was du sehen konntest. Glück spielt also keine Rolle. Der Trainer, unser
  Computerspieler, erreicht 100, zufällige Züge etwa 20. Ein guter Zug senkt deine Gewinnchance um weniger als einen
  Prozentpunkt.
review.face-up: Mit offenem Stapel gibt es keine Wertung. Der Trainer beurteilt hier jeden Zug, als wäre die Reihenfolge verdeckt.
review.terms: >-
  Nach Schätzung des Trainers lag deine Chance am Anfang bei {chance}. Deine Züge haben sie um insgesamt {cost}
  Prozentpunkte gesenkt. Glück ist, wie weit die Karten sie gehoben oder gesenkt haben.
review.costliest: Die teuersten Züge
review.none-costly: Keiner deiner Züge hat deine Chance auch nur um einen Prozentpunkt gesenkt.
review.costly: "{rank}. Zug {move} kostete {points} Punkte"
review.yours: "Du: {chance}"
review.coach: "Trainer: {chance}"
review.then: "Dann: {action}."
review.at-best: "Dann bestenfalls: {action}."
review.play-on: Von hier weiterspielen
review.hindsight: Im Nachhinein
review.searching: Suche läuft …
review.always-winnable: Das Spiel war jederzeit zu gewinnen, und du hast es gewonnen.
review.never-winnable: Dieses Spiel lässt sich nicht gewinnen, selbst bei bekanntem Stapel.
review.winnable: Bei bekanntem Stapel war das Spiel vor Zug {move} noch zu gewinnen. {later}
review.winnable-holding: Bei bekanntem Stapel war das Spiel vor Zug {move} noch zu gewinnen, als {card} offen lag. {later}
review.then-lost: Nach diesem Zug konnte niemand mehr gewinnen.
review.then-undecided: Nach diesem Zug gibt es zu viele Möglichkeiten, um es zu sagen.

verdicts.title: Welche Varianten gehen auf?
verdicts.working: Wird gelöst …
verdicts.rules: Regeln
verdicts.known: Wenn du die Reihenfolge kennst
verdicts.is.winnable: ✓ Geht auf
verdicts.is.unwinnable: ✕ Geht nicht auf
verdicts.is.undecided: "? Ungeklärt"
verdicts.pack.plain: Ohne Joker
verdicts.pack.jokers: Mit Jokern
verdicts.seed: Spielnummer {seed} ergibt eine Mischung ohne Joker und eine andere mit Jokern.
verdicts.total: Diese Mischung geht in {won} von {count} Varianten auf.
verdicts.total-undecided: "Diese Mischung geht in {won} von {count} Varianten auf; ungeklärt: {undecided}."

free.working: Ein Spiel wird gesucht, das der Trainer gewinnt …
free.unfinished: Deine offenen Partien
free.resume: {one: "{game}, nach {count} Zug", other: "{game}, nach {count} Zügen"}
free.none-won: Der Trainer hat {count} Spiele versucht und keines gewonnen. Drück „Geben“, um weiterzusuchen.

tutorial.step.1: Jede Karte darf auf jedes freie Feld. Tipp auf das markierte Feld a1, um die 7 zu legen.
tutorial.step.2: Leg die 3 daneben, auf b1.
tutorial.step.3: Die Reihe ergibt 10. Auch ein König zählt 10. Leg ihn auf c1.
tutorial.step.4: Drei Karten mit der Summe 5, 10, 15, 20, 25 oder 30 dürfen weg. Tipp auf „Weg!“
tutorial.step.5: Drei Felder sind wieder frei. Leg die 4 auf a1.
tutorial.step.6: Leg die 9 auf b1.
tutorial.step.7: "Die kleinen Karten neben der Reihe zeigen: Sie braucht eine 2 oder 7. Leg die 6 also auf a2."
tutorial.step.8: Da ist die 2. Mach Reihe 1 fertig, auf c1.
tutorial.step.9: Das ergibt 15. Räum Reihe 1 ab.
tutorial.step.10: >-
  Auf der Stufe „Leicht“ darfst du alle Karten zu einem freien Rand schieben. Tipp auf den Pfeil nach unten.
tutorial.step.11: Auch Diagonalen zählen. Leg die 8 auf b2.
tutorial.step.12: Ein Ass zählt 1. Leg es auf c3.
tutorial.step.13: Die Diagonale ergibt 15. Tipp links unten auf „Weg!“
tutorial.progress: Schritt {step} von {count}
tutorial.wrong: Nicht dort. {lesson}
tutorial.over: Das ist schon alles
tutorial.won: Gewonnen! Eine echte Partie hat 51 Karten und ist verloren, wenn das Raster voll ist und nichts aufgeht.
tutorial.skip: Einführung überspringen
tutorial.back: Zu deinem Spiel
tutorial.onward: Zur Patience des Tages

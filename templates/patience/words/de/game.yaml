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
table.unseen: Verdeckte Karten nach Wert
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

deal.seed: Nr. {seed}, {rules}
deal.typed: eigener Stapel, {rules}

outs.defined: Outs sind die verdeckten Karten, die eine Linie vervollständigen würden, wenn sie als Nächstes kämen.

advice.coach: "{move} Chance: {chance}."
advice.solver: "{move} Das führt zum Sieg."
advice.with-outs: "{advice} Outs sind Karten, die eine Linie vervollständigen."
advice.unwinnable: Von hier aus gibt es keinen Sieg. Geh zurück und versuch einen anderen Weg.
advice.undecided: "Ungeklärt: Das Suchbudget ist aufgebraucht."

nudge.only-move: Hier gibt es nur einen Zug.
nudge.any-square: Im leeren Raster ohne Diagonalen sind alle Felder gleich gut.
nudge.first-card: Zähl die Linien durch jedes Feld und überleg, welche Karten die meisten haben sollten.
nudge.clear: Prüf zuerst die Summen.
nudge.which-clear: Mehr als eine Linie kann weg. Sieh dir an, welche Karten jeweils liegen blieben.
nudge.slide: Die Karten müssen nicht bleiben, wo sie sind. Stell sie dir verschoben vor.
nudge.hold: Eine Linie kann weg, muss aber noch nicht. Such erst eine Verwendung für {card}.
nudge.complete: "{Card} kann eine Linie vervollständigen. Finde heraus, wo."
nudge.which-complete: "{Card} kann auf {count} Feldern eine Linie vervollständigen. Vergleich, was jeweils bliebe."
nudge.decline: "{Card} kann eine Linie vervollständigen, aber schau erst weiter."
nudge.ending: Noch {count} Karten sind zu legen, und jede muss in eine Linie. Überleg, welche zusammengehören.
nudge.must-block: Jedes freie Feld blockiert eine Linie. Gib auf, was dir am wenigsten fehlen wird.
nudge.keep-open: "{Line} wartet auf eine Karte mit dem Wert {values}. Halt sie offen."
nudge.outs:
  one: "Such ein Feld, das {count} Out lässt: eine verdeckte Karte, die eine Linie vervollständigt."
  other: "Such ein Feld, das {count} Outs lässt: verdeckte Karten, die eine Linie vervollständigen."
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
review.sound: Solide Züge
review.score: Wertung
review.luck: Glück
review.scoring: Die Wertung misst deine Züge an dem, was du sehen konntest, egal wie die Karten fielen. Der Trainer erreicht 100, blindes Raten etwa 20. Ein solider Zug kostet weniger als einen Prozentpunkt der Chance.
review.face-up: Mit offenem Stapel gibt es keine Wertung. Der Trainer beurteilt hier jeden Zug, als wäre die Reihenfolge verdeckt.
review.terms: Nach Schätzung des Trainers hast du bei {chance} begonnen. Deine Entscheidungen haben insgesamt {cost} Punkte gekostet. Glück sind die Punkte, die dir die Karten gaben oder nahmen.
review.costliest: Die teuersten Züge
review.none-costly: Keiner deiner Züge hat auch nur einen Punkt gekostet.
review.costly: "{rank}. Zug {move}: {points} Punkte"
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
review.then-lost: Nach diesem Zug gab es keinen Sieg mehr.
review.then-undecided: "Spätere Stellungen sind ungeklärt: Das Suchbudget ist aufgebraucht."

verdicts.title: Welche Varianten gehen auf?
verdicts.working: Wird gelöst …
verdicts.rules: Regeln
verdicts.known: Bei bekanntem Stapel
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
free.none-won: Der Trainer hat keines von {count} Spielen gewonnen. Versuch es noch einmal.

tutorial.step.1: Eine Karte darf auf jedes freie Feld. Tipp auf a1, um die 7 zu legen.
tutorial.step.2: Leg die 3 daneben, auf b1.
tutorial.step.3: "Reihe 1 ergibt 10. Auch ein König zählt 10: Leg ihn auf c1."
tutorial.step.4: 20 ist ein Vielfaches von fünf. Tipp neben Reihe 1 auf „Weg!“
tutorial.step.5: Drei Felder sind wieder frei. Leg die 4 auf a1.
tutorial.step.6: Leg die 9 auf b1.
tutorial.step.7: Reihe 1 braucht eine 2 oder eine 7. Die 6 würde sie verderben, nimm also a2.
tutorial.step.8: Da ist die 2. Mach Reihe 1 fertig, auf c1.
tutorial.step.9: Das ergibt 15. Räum Reihe 1 ab.
tutorial.step.10: In „Leicht“ darfst du zu einem freien Rand schieben. Tipp auf den Pfeil nach unten.
tutorial.step.11: Auch Diagonalen zählen. Leg die 8 auf b2.
tutorial.step.12: Ein Ass zählt 1. Leg es auf c3.
tutorial.step.13: Räum die steigende Diagonale ab, mit dem Knopf links unten.
tutorial.progress: Schritt {step} von {count}
tutorial.wrong: Nicht dort. {lesson}
tutorial.over: Das ist schon alles
tutorial.won: Gewonnen! Eine echte Partie hat 51 Karten und ist verloren, wenn das Raster voll ist und nichts aufgeht.
tutorial.skip: Einführung überspringen
tutorial.back: Zu deinem Spiel
tutorial.onward: Zur Patience des Tages

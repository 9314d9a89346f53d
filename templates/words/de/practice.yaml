practice.open: Üben
practice.go-on: Weiter üben
practice.next: Weiter
practice.kinds: Übungsarten mit deiner Spielstärke
practice.unsettled: "{rating}?"
practice.choose-theme: Ein Thema wählen
practice.all-themes: Alle Themen
practice.guide: Zur Anleitung
practice.shown: Das ist die Lösung. Du kannst neu beginnen und sie selbst spielen.
practice.why: Warum
practice.puzzle-rating: "Schwierigkeit dieses Rätsels: {rating}"
practice.not-stored: >-
  Dieser Browser kann deine Übungen nicht speichern. Sie gehen verloren, wenn du die Seite verlässt.
practice.unknown.theme: Ein Thema „{name}“ gibt es hier nicht, deshalb siehst du andere Rätsel.
practice.unknown.kind: Eine Übungsart „{name}“ gibt es hier nicht, deshalb siehst du eine andere.
practice.unknown.run: >-
  Eine Runde hat 1 bis {most} Rätsel. Der Link verlangt etwas anderes, deshalb hat diese kein Ende.
practice.label.fresh: Ein neues Rätsel für deine Spielstärke
practice.label.again: Dieses Rätsel kennst du schon
practice.label.missed: Ein Rätsel, das du nicht geschafft hast
practice.label.own: Hier hast du in einer Partie falsch gespielt
practice.outcome.solved: ✓ Gelöst!
practice.outcome.failed: ✕ Nicht gelöst.
practice.outcome.helped: Mit Tipp.
practice.effect.rated: "Spielstärke: {rating} ({change})"
practice.effect.unrated: Deine Spielstärke bleibt gleich.
practice.effect.returns: Es kommt am {date} wieder.
practice.effect.learnt: Zum zweiten Mal, damit ist es erledigt.
practice.run.place: Rätsel {number} von {count}
practice.run.solved: Du hast {solved} von {count} gelöst
practice.run.rating: Deine Spielstärke bei „{kind}“ ist jetzt {rating}.
practice.run.missed: Was du nicht oder nur mit Tipp geschafft hast, kommt morgen unter „Fehler“ wieder.
practice.run.back: Zurück zur Anleitung
practice.run.again: Noch eine Runde
practice.mistakes.tab: Fehler
practice.mistakes.due: "{count} heute"
practice.mistakes.later: "{count} später"
practice.mistakes.title: Deine Fehler
practice.mistakes.none: Es gibt keine Fehler zu wiederholen.
practice.mistakes.waiting:
  one: "Das war alles für heute. {count} Fehler kommt am {date} wieder."
  other: "Das war alles für heute. {count} Fehler warten noch, und der nächste kommt am {date} wieder."
practice.mistakes.about: >-
  Hier sammeln sich die Rätsel, die du nicht schaffst, und die teuren Züge aus deinen eigenen Partien. Sie kommen
  wieder, bis du sie zweimal gelöst hast, nach dem ersten Erfolg mit längerer Pause. Eine Lösung vor dem fälligen Tag
  zählt nicht.
practice.mistakes.skipped: Übersprungene versuchen
practice.mistakes.early: Trotzdem jetzt versuchen
practice.stats.title: Üben
practice.stats.none: Löse ein paar kurze Rätsel, dann erscheint hier deine Spielstärke.
practice.stats.rating: Spielstärke
practice.stats.tried: Versucht
practice.stats.solved: Auf Anhieb gelöst
practice.stats.trend: Deine Spielstärke vom ersten bis zum letzten Rätsel
practice.stats.too-few: >-
  Deine stärksten und schwächsten Themen erscheinen, sobald du {count} Rätsel eines Themas versucht hast.
practice.stats.strongest: Deine stärksten Themen
practice.stats.weakest: Deine schwächsten Themen
practice.stats.share: Du hast {solved} der letzten {count} gelöst.
practice.stats.train: Dieses Thema üben
practice.stats.mistakes: Deine Fehler ({count})
stats.score-trend: Dein Schnitt aus je {count} Siegen, vom ersten bis zum letzten
stats.trend-spoken: Von {first} auf {last}
practice.import.results:
  one: "{count} Übungsergebnis"
  other: "{count} Übungsergebnisse"
practice.import.question:
  one: "{count} Partie und {results} importieren?"
  other: "{count} Partien und {results} importieren?"
practice.import.done: "Gelesene Übungsergebnisse: {count}. Davon neu: {added}."
practice.import.not-stored: >-
  Dieser Browser hat die Übungsergebnisse nicht gespeichert. Bewahre die Datei oder den Code auf.
practice.import.damaged: Übungsergebnis {number} in diesem Verlauf ist beschädigt, deshalb wurde nichts importiert.

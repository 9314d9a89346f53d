kind.patience.play: Patience spielen

deal.count: Zählen
deal.invitation: Tipp auf ein Feld
deal.rules.place: Leg jede Karte auf ein freies Feld. Ist das Raster voll und keine Linie geht auf, verlierst du.
deal.rules.values: Ein Ass zählt 1. Bube, Dame, König und Joker zählen 10.
deal.rules.clear: Leuchtet eine Dreierlinie auf, tipp auf ihre Summe, um sie abzuräumen.
deal.review: Rückblick
deal.about: "{Series}, {date}. Simulierte Schwierigkeit: {difficulty} von 100."
deal.cleared:
  one: "{cleared} von {count} Linie abgeräumt."
  other: "{cleared} von {count} Linien abgeräumt."
deal.escaped:
  one: "{count} Rettung aus vollem Raster."
  other: "{count} Rettungen aus vollem Raster."
deal.never-full: Das Raster war nie voll.
deal.emoji-key: "Jedes Zeichen ist eine abgeräumte Linie: 🟩 bei bis zu 6 liegenden Karten, 🟡 bei 7 oder 8, 🔥 bei allen 9."

any-deal.face-up: "{deal}, offen"
any-deal.new: Neues Spiel
any-deal.play: Dieses Spiel spielen
any-deal.shared: "Eine geteilte Partie: {deal}"
any-deal.solving: Wird gelöst …
any-deal.fair-win: Der Sieg des Trainers, der immer nur eine Karte sah
any-deal.hindsight-win: "Ein Sieg nur bei bekanntem Stapel: Der Trainer hat dieses Spiel verloren"
any-deal.unwinnable: Dieses Spiel lässt sich mit diesen Regeln nicht gewinnen, selbst wenn der ganze Stapel bekannt ist.
any-deal.why.opening: Keine Zugfolge kommt über Karte {number} ({card}) hinaus. Keine drei der ersten neun Karten ergeben ein Vielfaches von {divisor}. Das Raster wird also voll, ohne dass sich etwas abräumen lässt.
any-deal.why.sums: Keine Zugfolge kommt über Karte {number} ({card}) hinaus. Spätestens dort wäre das Raster auch dann blockiert, wenn beliebige drei Karten mit einem Vielfachen von {divisor} weg dürften, egal wo sie liegen.
any-deal.why.squares: Keine Zugfolge kommt über Karte {number} ({card}) hinaus. Die Summen ließen es zu, aber die Karten lassen sich nicht in Linien bringen, bevor das Raster voll ist.
any-deal.why.ending: Alle Karten lassen sich legen, aber keine Zugfolge räumt die letzten ab.
any-deal.undecided: "Ungeklärt: Das Suchbudget war aufgebraucht, bevor ein Sieg gefunden oder ausgeschlossen war."
deal.about-screened: "{Series}, {date}. Simulierte Schwierigkeit: {difficulty} von 100. Wer gut spielt, kann hier gewinnen: Vor der Auswahl hat ein solider simulierter Spieler dieses Spiel {count}-mal in Folge gewonnen."

deal-solution.moves: Zug für Zug
deal-solution.notation: In Notation
card.joker-short: Jkr

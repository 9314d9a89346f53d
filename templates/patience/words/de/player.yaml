kind.patience.play: Patience spielen

deal.count: Karten zählen
deal.invitation: Tipp auf ein Feld
deal.rules.place: Leg jede Karte auf ein freies Feld. Ist das Raster voll und keine Linie geht auf, verlierst du.
deal.rules.values: Ein Ass zählt 1. Bube, Dame, König und Joker zählen 10.
deal.rules.clear: Leuchtet eine Dreierlinie auf, tipp auf ihre Summe, um sie abzuräumen.
deal.review: Rückblick
deal.how-chosen: Wie dieses Spiel gewählt wurde
deal.about: >-
  {Series}, {date}. Um dieses Spiel einzustufen, hat ein Programm, das alltägliche Fehler macht, es viele Male
  gespielt. Es verlor {difficulty} von 100 Partien.
deal.cleared:
  one: "{cleared} von {count} Linie abgeräumt."
  other: "{cleared} von {count} Linien abgeräumt."
deal.escaped:
  one: Das Raster war {count}-mal voll, und du hast dich befreit.
  other: Das Raster war {count}-mal voll, und du hast dich jedes Mal befreit.
deal.never-full: Das Raster war nie voll.
deal.emoji-key: >-
  Jedes Zeichen ist eine Linie. Es zeigt, wie voll das Raster beim Abräumen war: 🟩 bis zu 6 Karten, 🟡 7 oder 8, 🔥 alle
  9. Bei ❌ ging es nicht weiter, und ⬜ ist eine Linie, die du nicht erreicht hast.

any-deal.face-up: "{deal}, offen"
any-deal.new: Neues Spiel
any-deal.play: Dieses Spiel spielen
any-deal.shared: "Eine geteilte Partie: {deal}"
any-deal.solving: Wird gelöst …
any-deal.fair-win: So gewann der Trainer, der immer nur eine Karte sah
any-deal.hindsight-win: Der Trainer hat verloren. Dieser Sieg nutzt die Reihenfolge der Karten.
any-deal.unwinnable: Dieses Spiel lässt sich mit diesen Regeln nicht gewinnen, selbst wenn der ganze Stapel bekannt ist.
any-deal.why.opening: Keine Zugfolge kommt über Karte {number} ({card}) hinaus. Keine drei der ersten neun Karten ergeben ein Vielfaches von {divisor}. Das Raster wird also voll, ohne dass sich etwas abräumen lässt.
any-deal.why.sums: Keine Zugfolge kommt über Karte {number} ({card}) hinaus. Spätestens dort wäre das Raster auch dann blockiert, wenn beliebige drei Karten mit einem Vielfachen von {divisor} weg dürften, egal wo sie liegen.
any-deal.why.squares: Keine Zugfolge kommt über Karte {number} ({card}) hinaus. Die Summen ließen es zu, aber die Karten lassen sich nicht in Linien bringen, bevor das Raster voll ist.
any-deal.why.ending: Alle Karten lassen sich legen, aber keine Zugfolge räumt die letzten ab.
any-deal.undecided: "Ungeklärt: Es gibt zu viele Möglichkeiten, um einen Sieg zu finden oder auszuschließen."
deal.about-screened: >-
  {Series}, {date}. Wer gut spielt, kann hier gewinnen: Ein gutes Programm, das nur sieht, was du siehst, hat
  {count}-mal in Folge gewonnen. Ein anderes, das alltägliche Fehler macht, verlor {difficulty} von 100 Partien.
  Daraus ergibt sich die Schwierigkeit.

deal-solution.moves: Zug für Zug
deal-solution.notation: Die Züge in Kurzform
card.joker-short: Jkr

find-move.goal: Finde den besten Zug. Die kleinen Zahlen zeigen, welche Karten noch im Stapel sind.
find-move.rules: >-
  Mach einen Zug: Tippe auf ein freies Feld oder auf die Summe einer Linie, die sich abräumen lässt. Er ist richtig,
  wenn seine Gewinnchance höchstens einen Prozentpunkt unter der des besten Zuges liegt.
find-move.right: Das ist der Zug. Mit perfektem Spiel gewinnst du von hier {chance} der Partien.
find-move.wrong: "Am besten: {action}. Das gewinnt bei perfektem Spiel {best} der Partien, dein Zug {chance}."
find-move.right-by-coach: Das ist der Zug. Der Trainer schätzt deine Gewinnchance auf {chance}.
find-move.wrong-by-coach: >-
  Am besten: {action}. Der Trainer schätzt die Chance damit auf {best}, mit deinem Zug auf {chance}.
find-move.suppose: Angenommen, du hättest den naheliegenden Zug gemacht und der Trainer den richtigen.
find-move.as-played: Hier ist der Zug aus deiner Partie. Der Trainer macht den richtigen.
review.queued:
  one: "{count} dieser Züge steht jetzt bei deinen Fehlern, damit du ihn noch einmal versuchen kannst."
  other: "{count} dieser Züge stehen jetzt bei deinen Fehlern, damit du sie noch einmal versuchen kannst."
review.practise: Deine Fehler üben

kind.endgame.play: Endspiel spielen

endgame.heading:
  one: "Endspiel: die letzte Karte"
  other: "Endspiel: die letzten {count} Karten"
endgame.goal: "{goal} Nur ein Weg gewinnt."
endgame.about: "{Series}, {date}. Alle restlichen Karten liegen offen, Glück spielt also keine Rolle."
endgame.by-seed: Endspiel · Spiel Nr. {seed}
endgame.making: Das Endspiel wird aufgebaut …
endgame.play: Dieses Endspiel spielen
endgame.on-track: ✓ Du kannst noch gewinnen. {prompt}
endgame.solved: ✓ Gelöst. Alle Karten sind abgeräumt.
endgame.miss: ✕ {why}
endgame.found:
  one: Den einzigen Weg für {count} Karte gefunden.
  other: Den einzigen Weg für {count} Karten gefunden.
endgame.missed:
  one: Den Weg für {count} Karte nicht gefunden.
  other: Den Weg für {count} Karten nicht gefunden.

endgame.fails.jammed: "Das Raster ist voll und keine Linie geht auf: Für {card} ist kein Platz."
endgame.fails.no-place: Wie du auch weiterspielst, das Raster wird voll, ohne dass eine Linie aufgeht, und für {card} ist kein Platz.
endgame.fails.stranded: "{Card} auf {square} lässt sich nie mehr abräumen. {why}"
endgame.fails.no-line: "{Card} lässt sich auf keinem Feld mehr abräumen. {why}"
endgame.fails.left-over:
  one: Wie du auch weiterspielst, mindestens {count} Karte bleibt übrig.
  other: Wie du auch weiterspielst, mindestens {count} Karten bleiben übrig.
endgame.alone.no-pair: Keine zwei der übrigen Karten ergeben damit ein Vielfaches von {divisor}.
endgame.alone.placed: Dazu braucht es zwei Karten mit den Werten {pairs}, und kein solches Paar kommt noch gemeinsam in {lines}.
endgame.alone.to-come: Dazu braucht es zwei Karten mit den Werten {pairs}, und kein solches Paar kommt noch mit in dieselbe Linie.

endgame.scoring.rule: Ein gelöstes Endspiel bringt 100 Punkte. Jeder Tipp kostet {hint}, jede Rücknahme und jeder neue Versuch {miss}.
endgame.scoring.lost: "{rule} Dein nächster Versuch kann noch {score} bringen."
endgame.scoring.solution: Dieses Endspiel bringt keine Punkte, weil du die Lösung gesehen hast.

endgame.step.sound: "{action}. Ein Sieg ist noch möglich."
endgame.step.fails: "{action}. {why}"

endgame.nudge.clear: Schaff Platz, bevor du die nächste Karte legst.
endgame.nudge.partner: "{Card} und {partner} werden in derselben Linie abgeräumt."
endgame.step.clear: Räum {line} ab, die Summe ist {sum}.
endgame.step.completes: "{Card} kommt auf {square} und vervollständigt {line} mit {first} und {second}."
endgame.step.waits: "{Card} kommt auf {square} und bildet später {line} mit {first} und {second}."

endgame.bad-cards: Ein Endspiel hat {fewest} bis {most} restliche Karten, nicht {typed}.
endgame.bad-slides: Mit Schieben gibt es keine Endspiele, denn derselbe Sieg ginge dann auch über andere Felder.
endgame.none:
  one: Für diese Spielnummer wurde kein Endspiel mit {count} Karte gefunden.
  other: Für diese Spielnummer wurde kein Endspiel mit {count} Karten gefunden.
endgame.none-at-all: Für diese Spielnummer wurde kein Endspiel gefunden.
endgame.next-seed: Spiel Nr. {seed} versuchen
endgame.rule.place: Leg die Karten in der gezeigten Reihenfolge, jede auf ein freies Feld.
endgame.rule.values: Ein Ass zählt 1. Bube, Dame und König zählen 10.

endgame-answer.idea: "Es gilt zu erkennen, welche Karten zusammen abgeräumt werden und in welcher Reihenfolge:"
endgame-answer.moves: "Der Gewinnweg:"
endgame.trio: "{Line}: {first}, {second} und {third} ergeben {sum}."
endgame.trap.first: Verlockend ist als erster Zug „{action}“, doch er verliert. {why}
endgame.trap.later: Nach dem richtigen Anfang, {moves}, ist „{action}“ verlockend, verliert aber. {why}

kind.endgame.play: Endspiel spielen

endgame.heading:
  one: "Endspiel: die letzte Karte"
  other: "Endspiel: die letzten {count} Karten"
endgame.goal: "{goal} Nur ein Weg gewinnt."
endgame.about: "{Series}, {date}. Alle restlichen Karten liegen offen, Glück spielt also keine Rolle."
endgame.by-seed: Endspiel · Nr. {seed}
endgame.making: Das Endspiel wird erstellt und bewiesen …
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
endgame.fails.no-place: Wie du auch weiterspielst, das Raster läuft voll, und für {card} ist kein Platz.
endgame.fails.stranded: Wie du auch weiterspielst, {card} auf {square} lässt sich nie abräumen.
endgame.fails.no-line: Wie du auch weiterspielst, {card} lässt sich auf keinem Feld abräumen.
endgame.fails.left-over:
  one: Wie du auch weiterspielst, mindestens {count} Karte bleibt übrig.
  other: Wie du auch weiterspielst, mindestens {count} Karten bleiben übrig.

endgame.nudge.clear: Schaff Platz, bevor du die nächste Karte legst.
endgame.nudge.partner: "{Card} und {partner} gehen in derselben Linie."
endgame.step.clear: Räum {line} ab, die Summe ist {sum}.
endgame.step.completes: "{Card} kommt auf {square} und vervollständigt {line} mit {first} und {second}."
endgame.step.waits: "{Card} kommt auf {square} und bildet später {line} mit {first} und {second}."

endgame.bad-cards: Ein Endspiel hat {fewest} bis {most} restliche Karten, nicht {typed}.
endgame.bad-slides: Mit Schieben gibt es keine Endspiele, denn derselbe Sieg ginge dann auch über andere Felder.
endgame.none:
  one: Für diese Spielnummer wurde kein Endspiel mit {count} Karte gefunden.
  other: Für diese Spielnummer wurde kein Endspiel mit {count} Karten gefunden.
endgame.none-at-all: Für diese Spielnummer wurde kein Endspiel gefunden.
endgame.next-seed: Nr. {seed} versuchen
endgame.rule.place: Leg die Karten in der gezeigten Reihenfolge, jede auf ein freies Feld.
endgame.rule.values: Asse zählen 1, Bildkarten 10.

endgame-answer.idea: "Es gilt zu erkennen, welche Karten zusammen gehen und in welcher Reihenfolge:"
endgame-answer.moves: "Der Gewinnweg:"
endgame.trio: "{Line}: {first}, {second} und {third} ergeben {sum}."
endgame.trap.first: "Wer nur eine Karte vorausschaut, greift sofort daneben: „{action}“. {why}"
endgame.trap.later: "Wer nur eine Karte vorausschaut, beginnt richtig mit {moves} und greift dann daneben: „{action}“. {why}"

kind.lines.play: Linienrätsel spielen

puzzle.win-within:
  one: "{game}: Sieg in {count} Zug"
  other: "{game}: Sieg in höchstens {count} Zügen"
puzzle.win-in:
  one: "{game}: Sieg in {count} Zug"
  other: "{game}: Sieg in {count} Zügen"
puzzle.titled: "{title}, {text}"
puzzle.by-seed: "{game} · Nr. {seed}"
puzzle.making: Das Rätsel wird erstellt …
puzzle.hint: Spiel {move}. Das führt zum Sieg.
puzzle.nudge.row: In Reihe {row} gibt es einen Gewinnzug.
puzzle.nudge.column: In Spalte {column} gibt es einen Gewinnzug.
puzzle.nudge.near:
  one: Neben {cell} gibt es einen Gewinnzug.
  other: "{count} Schritte von {cell} entfernt gibt es einen Gewinnzug."
puzzle.second-stone: Setz jetzt deinen zweiten Stein.
puzzle.solved: ✓ Gelöst. {ending}
puzzle.reply: Die Gegenseite hat {moves} gespielt.
puzzle.end.you.line: Du gewinnst mit der Linie {cells}.
puzzle.end.you.board: Das Brett ist voll, du gewinnst.
puzzle.end.they.line: Die Gegenseite gewinnt mit der Linie {cells}.
puzzle.end.they.board: Das Brett ist voll, die Gegenseite gewinnt.
puzzle.miss: ✕ {news}
puzzle.found: Den Sieg in {count} Zügen gefunden.
puzzle.missed: Den Sieg in {count} Zügen nicht gefunden.
puzzle.analyse: Analysieren
puzzle.refuted: Mit den erlaubten Zügen kannst du jetzt nicht mehr gewinnen.
puzzle.unjudged: Der Computer weiß nicht, ob du noch gewinnen kannst. Spiel weiter.
puzzle.left:
  one: Noch {count} Zug.
  other: Noch {count} Züge.
puzzle.left-with:
  one: "Du setzt {mark}: noch {count} Zug."
  other: "Du setzt {mark}: noch {count} Züge."

lines-answer.setup: "Die Züge, die zum Rätsel führten: {moves}"

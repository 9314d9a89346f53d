kind.lines.play: Jugar el reto de líneas

puzzle.win-within:
  one: "{game}: gana en {count} jugada"
  other: "{game}: gana en {count} jugadas o menos"
puzzle.win-in:
  one: "{game}: gana en {count} jugada"
  other: "{game}: gana en {count} jugadas"
puzzle.titled: "{title}, {text}"
puzzle.by-seed: "{game} · reto {seed}"
puzzle.making: Creando el reto…
puzzle.hint: Juega {move}. Lleva a la victoria.
puzzle.nudge.row: Hay una jugada ganadora en la fila {row}.
puzzle.nudge.column: Hay una jugada ganadora en la columna {column}.
puzzle.nudge.near:
  one: Hay una jugada ganadora junto a {cell}.
  other: Hay una jugada ganadora a {count} pasos de {cell}.
puzzle.second-stone: Ahora pon tu segunda piedra.
puzzle.solved: ✓ Resuelto. {ending}
puzzle.reply: Tu rival ha jugado {moves}.
puzzle.end.you.line: Ganas con la línea {cells}.
puzzle.end.you.board: Ganas con el tablero lleno.
puzzle.end.they.line: Tu rival gana con la línea {cells}.
puzzle.end.they.board: Tu rival gana con el tablero lleno.
puzzle.miss: ✕ {news}
puzzle.found: Encontraste la victoria en {count}.
puzzle.missed: No encontraste la victoria en {count}.
puzzle.analyse: Analizar
puzzle.refuted: Ya no puedes ganar en las jugadas permitidas.
puzzle.unjudged: La máquina no sabe si aún puedes ganar, así que sigue jugando.
puzzle.left:
  one: Queda {count} jugada.
  other: Quedan {count} jugadas.
puzzle.left-with:
  one: "Pones {mark}: queda {count} jugada."
  other: "Pones {mark}: quedan {count} jugadas."

lines-answer.setup: "Las jugadas que llevaron al reto: {moves}"

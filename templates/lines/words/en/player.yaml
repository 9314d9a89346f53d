# Around a "win in N".
kind.lines.play: Play the line puzzle

puzzle.win-within: {one: "{game}: win in {count} move", other: "{game}: win within {count} moves"}
puzzle.win-in: {one: "{game}: win in {count} move", other: "{game}: win in {count} moves"}
puzzle.titled: "{title}, {text}"
puzzle.by-seed: "{game} · puzzle {seed}"
puzzle.making: Making the puzzle…
puzzle.hint: Play {move}. It leads to a win.
puzzle.nudge.row: There is a winning move in row {row}.
puzzle.nudge.column: There is a winning move in column {column}.
puzzle.nudge.near:
  one: There is a winning move next to {cell}.
  other: There is a winning move {count} steps from {cell}.
puzzle.second-stone: Now place your second stone.
puzzle.solved: ✓ Solved. {ending}
puzzle.reply: They played {moves}.
puzzle.end.you.line: You win with the line {cells}.
puzzle.end.you.board: The board is full, and you win.
puzzle.end.they.line: They win with the line {cells}.
puzzle.end.they.board: The board is full, and they win.
puzzle.miss: ✕ {news}
puzzle.found: Found the win in {count}.
puzzle.missed: Missed the win in {count}.
puzzle.analyse: Analyse it
puzzle.refuted: Now you cannot win in the moves allowed.
puzzle.unjudged: The computer cannot tell whether you can still win, so play on.
puzzle.left: {one: "{count} move left.", other: "{count} moves left."}
puzzle.left-with: {one: "You place {mark}: {count} move left.", other: "You place {mark}: {count} moves left."}

lines-answer.setup: "The moves that led to the puzzle: {moves}"

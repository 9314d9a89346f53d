# Around a "win in N".
kind.lines.play: Play the line puzzle

puzzle.win-within: {one: "{game}: win in {count} move", other: "{game}: win within {count} moves"}
puzzle.win-in: {one: "{game}: win in {count} move", other: "{game}: win in {count} moves"}
puzzle.titled: "{title}, {text}"
puzzle.by-seed: "{game} · seed {seed}"
puzzle.making: Making the puzzle, and proving it…
puzzle.hint: "Play {move}: it wins in time."
puzzle.nudge.row: There is a winning move in row {row}.
puzzle.nudge.column: There is a winning move in column {column}.
puzzle.nudge.near:
  one: There is a winning move next to {cell}.
  other: There is a winning move {count} steps from {cell}.
puzzle.second-stone: Now your second stone.
puzzle.solved: ✓ Solved. {ending}
puzzle.reply: They played {moves}.
puzzle.end.you.line: You win, by the line {cells}.
puzzle.end.you.board: You win on a full board.
puzzle.end.they.line: They win, by the line {cells}.
puzzle.end.they.board: They win on a full board.
puzzle.miss: ✕ {news}
puzzle.found: Found the win in {count}.
puzzle.missed: Missed the win in {count}.
puzzle.analyse: Analyse it
puzzle.refuted: Now there is no win in time.
puzzle.unjudged: The search cannot tell if your move still wins in time.
puzzle.left: {one: "{count} move left.", other: "{count} moves left."}
puzzle.left-with: {one: "You place {mark}: {count} move left.", other: "You place {mark}: {count} moves left."}

lines-answer.setup: "The moves before: {moves}"

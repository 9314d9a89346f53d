# Around a "win in N".
kind.lines.play: Play the line puzzle

puzzle.early-heading: Win in {count}
puzzle.win-in: "{game}: {side} to win in {count}"
puzzle.win-within: "{game}: {side} to win within {count}"
puzzle.titled: "{title}, {text}"
puzzle.by-seed: "{game} · seed {seed}"
puzzle.making: Making the puzzle, and proving it…
puzzle.hint: "{move} wins in time."
puzzle.second-stone: Now your second stone.
puzzle.solved: ✓ Solved. {ending}
puzzle.miss: ✕ {news}
puzzle.found: Found the win in {count}.
puzzle.missed: Missed the win in {count}.
puzzle.analyse: Analyse it
puzzle.refuted: Now there is no win in time.
puzzle.left: {one: "{count} move left.", other: "{count} moves left."}
puzzle.left-with: {one: "{count} move left, with {mark}.", other: "{count} moves left, with {mark}."}

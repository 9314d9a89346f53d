# The pages of the line games.
kind.lines.short: line puzzle
kind.lines.today: today’s line puzzle
kind.lines.that-day: That day’s line puzzle
kind.lines.invitation: Try today’s line puzzle
kind.lines.title: Line puzzle for {date}

series.lines: lines

lines-page.menu: Lines
lines-page.description: >-
  A daily puzzle from tic-tac-toe and its relatives: find the moves that win against any defence.
lines-page.feed:
  one: Find the win in one move, in “{game}”.
  other: Find the win within {count} moves, in “{game}”.
match-page.title: Play a line game
match-page.description: Tic-tac-toe, gomoku, renju, Qubic and more, against the computer or a friend, with analysis.

lines-page.heading: Find the win
lines-page.intro: >-
  Each day brings a half-played game of tic-tac-toe or one of its relatives, harder as the week goes on. You have a few
  moves in which to win, and the computer defends as well as it can.
lines-page.whole-game: Play a whole game
lines-page.any-puzzle: More line puzzles
lines-page.seed: Puzzle number
lines-page.seed-help: Any whole number will do. The same number always gives the same puzzle.
lines-page.length: Number of moves to win
lines-page.open: Open
lines-page.keyboard: Playing by keyboard
lines-page.keys: >-
  The arrows move around the board, and Enter plays. Page Up and Page Down change layer, and + and − zoom. H gives a
  hint in a puzzle. Where you may choose your mark, press X or O. If your keyboard lacks these letters, use the keys
  where a US keyboard has them.

game-picker.game: Game
game-picker.other: Another game…
game-picker.parts: The parts of the game
game-picker.board: Board
game-picker.board.flat: Flat
game-picker.board.cube: Three dimensions
game-picker.board.hypercube: Four dimensions
game-picker.board.endless: Endless
game-picker.columns: Columns
game-picker.rows: Rows
game-picker.layers: Layers
game-picker.length: How many in a row
game-picker.edges: Edges
game-picker.edges.flat: Not joined
game-picker.edges.cylinder: "Cylinder: left joins right"
game-picker.edges.torus: "Torus: opposite edges join"
game-picker.edges.projective: "Projective plane: opposite edges join, mirrored"
game-picker.rule: Rule
game-picker.rule.plain: The first line wins

match-page.against: Against
match-page.gentle: "The computer: easy"
match-page.careful: "The computer: medium"
match-page.strongest: "The computer: hard"
match-page.friend: A friend on this device
match-page.side: You move
match-page.first: First
match-page.second: Second
match-page.start: Start
match-page.paste: Copy or paste a game
match-page.record: The game’s moves
match-page.record-help: >-
  Copy these moves to keep the game, or paste others to step through them. Plain moves, such as h8 i9, are read in the
  game chosen above if they fit it. You can also paste a record from another program: SGF, PSQ or PlayOK.
match-page.load: Load these moves
match-page.sgf: This game for other programs (SGF)

lines-answer.try: Try this puzzle
lines-answer.show: Show the solution
lines-answer.to-move.first: The game is “{game}”, and {side} is to play.
lines-answer.to-move.second: The game is “{game}”, and {side} is to play.
lines-answer.task:
  one: Find the win in {count} move.
  other: Find the win within {count} moves.
lines-answer.how-known: How do we know?
lines-answer.unique: >-
  A program tried every move for both sides. Only one first move wins in {count}, and no win is quicker.
lines-answer.proved:
  one: A program checked this win in {count} move against every defence. There may be other or quicker wins.
  other: A program checked this win in {count} moves against every defence. There may be other or quicker wins.

lines-figure.answer: The answer
lines-figure.game: "{Game}."
lines-figure.marked: "Marked: {cells}."
lines-figure.marks.x: "Crosses: {cells}."
lines-figure.marks.o: "Noughts: {cells}."
lines-figure.stones.x: "Black: {cells}."
lines-figure.stones.o: "White: {cells}."

# On paper.
paper.lines.task: {one: "{Game}. {Side} to play and win in {count} move.", other: "{Game}. {Side} to play and win in {count} moves."}
paper.lines.rules.endless: The board has no edge.
paper.lines.rules.cylinder: The left and right edges are joined.
paper.lines.rules.torus: Opposite edges are joined.
paper.lines.rules.projective: Opposite edges are joined with a mirror.

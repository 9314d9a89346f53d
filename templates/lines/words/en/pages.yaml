# The pages of the line games.
kind.lines.short: line puzzle
kind.lines.today: today’s line puzzle
kind.lines.that-day: That day’s line puzzle
kind.lines.invitation: Try today’s line puzzle
kind.lines.title: Line puzzle for {date}

series.lines: lines

lines-page.menu: Lines
lines-page.description: A daily forced win from the tic-tac-toe family.
lines-page.feed: {one: "Force a win in one move, in “{game}”.", other: "Force a win within {count} moves, in “{game}”."}
match-page.title: Play a line game
match-page.description: Tic-tac-toe, gomoku, renju, Qubic and more, against the computer or a friend, with analysis.

lines-page.heading: Find the forced win
lines-page.intro: Each day brings a position from the tic-tac-toe family, harder as the week goes on. The defender resists as long as it can, and any move that still wins in time is accepted.
lines-page.whole-game: Play a whole game
lines-page.any-puzzle: Any puzzle
lines-page.seed: Seed
lines-page.length: Moves to win in
lines-page.open: Open
lines-page.keys: "By keyboard: the arrows move, Enter plays, Page Up and Page Down change layer, + and − zoom, H gives a puzzle’s hint, and X or O picks the mark where you have the choice. On any layout, these are the keys in the places that they have on a US keyboard."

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
game-picker.edges.projective: "Projective plane: they join with a mirror"
game-picker.rule: Rule
game-picker.rule.plain: The first line wins

match-page.against: Against
match-page.gentle: "The computer: gentle"
match-page.careful: "The computer: careful"
match-page.strongest: "The computer: its strongest"
match-page.friend: A friend on this device
match-page.side: You move
match-page.first: First
match-page.second: Second
match-page.start: Start
match-page.paste: Copy or paste a game
match-page.record: Moves, such as h8 i9, or a record in SGF, PSQ or PlayOK’s form
match-page.record-help: A record brings its own game. Plain moves are read in the game picked above, unless the first is no cell of it.
match-page.load: Load these moves
match-page.sgf: This game as SGF

lines-answer.try: Try this puzzle
lines-answer.show: Show the solution
lines-answer.to-move.first: In “{game}”, the first player is to move.
lines-answer.to-move.second: In “{game}”, the second player is to move.
lines-answer.unique: "Exactly one first move wins in {count}, and no win is shorter: both are proved against every legal move."
lines-answer.proved:
  one: A win within {count} move is proved against every legal defence. There may be other wins, or shorter ones.
  other: A win within {count} moves is proved against every legal defence. There may be other wins, or shorter ones.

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

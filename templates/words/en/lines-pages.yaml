# The pages of the line games.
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
lines-page.game: Game
lines-page.seed: Seed
lines-page.length: Win in
lines-page.open: Open
lines-page.keys: "By keyboard: the arrows move, Enter plays, Page Up and Page Down change layer, and X or O picks the mark where you have the choice."

match-page.pick: Pick a game
match-page.name: Or name any other
match-page.name-help: A board, a line length, and perhaps a wrap and a rule, as in 5x4-k3-torus-wild.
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
match-page.record: Moves, such as h8 i9, or SGF
match-page.load: Load these moves
match-page.sgf: This game as SGF
match-page.game.3x3+d2-k3: Tic-tac-toe with one more cell
match-page.game.4x3-k3: Three in a row on 4x3
match-page.game.4x4-k4: Four in a row on 4x4
match-page.game.5x5-k4: Four in a row on 5x5
match-page.game.6x5-k4: Four in a row on 6x5
match-page.game.4x4-k3-cylinder: On a cylinder
match-page.game.4x4-k4-torus: On a torus
match-page.game.4x4-k4-projective: On a projective plane
match-page.game.3x3-k3-wild: "Wild: either mark"
match-page.game.3x3-k3-maker: Maker against breaker
match-page.game.3x3-k3-swap: Swapping marks
match-page.game.4x4-k3-most: Most lines
match-page.game.3x3x3-k3: A cube of three
match-page.game.3x3x3x3-k3: A hypercube
match-page.game.15x15-k5-exact: Gomoku, exactly five
match-page.game.endless-k5: Five in a row, with no edge

lines-answer.try: Try this puzzle
lines-answer.show: Show the solution
lines-answer.to-move.first: In “{game}”, the first player is to move.
lines-answer.to-move.second: In “{game}”, the second player is to move.
lines-answer.unique: "Exactly one first move wins in {count}, and no win is shorter: both are proved against every legal move."
lines-answer.proved:
  one: A win within {count} move is proved against every legal defence. There may be other wins, or shorter ones.
  other: A win within {count} moves is proved against every legal defence. There may be other wins, or shorter ones.
lines-answer.setup: "The moves before: {moves}"

lines-figure.answer: The answer
lines-figure.game: "{Game}."
lines-figure.marked: "Marked: {cells}."
lines-figure.marks.x: "Crosses: {cells}."
lines-figure.marks.o: "Noughts: {cells}."
lines-figure.stones.x: "Black: {cells}."
lines-figure.stones.o: "White: {cells}."

# The line games' names and rules.
lines.game.tictactoe: Tic-tac-toe
lines.game.silverman: Silverman’s game
lines.game.qubic: Qubic
lines.game.gomoku: Gomoku
lines.game.gomoku19: Gomoku 19×19
lines.game.renju: Renju
lines.game.connect6: Connect6
lines.title: "{count} in a row, {board}"
lines.title.ruled: "{game} ({rule})"
lines.title.endless: endless board
lines.title.extra: "{size} with an extra cell at {cell}"
lines.title.wrap.cylinder: "{size} cylinder"
lines.title.wrap.torus: "{size} torus"
lines.title.wrap.projective: "{size} projective plane"
lines.rule-name.wild: either mark
lines.rule-name.maker: one builds, one blocks
lines.rule-name.swap: swapping marks
lines.rule-name.most: most lines
lines.rule-name.silverman: Silverman’s rule
lines.rule-name.exact: exact length
lines.rule-name.renju: renju fouls
lines.rule-name.connect6: two stones a move
lines.rules.plain: The first to make a line wins.
lines.rules.line: "A line is {count} in a row: across, down or diagonally."
lines.rules.layers: Lines may run through the layers.
lines.rules.endless: "The board has no edge: drag it, or use the arrows."
lines.rules.cylinder: A line may go off one side and come back on the other.
lines.rules.torus: A line may go off any edge and come back opposite.
lines.rules.projective: A line may go off any edge and come back opposite, mirrored.
lines.rules.wild: Place either mark. Whoever completes a line wins.
lines.rules.maker: >-
  Both players may place either mark. {First} wins as soon as there is a line, whoever made it. {Second} wins if the
  board fills without one.
lines.rules.swap: >-
  The players change mark every turn. {First} starts with {x}, and {second} with {o}. Whoever completes a line wins.
lines.rules.most: Play until the board is full. Whoever has more lines wins.
lines.rules.silverman: "{First} wins as soon as either side has a line. {Second} wins if the board fills without one."
lines.rules.exact: The first to make a line wins, but a longer run does not count.
lines.rules.renju: The first to make a line wins. Black needs exactly five, and may not play on a point marked ✕.
lines.rules.connect6: The first to make a line wins. After the first stone, each move is two stones.
lines.side.order.first: Player 1
lines.side.order.second: Player 2
lines.side.stones.first: Black
lines.side.stones.second: White
lines.side.marks.first: X
lines.side.marks.second: O
lines.stone.x: black
lines.stone.o: white
lines.mark.x: cross
lines.mark.o: nought
lines.letter.x: X
lines.letter.o: O
lines.foul.overline: an overline (six or more in a row)
lines.foul.double-four: a double four
lines.foul.double-three: a double three

# What the player to move must do. {count} is the length of a line.
lines.aim.plain: You are {side}. Get {count} in a row.
lines.aim.exact: You are {side}. Get exactly {count} in a row, and no more.
lines.aim.connect6: You are {side}. Get {count} in a row. After the game’s first stone, a move is two stones.
lines.aim.most: You are {side}. Make more lines of {count} than they do before the board is full.
lines.aim.wild: Place either mark. Be the one who completes {count} alike in a row.
lines.aim.swap: You place {yours}, then they place {theirs}, then you place {next}. Be the one who completes {count} alike in a row.
lines.aim.maker.first: Place either mark. Any {count} alike in a row wins for you, whoever completes it.
lines.aim.maker.second: Place either mark. You win if the board fills with no {count} alike in a row.
lines.aim.silverman.first: You are {side}. Any {count} alike in a row wins for you, in your marks or theirs.
lines.aim.silverman.second: You are {side}. You win if the board fills with no {count} alike in a row, yours included.
lines.aim.renju.first: You are Black. Get exactly {count} in a row. Any point marked ✕ is a foul, which you may not play.
lines.aim.renju.second: You are White. Get {count} in a row. Any point marked ✕ is a foul, which Black may not play.
lines.note.score: "Lines made: {first} has {x}, and {second} has {o}."
lines.note.fouled: "That move makes {foul}, which is a foul."
lines.note.cannot-block: "Black cannot block at {cell}: {foul} is a foul."
lines.note.could-not-block: "Black could not block at {cell}: {foul} is a foul."

# The board, as it is seen and heard.
lines.board.label: Board
lines.board.layer: Layer {layer}
lines.board.place.x: Place X
lines.board.place.o: Place O
lines.board.tap-again: Tap {cell} again to play there.
lines.board.loose: To take the first back, tap it.
lines.board.empty: empty
lines.board.threatened: threatened
lines.board.just-played: just played
lines.board.foul: "a foul for Black: {foul}"
lines.board.due: Next to place
lines.board.cells: "{Mark}: {cells}."
lines.board.no-cells: "{Mark}: none."
lines.board.left: Look left
lines.board.up: Look up
lines.board.down: Look down
lines.board.right: Look right
lines.board.zoom-out: Zoom out
lines.board.zoom-in: Zoom in

# How a game goes.
lines.turn.placed: "{mark} on {cell}"
lines.turn.last: "Last move: {moves}."
lines.turn.next: "{side} to play."
lines.turn.next-with: "{side} to play, with {mark}."
lines.turn.yours: Your turn, as {side}.
lines.turn.yours-with: Your turn, with {mark}.
lines.turn.thinking: The computer is thinking…
lines.turn.step: "{step}/{steps}. {side} plays {move}."
lines.end.draw: It is a draw.
lines.end.win: "{side} wins."
lines.end.line: "{side} wins with the line {cells}."

# A whole game, and its analysis. A sign must fit a cell.
lines.match.undo: Undo
lines.match.restart: Restart
lines.match.resume: Go back to your unfinished game
lines.match.set-up: Set up
lines.match.analysis: Analysis
lines.match.analysing: Analysing…
lines.match.legend: W2 means that playing there wins within 2 moves, L2 that it loses within 2, and = that it draws.
lines.match.undecided:
  one: The computer cannot tell how {count} possible move would end.
  other: The computer cannot tell how {count} possible moves would end.
lines.match.no-sgf: This game cannot be written as SGF.
lines.match.in-record: Move {step} of {last}.
lines.match.side-line: You are trying other moves after move {step} of {last}.
lines.match.play-on: Play on from here against the computer
lines.setup.heading: "Set up: {game}"
lines.setup.help: Tap an empty cell to fill it, or a full one to empty it.
lines.setup.tap-again: Tap {cell} again to change it.
lines.setup.placing: Placing {mark}
lines.setup.turn: "{side} to play"
lines.setup.clear: Clear
lines.setup.cancel: Cancel
lines.setup.done: Done
lines.sign.wins: W{count}
lines.sign.loses: L{count}
lines.sign.draws: "="
lines.value.wins: {one: "wins within {count} move", other: "wins within {count} moves"}
lines.value.loses: {one: "loses within {count} move", other: "loses within {count} moves"}
lines.value.draws: draws

# Beside the pictures of what wins.
lines.example.title: What wins
lines.example.done: Got it
lines.example.layers: >-
  The layers lie on top of one another, and a line may run through them: straight, or one step over in each layer, as
  here.
lines.example.edge: >-
  This one goes off one edge and comes back at the opposite edge. The faint cells show what lies across each joined
  edge.
lines.example.mirror: >-
  This one goes off one edge and comes back at the opposite edge, mirrored. The faint cells show what lies across each
  edge.
lines.example.terms: >-
  A “four” is one move short of five. An “open three” is one move short of a four that is open at both ends.
lines.example.no-line: This board is full and has no line, so {second} wins.
lines.example.more-lines: On this full board, {first} wins.
lines.example.too-long: This run is one too long, so it does not win.
lines.example.foul: >-
  Black may not make two open threes at once, as ✕ would here, nor two fours, nor six in a row. Such a move is a foul.
  White has no fouls.

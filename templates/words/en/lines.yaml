# The line games' names and rules.
lines.game.tictactoe: Tic-tac-toe
lines.game.silverman: Silverman’s game
lines.game.qubic: Qubic
lines.game.gomoku: Gomoku
lines.game.gomoku19: Gomoku 19×19
lines.game.renju: Renju
lines.game.connect6: Connect6
lines.title: "{count} in a row, {board}"
lines.title.option: "{board} {option}"
lines.option.endless: endless
lines.option.cylinder: cylinder
lines.option.torus: torus
lines.option.projective: projective
lines.option.wild: wild
lines.option.maker: maker
lines.option.swap: swap
lines.option.most: most
lines.option.silverman: silverman
lines.option.exact: exact
lines.option.renju: renju
lines.option.connect6: connect6
lines.rules.line: A line is {count} in a row.
lines.rules.layers: Lines may run through the layers.
lines.rules.endless: "The board has no edge: drag it, or use the arrows."
lines.rules.cylinder: The left and right edges are joined, as the faint cells show.
lines.rules.torus: Opposite edges are joined, as the faint cells show.
lines.rules.projective: Opposite edges are joined with a mirror, as the faint cells show.
lines.rules.wild: Place either mark. Whoever completes a line wins.
lines.rules.maker: Place either mark. Any line wins for the first player; a full board without one wins for the second.
lines.rules.swap: "Your mark changes each turn: X O O X X O. Whoever completes a line wins."
lines.rules.most: Fill the board. More lines wins.
lines.rules.silverman: Any line, of either mark, wins for X. A full board without one wins for O.
lines.rules.exact: A longer run does not win.
lines.rules.renju: Black needs exactly five, and may not make an overline, a double four or a double three. Such points are marked ✕.
lines.rules.connect6: After the first stone, each turn is two stones.
lines.side.order.first: First player
lines.side.order.second: Second player
lines.side.stones.first: Black
lines.side.stones.second: White
lines.side.marks.first: X
lines.side.marks.second: O
lines.stone.x: black
lines.stone.o: white
lines.mark.x: cross
lines.mark.o: nought
lines.foul.overline: an overline
lines.foul.double-four: a double four
lines.foul.double-three: a double three

# The board, as it is seen and heard.
lines.board.label: Board
lines.board.layer: Layer {layer}
lines.board.place.x: Place X
lines.board.place.o: Place O
lines.board.tap-again: Tap {cell} again to play there.
lines.board.empty: empty
lines.board.just-played: just played
lines.board.foul: "a foul: {foul}"
lines.board.cells: "{Mark}: {cells}."
lines.board.no-cells: "{Mark}: none."
lines.board.left: Look left
lines.board.up: Look up
lines.board.down: Look down
lines.board.right: Look right
lines.board.zoom-out: Zoom out
lines.board.zoom-in: Zoom in

# How a game goes.
lines.turn.played: "{side} played {moves}."
lines.turn.last: "Last: {moves}."
lines.turn.next: "{side} to play."
lines.turn.next-with: "{side} to play, with a {mark}."
lines.turn.thinking: The computer is thinking…
lines.turn.step: "{step}/{steps}. {side} plays {move}."
lines.end.draw: It is a draw.
lines.end.win: "{side} wins."
lines.end.line: "{side} wins, by the line {cells}."

# A whole game, and its analysis. A sign must fit a cell.
lines.match.undo: Undo
lines.match.restart: Restart
lines.match.analysis: Analysis
lines.match.analysing: Analysing…
lines.match.legend: W2 wins within 2 moves, L2 loses, = draws.
lines.match.undecided: {one: "{count} move undecided.", other: "{count} moves undecided."}
lines.match.no-sgf: SGF cannot hold this game.
lines.sign.wins: W{count}
lines.sign.loses: L{count}
lines.sign.draws: "="
lines.value.wins: {one: "wins within {count} move", other: "wins within {count} moves"}
lines.value.loses: {one: "loses within {count} move", other: "loses within {count} moves"}
lines.value.draws: draws

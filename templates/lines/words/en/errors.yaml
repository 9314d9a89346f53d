# Why a line game, a move or a puzzle is refused. {text} is what was typed, in quotes.
lines.error.number: The number of moves must be a whole number, not {text}.
lines.error.illegal: "{cause}." # of a tap, so the cause starts with a cell
lines.error.over: "The game is already over."
lines.error.no-hint: There is no hint, as no win was found in the moves that you have left. Try again from the start.
lines.error.game: "Impossible game {game}: {cause}."
lines.error.picked: "There is no such game: {cause}."
lines.error.move: "Move {number}: {cause}."
lines.error.too-long: "The moves take more than the limit of 1 MB."
lines.error.stones: In the position that was set up, {cause}.
lines.error.stones-turn: "These stones could not have come from taking turns, so say who is to play."
lines.error.stones-both: "Both players already have a line."
lines.error.side: "{text} is not a side to play; write black or white."
lines.error.too-many: "The record is past the limit of {limit} moves and stones."
lines.error.not-moves: "Moves are needed here, but the record has stones that taking turns cannot lead to."
lines.error.record-rules: >-
  The record's rules, {text}, are not among the line games; to choose a game yourself, delete them from the record.
lines.error.record-board: "The record's board is {text}, but a side must be from 1 to 20."
lines.error.record-shape: "{format} holds only games on a rectangle in which the marks are not chosen, and {game} is not one."
lines.error.record-size: "{format}: the record's board is {text}, but that of {game} is {size}."
lines.error.not-rif: >-
  The record is XML, which is read only in RIF's format, with the first game's moves between <move> and </move>.
lines.error.number-pairs: >-
  The moves are pairs of numbers, as in Gomocup's openings, and do not say where they count from; write cells such as
  h8, or 0:0 on the endless board.
lines.error.psq-move: "PSQ: line {number} has {text}, which is not a column and a row on the board."
lines.error.sgf-charset: "SGF: it is unclear where {name} ends, as happens when Shift-JIS, Big5 or GBK is read as another encoding; save the record as UTF-8."
lines.error.sgf-go: "SGF: the rules are {text}, so this is a game of Go."
lines.error.sgf-point: "SGF: {name} has {text} at move {number}, which cannot be read on this board."
lines.error.sgf-no-size: >-
  SGF: the record gives no size, so its board was taken to be {size}, and {text} at move {number} is off it; add the
  size after the first semicolon, as in SZ[19].
lines.error.sgf-value: "SGF: the value of {name} has no closing ]."
lines.error.sgf-cut: "SGF: the record has no closing ); it may be cut short."
lines.error.sgf-game: "SGF: GM is {text}, so this is another game; gomoku and renju are GM[4]."
lines.error.length: A puzzle is a win in 2 to 6 moves, not in {length}.
lines.error.no-puzzle: "Puzzle number {seed} gives no win in {count} moves in “{game}”: {cause}."

# Each of these is the {cause} of an error above.
lines.cause.game-form: "write BOARD-kN[-WRAP][-RULE], as in 4x4-k3-torus, or one of tictactoe, silverman, qubic, gomoku, gomoku19, renju and connect6"
lines.cause.line-length: "{text} is not a line length from k1 to k20"
lines.cause.extra-option: "a game has one wrap and one rule at most, so {text} is one too many"
lines.cause.unknown-option: "{text} is not a wrap (cylinder, torus, projective) or a rule (wild, maker, swap, most, silverman, exact, renju, connect6)"
lines.cause.wrap: only a rectangle can have its edges joined
lines.cause.must-fill: "{rule} needs a board that can fill"
lines.cause.renju: "renju needs a flat rectangle and 5 in a row"
lines.cause.no-line: "no line of {count} fits on that board"
lines.cause.board: "{text} is not a board such as 5x4, 3x3+d2, 4x4x4 or endless"
lines.cause.side: "a side of {side} is outside 1 to 20"
lines.cause.board-size: "a board may have 6 dimensions and 1296 cells at most"
lines.cause.one-side: "a board needs a width and a height, such as 3x3"
lines.cause.extra-cell: "the extra cell {text} must touch the right or top edge of a rectangle, as in 3x3+d2"
lines.cause.after-result: "{text} comes after the result"
lines.cause.over: "the game is already over"
lines.cause.no-cell: "that cell is off the board"
lines.cause.taken: "{cell} is already taken"
lines.cause.which-mark: "say which mark to place, as in {cell}=x"
lines.cause.wrong-mark: "the mark to place now is {mark}"
lines.cause.foul: "{cell} is a foul for Black: it makes {foul}"
lines.cause.off-board: "{text} is off the board, which runs from {first} to {last}"
lines.cause.no-such-mark: "{text} has no such mark; write =x or =o"
lines.cause.needs-mark: "{text} needs its mark, as in {cell}=x"
lines.cause.not-a-point: "{text} is not a cell; on the endless board write column:row, as in 0:0 or -3:2, up to a billion each way"
lines.cause.not-a-cell: "{text} is not a cell; write a column letter and a row number, as in {cell}"
lines.cause.spent: the search reached its limit; try a smaller board or a shorter win
lines.cause.too-short: "the game is too short to have one"
lines.cause.too-big: "under the rule {rule}, puzzles need a finite board of up to 64 cells"
lines.cause.none-in-games: >-
  none came up in {games} trial games; the game may have none, so try another number of moves or another board
lines.cause.none-in-budget: >-
  none came up before the search reached its limit; the game may have none, so try another number of moves or another
  board
lines.cause.too-large: "the puzzle is too large to check within {limit} moves"

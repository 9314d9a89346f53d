# A site's own wording. Delete a message to keep the usual one.
# Keep each key and each {placeholder}, and put quotes around text that starts with { or holds ": ".
# A message with {count} may have the plural forms zero, one, two, few, many and other.
version: 1

# Lists, numbers and dates, which every other message builds on.
list.comma: "{first}, {last}"
list.and: "{first} and {last}"
list.or: "{first} or {last}"
number.percent: "{value}%"
error.unexpected: "Something went wrong ({detail}). Try again, or reload the page."

# A date's pattern may use {weekday}, {wd}, {day}, {month}, {mon} and {year}.
date.long: "{weekday} {day} {month} {year}"
date.plain: "{day} {month} {year}"
date.short: "{wd} {day} {mon}"
date.month-year: "{month} {year}"
date.month.1: January
date.month.2: February
date.month.3: March
date.month.4: April
date.month.5: May
date.month.6: June
date.month.7: July
date.month.8: August
date.month.9: September
date.month.10: October
date.month.11: November
date.month.12: December
date.mon.1: Jan
date.mon.2: Feb
date.mon.3: Mar
date.mon.4: Apr
date.mon.5: May
date.mon.6: Jun
date.mon.7: Jul
date.mon.8: Aug
date.mon.9: Sep
date.mon.10: Oct
date.mon.11: Nov
date.mon.12: Dec
date.weekday.1: Monday
date.weekday.2: Tuesday
date.weekday.3: Wednesday
date.weekday.4: Thursday
date.weekday.5: Friday
date.weekday.6: Saturday
date.weekday.7: Sunday
date.wd.1: Mon
date.wd.2: Tue
date.wd.3: Wed
date.wd.4: Thu
date.wd.5: Fri
date.wd.6: Sat
date.wd.7: Sun

embargo.play: Play the puzzle
endgame-answer.composed: Composed by the editor. Exactly one sequence of squares wins, however the clears are timed.

embargo.link: "{link} (opens {date})"
daily.note: Editor’s note

# The pages of endgames.
series.endgame: endgame
kind.endgame.short: endgame
kind.endgame.today: today’s endgame
kind.endgame.that-day: That day’s endgame
kind.endgame.invitation: Try today’s endgame
kind.endgame.title: Endgame for {date}

endgame-page.menu: Endgame
endgame-page.description: The last few cards of a game of patience, face up. Find the one way to clear them all.
endgame-page.heading: A minute, and no luck
endgame-page.intro: >-
  A game of patience is nearly over, and its last cards lie face up. Place them in order, each on an empty square, and
  clear lines until no card is left. Aces count 1, and court cards 10. Exactly one sequence of squares wins.
endgame-page.any: Any endgame, by its seed
endgame-page.seed: Seed
endgame-page.cards: Cards to come
endgame-page.cards-help: From 4 to 8. Leave it empty for six, or as many as the seed allows.
endgame-page.open: Open the endgame
endgame-page.feed: {one: "An endgame with {count} card to come.", other: "An endgame with {count} cards to come."}
endgame-page.to-come: To come, from the left
endgame-page.picture: "The grid: {squares}. To come, in order: {cards}."

endgame-answer.about:
  one: The last card of seed {seed}. Exactly one square wins.
  other: The last {count} cards of seed {seed}. Exactly one sequence of squares wins, however the clears are timed.
endgame-answer.try: Try it first
endgame-answer.show: Show the solution
endgame-answer.idea: "The idea is to see which cards leave together, and in what order:"
endgame-answer.moves: "The win:"
endgame.trio: "{Line}: the {first}, the {second} and the {third} make {sum}."
endgame.trap.first: "A player who looks only one card ahead goes wrong at once: “{action}”. {why}"
endgame.trap.later: "A player who looks only one card ahead starts well, with {moves}, and then goes wrong: “{action}”. {why}"

# Around an endgame, and what its engine says.
kind.endgame.play: Play the endgame

endgame.heading: {one: "Endgame: the last card", other: "Endgame: the last {count} cards"}
endgame.goal: "{goal} Only one way wins."
endgame.about: "{Series}, {date}. Every card to come is face up, so there is no luck."
endgame.rule.place: Place the cards in the order shown, each on an empty square.
endgame.rule.values: Aces count 1, and court cards 10.
endgame.by-seed: Endgame · seed {seed}
endgame.making: Making the endgame, and proving it…
endgame.play: Play this endgame
endgame.on-track: ✓ A win is still there. {prompt}
endgame.solved: ✓ Solved. Every card is cleared.
endgame.miss: ✕ {why}
endgame.found: {one: "Found the only way to place {count} card.", other: "Found the only way to place {count} cards."}
endgame.missed: {one: "Missed the way to place {count} card.", other: "Missed the way to place {count} cards."}

endgame.fails.jammed: The grid is full and no line clears, so the {card} has no place.
endgame.fails.no-place: However you go on, the grid jams, and the {card} has no place.
endgame.fails.stranded: However you go on, the {card} on {square} can never be cleared.
endgame.fails.no-line: However you go on, the {card} can never be cleared, wherever it goes.
endgame.fails.left-over: {one: "However you go on, at least {count} card is left over.", other: "However you go on, at least {count} cards are left over."}

endgame.nudge.clear: Make room before you place another card.
endgame.nudge.partner: The {card} will leave in the same line as the {partner}.
endgame.step.clear: Clear {line}, which makes {sum}.
endgame.step.completes: The {card} goes on {square}, and completes {line} with the {first} and the {second}.
endgame.step.waits: The {card} goes on {square}, to leave later in {line} with the {first} and the {second}.

endgame.bad-cards: An endgame has from {fewest} to {most} cards to come, not {typed}.
endgame.bad-slides: Rules with sliding have no endgames, since a slide lets the same win use other squares.
endgame.none: {one: "No endgame with {count} card to come was found for this seed.", other: "No endgame with {count} cards to come was found for this seed."}
endgame.none-at-all: No endgame was found for this seed.
endgame.next-seed: Try seed {seed}

# The stored figures, as articles and charts show them.
figure.exact: exact
figure.range: "{low} to {high}"
figure.one-in: 1 in {count}
figure.none-in: none in {count}
figure.winner.first: first
figure.winner.second: second
figure.winner.none: none
figure.result.first: first player, on ply {ply}
figure.result.second: second player, on ply {ply}
figure.result.draw: draw

# Why a line game, a move or a puzzle is refused. {text} is what was typed, in quotes.
lines.error.number: "The length must be a whole number, not {text}."
lines.error.illegal: "{cause}." # of a tap, so the cause starts with a cell
lines.error.over: "The game is already over."
lines.error.no-hint: "No win in time was found from here; try again from the start."
lines.error.game: "Impossible game {game}: {cause}."
lines.error.picked: "There is no such game: {cause}."
lines.error.move: "Move {number}: {cause}."
lines.error.too-long: "The moves take more than the limit of 1 MB."
lines.error.stones: "In the stones, {cause}."
lines.error.stones-turn: "These stones could not have come from taking turns, so say who is to play."
lines.error.stones-both: "Both players already have a line."
lines.error.side: "{text} is not a side to play; write black or white."
lines.error.too-many: "The record is past the limit of {limit} moves and stones."
lines.error.not-moves: "Moves are needed here, but the record has stones that taking turns cannot lead to."
lines.error.record-rules: "The record's rules, {text}, are not among the line games."
lines.error.record-board: "The record's board is {text}, but a side must be from 1 to 20."
lines.error.record-shape: "{format} holds only games on a rectangle in which the marks are not chosen, and {game} is not one."
lines.error.record-size: "{format}: the record's board is {text}, but that of {game} is {size}."
lines.error.psq-move: "PSQ: line {number} has {text}, which is not a column and a row on the board."
lines.error.sgf-charset: "SGF: it is unclear where {name} ends, as happens when Shift-JIS, Big5 or GBK is read as another encoding; save the record as UTF-8."
lines.error.sgf-go: "SGF: the rules are {text}, so this is a game of Go."
lines.error.sgf-point: "SGF: {name} has {text} at move {number}, which cannot be read on this board."
lines.error.sgf-value: "SGF: the value of {name} has no closing ]."
lines.error.sgf-cut: "SGF: the record has no closing ); it may be cut short."
lines.error.sgf-game: "SGF: GM is {text}, so this is another game; gomoku and renju are GM[4]."
lines.error.length: "A puzzle is a win in 2 to 6, not in {length}."
lines.error.no-puzzle: "No win in {count} for seed {seed} of {game}: {cause}."

# Each of these is the {cause} of an error above.
lines.cause.game-form: "write BOARD-kN[-WRAP][-RULE], as in 4x4-k3-torus, or one of tictactoe, silverman, qubic, gomoku, gomoku19, renju and connect6"
lines.cause.line-length: "{text} is not a line length from k1 to k20"
lines.cause.extra-option: "a game has one wrap and one rule at most, so {text} is one too many"
lines.cause.unknown-option: "{text} is not a wrap (cylinder, torus, projective) or a rule (wild, maker, swap, most, silverman, exact, renju, connect6)"
lines.cause.wrap: "only a rectangle can wrap"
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
lines.cause.spent: "the search ran out of budget; try a smaller board or a shorter win"
lines.cause.too-short: "the game is too short to have one"
lines.cause.too-big: "under the rule {rule}, puzzles need a finite board of up to 64 cells"
lines.cause.none-in-games: "none arose in {games} games; the game may have none, so try another length or board"
lines.cause.none-in-budget: "none arose within the budget; the game may have none, so try another length or board"
lines.cause.too-large: "the puzzle is too large to check within {limit} moves"

# What a turn of a line game does. Each phrase has the turn as its subject, and fills {does} in the first four.
explain.step: "{step}/{steps}. {side} plays {move}, which {does}."
explain.turn: "{side} plays {move}, which {does}."
explain.yours: "Your {move} {does}."
explain.theirs: "They played {move}, which {does}."
explain.plain: "{side} plays {move}."
explain.cell: "{cell}"
explain.both: "{stops} and {makes}"

# Five in a row.
explain.blocks.four: blocks the four
explain.blocks.three: blocks the open three
explain.leaves.four: leaves a four unblocked
explain.leaves.three: still leaves an open three
explain.makes.four: makes a four
explain.makes.four-foul: makes a four whose only block is a foul
explain.makes.open-four: makes an open four
explain.makes.double-four: forks with two fours
explain.makes.four-three: forks with a four and an open three
explain.makes.double-three: forks with two open threes
explain.makes.three: makes an open three
explain.threatens.fours: threatens a win by fours
explain.idle.five: makes no four or open three

# A line of any length. A fork threatens to finish a line in two places.
explain.blocks.line: blocks the line
explain.blocks.one-way: blocks only one way to win
explain.blocks.fork: stops the fork
explain.leaves.line: leaves a line unblocked
explain.leaves.fork: stops one fork but allows another
explain.spoils: spoils a line with {count} in it
explain.makes.line: threatens to finish a line
explain.makes.fork: "makes a fork: there are two ways to finish a line"
explain.makes.line-and-fork: threatens a line, with a fork to follow
explain.threatens.fork: threatens a fork
explain.threatens.run: threatens to win by a run of forcing moves
explain.idle.line: makes no direct threat

# Connect6, where the subject is two stones.
explain.pair.blocks: block every threat
explain.pair.leaves: leave a threat unblocked
explain.pair.one: threaten a line that one stone can block
explain.pair.two: threaten lines that take both stones to block
explain.pair.fork: "make a fork: more threats than two stones can block"
explain.pair.idle: make no threat

# Rules under which a line may be anybody's.
explain.safe.not: lets the other player win at once
explain.safe.only: is the only move that does not lose at once
explain.safe.no-reply: leaves only replies that lose at once
explain.safe.one-reply: leaves just one reply that does not lose at once
explain.scores: {one: scores a line, other: "scores {count} lines"}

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
lines-answer.setup: "The moves before: {moves}"

lines-figure.answer: The answer
lines-figure.game: "{Game}."
lines-figure.marked: "Marked: {cells}."
lines-figure.marks.x: "Crosses: {cells}."
lines-figure.marks.o: "Noughts: {cells}."
lines-figure.stones.x: "Black: {cells}."
lines-figure.stones.o: "White: {cells}."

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
lines.rule-name.maker: maker against breaker
lines.rule-name.swap: swapping marks
lines.rule-name.most: most lines
lines.rule-name.silverman: Silverman’s rule
lines.rule-name.exact: exact length
lines.rule-name.renju: renju fouls
lines.rule-name.connect6: two stones a move
lines.rules.plain: The first to make a line wins.
lines.rules.line: A line is {count} in a row.
lines.rules.layers: Lines may run through the layers.
lines.rules.endless: "The board has no edge: drag it, or use the arrows."
lines.rules.cylinder: The left and right edges are joined, as the faint cells show.
lines.rules.torus: Opposite edges are joined, as the faint cells show.
lines.rules.projective: Opposite edges are joined with a mirror, as the faint cells show.
lines.rules.wild: Place either mark. Whoever completes a line wins.
lines.rules.maker: Place either mark. Any line wins for the first player; a full board without one wins for the second.
lines.rules.swap: "Each player changes mark every turn: the first starts with X, the second with O. Whoever completes a line wins."
lines.rules.most: Fill the board. More lines wins.
lines.rules.silverman: Any line, of either mark, wins for the first player. A full board without one wins for the second.
lines.rules.exact: The first to make a line wins, but a longer run does not count.
lines.rules.renju: The first to make a line wins. Black needs exactly five, and may not make an overline, a double four or a double three. Such points are marked ✕.
lines.rules.connect6: The first to make a line wins. After the first stone, each move is two stones.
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
lines.letter.x: X
lines.letter.o: O
lines.foul.overline: an overline
lines.foul.double-four: a double four
lines.foul.double-three: a double three

# What the player to move must do. {count} is the length of a line.
lines.aim.plain: You are {side}. Get {count} in a row.
lines.aim.exact: You are {side}. Get exactly {count} in a row, and no more.
lines.aim.connect6: You are {side}. Get {count} in a row. After the game’s first stone, a move is two stones.
lines.aim.most: You are {side}. Have more lines of {count} when the board is full.
lines.aim.wild: Place either mark. Be the one who completes {count} alike in a row.
lines.aim.swap: You place {yours}, then they place {theirs}, then you place {next}. Be the one who completes {count} alike in a row.
lines.aim.maker.first: Place either mark. Any {count} alike in a row wins for you, whoever completes it.
lines.aim.maker.second: Place either mark. You win if the board fills with no {count} alike in a row.
lines.aim.silverman.first: You are {side}. Any {count} alike in a row wins for you, in your marks or theirs.
lines.aim.silverman.second: You are {side}. You win if the board fills with no {count} alike in a row, yours included.
lines.aim.renju.first: You are Black. Get exactly {count} in a row. Any point marked ✕ is a foul, which you may not play.
lines.aim.renju.second: You are White. Get {count} in a row. Any point marked ✕ is a foul, which Black may not play.
lines.note.score: "Lines: {first} {x}, {second} {o}."
lines.note.fouled: "That move makes {foul}, which is a foul."
lines.note.cannot-block: "Black cannot block at {cell}: {foul} is a foul."
lines.note.could-not-block: "Black could not block at {cell}: {foul} is a foul."

# The board, as it is seen and heard.
lines.board.label: Board
lines.board.layer: Layer {layer}
lines.board.place.x: Place X
lines.board.place.o: Place O
lines.board.tap-again: Tap {cell} again to play there.
lines.board.empty: empty
lines.board.threatened: point of a threat
lines.board.just-played: just played
lines.board.foul: "a foul for Black: {foul}"
lines.board.due: To place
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
lines.turn.last: "Last: {moves}."
lines.turn.next: "{side} to play."
lines.turn.next-with: "{side} to play, with {mark}."
lines.turn.yours: Your turn, as {side}.
lines.turn.yours-with: Your turn, with {mark}.
lines.turn.thinking: The computer is thinking…
lines.turn.step: "{step}/{steps}. {side} plays {move}."
lines.end.draw: It is a draw.
lines.end.win: "{side} wins."
lines.end.line: "{side} wins, by the line {cells}."

# A whole game, and its analysis. A sign must fit a cell.
lines.match.undo: Undo
lines.match.restart: Restart
lines.match.resume: Go back to your unfinished game
lines.match.set-up: Set up
lines.match.analysis: Analysis
lines.match.analysing: Analysing…
lines.match.legend: W2 wins within 2 moves, L2 loses, = draws.
lines.match.undecided: {one: "{count} move undecided.", other: "{count} moves undecided."}
lines.match.no-sgf: SGF cannot hold this game.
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

# Sheets and diagrams for paper.
paper.dates: "{first} to {last}"
paper.answers: Answers
paper.heading: "{date} · {Series}"
paper.cards.task: "Place the cards in reading order, each on an empty square. Aces count 1, and court cards 10. {goal}"
paper.cards.picture: "{task} To come, in order: {cards}."
paper.cards.key: Under each card stands its square, and then any line to clear.
paper.cards.slides: You may slide all cards toward an empty outer row or column.
paper.cards.slides-key: An arrow is a slide.
paper.lines.task: {one: "{Game}. {Side} to play and win in {count} move.", other: "{Game}. {Side} to play and win in {count} moves."}
paper.lines.rules.endless: The board has no edge.
paper.lines.rules.cylinder: The left and right edges are joined.
paper.lines.rules.torus: Opposite edges are joined.
paper.lines.rules.projective: Opposite edges are joined with a mirror.

# Ranking the moves of a position, and setting up a real table.
analysis.rank: Rank the moves
analysis.rank-here: Rank the moves here
analysis.deal: "{Deal}: move {move}"
analysis.moves: Moves so far
analysis.moves-help: A square places the card, as in b2. A clear is xa to xc, x1 to x3, xu or xd, and a slide is up, down, left or right.
analysis.take-back: Take back a move
analysis.table: Your table
analysis.table-help: Tap a square, then its card.
analysis.face-up: Face-up card
analysis.face-up-unknown: "Face-up card: not chosen yet"
analysis.choose-face-up: Choose the face-up card, and the moves will be ranked.
analysis.deck-out: The deck is out
analysis.card-on: Card on {square}
analysis.empty-square: Leave it empty
analysis.square-chance: "{square} {chance} chance, empty"
analysis.unseen: "Unseen: {count}"
analysis.gone: "Cards gone: {count}"
analysis.gone-title: Cards gone
analysis.gone-help: Mark each card that has been cleared. Late in a game, mark the unseen cards instead, then swap.
analysis.card-gone: "{card}, marked as gone"
analysis.swap: Swap marked and unmarked
analysis.done: Done
analysis.none-gone: No cards are marked as gone, so this assumes that none has been cleared yet.
analysis.just-cleared: The last move was a clear, so another is allowed
analysis.start-again: Start again
analysis.working: The coach is looking…
analysis.best: "Best: {action}. Chance of winning: {chance}."
analysis.no-win: No win is possible from here.
analysis.all-exact: The chances are exact, for perfect play.
analysis.estimated: The chances are the coach’s estimates.
analysis.exact: exact
analysis.estimate: estimate
analysis.against: "With {yours} against the coach’s {coach}: {differences}"
analysis.play: Play
analysis.play-move: "Play: {action}"
analysis.perfect: Find perfect play
analysis.searching: Searching every order of the unseen cards. On a phone this can take a minute.
analysis.stop: Stop
analysis.past-reach: "Perfect play is out of reach here: a browser can find it with up to {most} cards unseen, and there are {count}."

bad-table.at.square: on {square}
bad-table.at.grid: in the grid
bad-table.at.card: as the face-up card
bad-table.at.gone: among the cards gone
bad-table.at.unseen: among the unseen cards
bad-table.not-a-card: "{typed} {place} is not a card; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker."
bad-table.squares: The grid needs 9 squares and has {count}.
bad-table.many-cards: One card is face up, not {count}.
bad-table.twice: "{code} is named twice, {places}."
bad-table.extra: "There is one {rank} too many {place}: a pack has {count}."
bad-table.joker: These rules have no jokers. Take the joker away, or choose rules with jokers.
bad-table.all-courts: All 12 court cards are in use, but the pack lacks one jack, queen or king. Unmark the one that was left out.
bad-table.unnamed: The cards gone and the unseen cards leave out {cards}.
bad-table.no-card: No card is face up, but the deck would still hold {count}. Choose the face-up card, or mark the rest as gone.
bad-table.gone-count: Each clear takes three cards, so the number gone cannot be {count}.
bad-table.gone-sum: The cards gone add up to {sum}, but each clear takes a multiple of {divisor}.
bad-table.gone-lines: The cards gone cannot be sorted into threes that each make a multiple of {divisor}.
bad-table.not-cleared: "The last move cannot have been a clear: under these rules that leaves whole lines empty, and their cards gone."

# The pages of patience.
kind.patience.short: deal
kind.patience.today: today’s deal
kind.patience.that-day: That day’s patience
kind.patience.invitation: Play today’s deal
kind.patience.title: Patience for {date}

deals.menu: Patience
deals.rules: Rules
deals.intro-title: Three in a line, and they go
deals.intro: >-
  Put each card on an empty square. Clear any line of three that adds up to a multiple of five, or of ten in the
  harder games. Empty the deck and the grid to win.
deals.feed: "Simulated difficulty, out of 100: {ratings}."
deals.feed-rating: "{series} {difficulty}"

seed-page.title: Any deal
seed-page.description: Play any seed or deck of 3x3 patience, see which variants it can be won in, and step through its solution.
seed-page.label: Seed, or a whole deck
seed-page.help: A seed is any whole number, such as 42. A deck is its cards in order, such as 5S 2H 9D 10D…
seed-page.play: Play
seed-page.solution: Solution
seed-page.real-cards: Playing with real cards? Tap in your grid, and see which move is best.
seed-page.set-up: Set up a table
seed-page.new-here: New to the game? {link}.

free-page.title: Free play
free-page.description: A fresh deal in any variant. The coach has won it without peeking, so you can too.
free-page.open-deck: Lay the whole deck face up, and play it as a puzzle
free-page.deal: Deal
free-page.own-deal: Have a deal in mind? {link}.
free-page.own-deal.link: Type any seed or deck

tutorial-page.title: Learn in a minute

variant.label: Rules
variant.presets: Presets
variant.others: Other variants
variant.named: "{Name}: {rules}"

deal-solution.about: >-
  Seed {seed}: {rules}. The coach won this deal seeing one card at a time, as you do.
  Its {rating}: a human-like player won {wins} of {count} tries.
deal-solution.promise: >-
  Good play is rewarded here: before this deal was chosen, a simulated player won it {count} times in a row, picking at
  random among the moves that it rated within one point of the best.
deal-solution.rating: simulated rating
deal-solution.play: Play this deal
deal-solution.other-rules: Try other rules
deal-solution.show: {one: "Show the solution ({count} move)", other: "Show the solution ({count} moves)"}
deal-solution.moves: Move by move
deal-solution.notation: In notation

diagram.moves: The moves in words
diagram.answer: The answer
diagram.also: "Finishing a line is right too:"
diagram.left: "{count} left"
diagram.to-place: to place
diagram.empty: An empty grid.
diagram.grid: "The grid: {squares}."
diagram.square: "{square} {card}"
diagram.square-marked: "{square} {card} (marked)"
diagram.face-up: "{grid} Face up: {card}."

odds.title: The odds
odds.menu: Odds
odds.description: How often 3x3 can be won, and by whom, in all 32 variants.
odds.intro: >-
  With the whole deck face up, nearly every deal can be won. That is little comfort when you see one card at a
  time, so each chart also shows four players who see only what you see.
odds.player.hindsight: Deck known
odds.player.perfect: Perfect play
odds.player.coach: The coach
odds.player.outs: Outs
odds.player.greedy: Greedy
odds.player.random: Random
odds.about.coach: "{name} counts cards and looks ahead. Every daily deal was won by it, or by an earlier version of it."
odds.about.outs: "{name} completes a line when it can, and otherwise keeps the most cards that would complete one next."
odds.about.greedy: "{name} completes a line when it can, and otherwise places at random."
odds.about.random: "{name} places at random, and clears whatever comes up."
odds.about.perfect: >-
  {name} is the best that anyone can do without peeking. For fives it is exact, worked back through every
  position. For tens it is unknown, so we give a bracket: no lower than the coach, and no higher than with the deck known.
  Ranges are 95% intervals.
odds.bracket: a bracket
odds.sample: Seeds 1 to {known} with the deck known, to {coach} for the coach, and to {others} for the others.
odds.presets: The five presets
odds.variants: The other variants
odds.variants-help: Each shows its chance under perfect play. Open one for its chart.
odds.variant: "{rules}: {chance}"
odds.ceiling: How near is the coach to perfect?
odds.ceiling-help: >-
  Taking the luck of each card out of the coach’s results gives a closer measure than counting its wins. For tens,
  perfect play is only an estimate: the coach’s rate, plus the points that its choices seem to give up.
odds.ceiling-caption: The coach’s ranges are 95% intervals, with luck taken out.
odds.rules: Rules
odds.estimate: about {chance} (an estimate)
odds.regret-help: >-
  With eight or fewer cards unseen the coach plays perfectly. Before that, we compared its moves with perfect ones.
  For tens that is possible only up to ten unseen cards, so earlier moves were compared with a deeper search, and the gap
  was scaled by how far such a search is from the truth for fives.
odds.regret-caption: Points of win rate that the coach gives up. For tens, all but the last column are estimates.
odds.unseen: Cards unseen
odds.calibration: Can you trust the coach’s chances?
odds.calibration-help: >-
  Hints and reviews quote a chance of winning. To test it, we noted the first time in each game that the coach’s
  chance fell in each tenth of the scale, and counted how many of those games it went on to win.
odds.calibration-caption: Tenths that fewer than {count} games reached are left out.
odds.said: The coach said
odds.won: It won
odds.games: Games
odds.ratings: Simulated ratings
odds.ratings-help: >-
  A daily deal is rated by a casual simulated player with human faults: it judges outs roughly, counts cards only near
  the end, and sometimes places a card without thought. No person’s results go into it. Where a day’s page says that
  a sound player won its deal, the deal was also chosen so that the casual player’s wins meet a target for that
  weekday. The sound player picks at random among the moves within one point of the coach’s best. To check both, we
  played the deals of this program’s own calendar again with fresh tries. A site may set other targets.
odds.ratings-caption: >-
  The casual player’s wins in {count} deals. A deal missed its target by {points} points on average, and by {most} at most.
  The sound player won {sound} of its tries, and {worst} in the worst deal.
odds.day: Day
odds.target: Target
odds.fresh: Fresh tries

card.joker-face: Joker
card.joker-short: Jkr

# Around a game of patience: its small print, its result, and the seed page.
kind.patience.play: Play the deal

deal.count: Count
deal.invitation: Tap any square
deal.rules.place: Put each card on an empty square. If the grid fills and no line can be cleared, you lose.
deal.rules.values: An ace counts 1. A jack, queen, king or joker counts 10.
deal.rules.clear: When a line of three lights up, tap its sum to clear it.
deal.review: Review
deal.about: "{Series}, {date}. Simulated difficulty: {difficulty} out of 100."
deal.about-screened: >-
  {Series}, {date}. Simulated difficulty: {difficulty} out of 100. Good play can win this deal: it was chosen
  after a sound simulated player won it {count} times in a row.
deal.cleared: {one: "Cleared {cleared} of {count} line.", other: "Cleared {cleared} of {count} lines."}
deal.escaped: {one: "Made {count} escape from a full grid.", other: "Made {count} escapes from a full grid."}
deal.never-full: The grid never filled.
deal.emoji-key: "Each sign is a line that you cleared: 🟩 with up to 6 cards on the grid, 🟡 with 7 or 8, 🔥 with all 9."

any-deal.face-up: "{deal}, face up"
any-deal.new: New deal
any-deal.play: Play this deal
any-deal.shared: A shared game of {deal}
any-deal.solving: Solving…
any-deal.fair-win: The coach’s win, seeing one card at a time
any-deal.hindsight-win: "A win that needs hindsight: the coach lost this deal"
any-deal.unwinnable: No win exists for this deal with these rules, even with the whole deck known.
any-deal.why.opening: No order of play gets past card {number}, the {card}. No three of the first nine cards make a multiple of {divisor}, so the grid fills with nothing to clear.
any-deal.why.sums: No order of play gets past card {number}, the {card}. The grid would be stuck by then even if any three cards that make a multiple of {divisor} could go, wherever they lay.
any-deal.why.squares: No order of play gets past card {number}, the {card}. The sums would allow it, but the cards cannot be lined up before the grid fills.
any-deal.why.ending: Every card can be placed, but no order of play clears the last ones.
any-deal.undecided: "Undecided: the search ran out of budget before it found a win or ruled one out."

# What the engine of patience reports: names, moves and their reasons, and what it refuses.
series.easy: easy
series.classic: classic
series.packed: packed
series.tens: tens
series.hard: hard

variant.divisor: multiples of {divisor}
variant.diag: diagonals
variant.no-diag: no diagonals
variant.migrate: sliding
variant.jokers: jokers
variant.full: clear when full

card.none: empty
card.joker: joker
card.name: "{rank} of {suit}"
card.rank.A: ace
card.rank.2: two
card.rank.3: three
card.rank.4: four
card.rank.5: five
card.rank.6: six
card.rank.7: seven
card.rank.8: eight
card.rank.9: nine
card.rank.T: ten
card.rank.J: jack
card.rank.Q: queen
card.rank.K: king
card.suit.C: clubs
card.suit.D: diamonds
card.suit.H: hearts
card.suit.S: spades
# The letters in a card's corner.
card.letter.A: A
card.letter.J: J
card.letter.Q: Q
card.letter.K: K

grid.line.1: row 1
grid.line.2: row 2
grid.line.3: row 3
grid.line.a: column a
grid.line.b: column b
grid.line.c: column c
grid.line.u: the rising diagonal
grid.line.d: the falling diagonal
grid.way.up: up
grid.way.down: down
grid.way.left: left
grid.way.right: right

goal.plain: Win by clearing every card, in lines that sum to a multiple of {divisor}.
goal.no-diagonals: Win by clearing every card, in rows or columns that sum to a multiple of {divisor}.
goal.full: Win by clearing every card, in lines that sum to a multiple of {divisor}. Fill the grid first.
goal.full-no-diagonals: Clear every card, in rows or columns that sum to a multiple of {divisor}. Fill the grid first.

prompt.won: You won! Deck and grid are empty.
prompt.grid-full: The grid is full, and no line can be cleared. The game is lost.
prompt.deck-out: The deck is out, and no line can be cleared. The game is lost.
prompt.ready: "{Lines} can be cleared."
prompt.last-call: "{Lines} can be cleared too. Placing a card ends the clearing."
prompt.waiting: "{Lines} can go once the grid is full."
prompt.waiting-for-deck: "{Lines} can go once the deck is out."
prompt.slide: An edge is empty, so the arrows can slide every card {ways}.

action.told: "{action}: {reason}."
action.place: "{Card} to {square}"
action.clear: Clear {line}
action.slide: Slide {way}

# An out is an unseen card that would complete a line next.
reason.slide-to-complete: lets the {card} complete a line
reason.opens.up: opens a new bottom row
reason.opens.down: opens a new top row
reason.opens.left: opens a new right column
reason.opens.right: opens a new left column
reason.shifts: moves every card one square
reason.moves-nothing: moves nothing, as the grid is empty
reason.completes: completes {line} with a sum of {sum}
reason.completes-also: "{first}, and {line}"
reason.loses: leaves no line to clear
reason.fills: fills the grid, so {line} can go
reason.ends-deck: ends the deck, and {line} can go
reason.last-card: lets the last card complete a line
reason.outs-and-line: keeps {outs} of {count} cards as outs, with {line} in hand
reason.outs: keeps {outs} of {count} cards as outs
reason.keeps-line: keeps {line} in hand
reason.blocks: blocks {line}, and leaves no outs
reason.blocks-until-slide: blocks {line}, and leaves no outs without a slide
reason.leaves-open: {one: "leaves {count} line open through {square}", other: "leaves {count} lines open through {square}"}
reason.wins: empties the grid and wins
reason.strands: {one: "leaves {count} card and no line to clear", other: "leaves {count} cards and no line to clear"}
reason.leaves-cards: {one: "leaves {count} card to clear", other: "leaves {count} cards to clear"}
reason.clear-to-complete: frees three squares, and the {card} can complete a line
reason.makes-room: makes room on a full grid
reason.takes: {one: "takes a sum of {sum} and leaves {count} square free", other: "takes a sum of {sum} and leaves {count} squares free"}

# How a move falls short of the coach’s. "You" is whoever plays it.
difference.none: "No simple fact sets these moves apart: the coach’s preference rests on its estimate of later cards."
difference.no-split: You leave {count} cards that cannot all be sorted into threes that make a multiple of {divisor}. The coach’s can.
difference.missed: The coach completes {line} with this card, and you complete no line.
difference.clearing-ended: You place the card with {line} still to clear, and that ends the clearing. The coach clears it first.
difference.late: You place the card before clearing. The coach clears {line} first, which frees {square} for it.
difference.early-for-line: You clear {line} too early. The coach first uses one of its cards to complete {other}.
difference.early:
  one: You clear {line} too early, and take a card from {other}. The coach waits, as {count} unseen card would complete that too.
  other: You clear {line} too early, and take a card from {other}. The coach waits, as {count} unseen cards would complete that too.
difference.lines: The coach can take {count} lines from here, and you only {yours}.
difference.blocked:
  one: You block {line}, which {count} unseen card would have completed. The coach keeps it open.
  other: You block {line}, which {count} unseen cards would have completed. The coach keeps it open.
difference.dead: You leave {line} asking for a card worth {values}, and none is left.
difference.homeless:
  one: You leave {count} card in no line that the cards to come could finish, and the coach leaves {theirs}.
  other: You leave {count} cards in no line that the cards to come could finish, and the coach leaves {theirs}.
difference.other-line:
  one: You clear {line}, and end up with {count} out. Clearing {other} suits the face-up card better, and gives the coach {theirs}.
  other: You clear {line}, and end up with {count} outs. Clearing {other} suits the face-up card better, and gives the coach {theirs}.
difference.twins:
  one: You leave {line} and {other} both asking for a card worth {values}, so you have {count} out to the coach’s {theirs}.
  other: You leave {line} and {other} both asking for a card worth {values}, so you have {count} outs to the coach’s {theirs}.
difference.outs:
  one: You leave {count} out, and the coach leaves {theirs}.
  other: You leave {count} outs, and the coach leaves {theirs}.
difference.outs-after:
  one: Once the clearing is done you have {count} out, and the coach has {theirs}.
  other: Once the clearing is done you have {count} outs, and the coach has {theirs}.
difference.stuck:
  one: You leave {count} line blocked by a wrong sum, and the coach leaves {theirs}.
  other: You leave {count} lines blocked by a wrong sum, and the coach leaves {theirs}.
difference.lost: You are left with no line to clear, and lose at once.
difference.stranded: The cards that you leave cannot all be cleared. The coach’s can.
difference.hopeless: You can no longer win, in whatever order the last cards come. The coach still can.
difference.fatal: If the next card is worth {values}, you can no longer win, but the coach can.
difference.next-card: If the next card is worth {value}, perfect play wins {yours}% of the time from your grid, and {theirs}% from the coach’s.
difference.survival: Your chance of surviving the next {count} cards is {yours}% at best, and the coach’s is {theirs}%.
difference.completion: Your chance of completing a line within {count} cards is {yours}% at best, and the coach’s is {theirs}%.
difference.in-hand: The coach leaves {line} complete, as a sure clear for later. You have no line in hand.
difference.spare:
  one: You leave {count} spare square, where an unwanted card spoils no line, and the coach leaves {theirs}.
  other: You leave {count} spare squares, where an unwanted card spoils no line, and the coach leaves {theirs}.
difference.requests:
  one: You leave {count} line that the next card could complete, and the coach leaves {theirs}.
  other: You leave {count} lines that the next card could complete, and the coach leaves {theirs}.
difference.two-lines: Your chance of having cleared two lines after {count} more cards is {yours}% at best, and the coach’s is {theirs}%.

# Each of these is the {cause} of one of the next three.
illegal.over: the game is over
illegal.deck-out: the deck is out, so there is no card to place
illegal.taken: "{square} already holds the {card}"
illegal.diagonal: diagonals cannot be cleared in this variant
illegal.incomplete: "{line} does not hold three cards"
illegal.sum: "{line} adds up to {sum}, which is not a multiple of {divisor}"
illegal.not-full: in this variant, clears wait until the grid fills or the deck is out
illegal.slide: cards cannot slide in this variant
illegal.edge: cards can slide {way} only while {line} is empty
illegal.nothing-to-slide: the grid is empty, so there is nothing to slide
illegal.unknown: there is no such move

bad-moves.illegal: "{Cause}."
bad-moves.square: "{cause}."
bad-moves.in-list: "Move {number} ({move}): {cause}."
bad-moves.too-many: The move list is longer than the limit of {count} moves.
bad-moves.unknown: "Move {number}: {typed} is not a move; use a square (a1 to c3), a clear (xa xb xc x1 x2 x3 xu xd) or a slide (up down left right)."

bad-variant.start: "This link asks for unknown rules, {typed}. Choose the rules from the list."
bad-variant.switch: "This link asks for unknown rules, {typed}: {part} is not a rule. Choose the rules from the list."
bad-variant.twice: "This link asks for unknown rules, {typed}: {part} appears twice. Choose the rules from the list."

bad-seed.rule: a seed is a whole number from 0 to 18446744073709551615
bad-seed.empty: The seed is empty; {rule}.
bad-seed.negative: Seed {typed} is negative; {rule}.
bad-seed.large: Seed {typed} is too large; {rule}.
bad-seed.digits: Seed {typed} is not in plain digits; {rule}.
bad-seed.separator: Seed {typed} has a separator that does not mark thousands; write it in plain digits.

bad-card.unknown: "{typed} is not a card; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker."
bad-card.no-suit: "{typed} has no suit; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker."

bad-deck.place: card {position} (line {line})
bad-deck.size: {one: "the deck has {count} card and needs {needed}", other: "the deck has {count} cards and needs {needed}"}
bad-deck.one-of: one {rank}
bad-deck.more: "{cards} and {count} more"
bad-deck.twice: "{code}, the {card}, appears twice: as {first} and as {second}"
bad-deck.extra: "{place} is one {rank} too many: a pack has {count}"
bad-deck.alone: "{Cause}."
bad-deck.and-size: "{Cause}; {size}."
bad-deck.empty: "The deck is empty: it has 0 cards and needs {needed}."
bad-deck.large: The deck is larger than the limit of {limit} KiB.
bad-deck.not-a-card: "{Place}: {typed} is not a card; write a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in 10H, or JK for a joker, and put # before a title or note."
bad-deck.needs-jokers: "{Size} in this variant; choose rules without jokers from the list."
bad-deck.has-jokers: "{Size} in this variant; choose rules with jokers from the list."
bad-deck.lacks: "{Size}; it lacks {cards}."
bad-deck.stray-joker: "{Place} is a joker, but this variant has none; the deck has {count} cards, and needs 51 without jokers, or 54 under rules with jokers."
bad-deck.whole-pack: "{Size}; leave out one court card, such as KS."
bad-deck.short: "{Size}; it lacks {cards}, and only one court card may be left out."
bad-deck.not-court: The deck lacks {cards}; the card left out must be a jack, queen or king.

# The table of patience, and what is said around it.
table.grid: Grid
table.face-up: "Card to place: {card}"
table.no-card: No card to place
table.left: "{number} left"
table.left-spoken: "Cards left: {count}"
table.square: "{square}, {card}"
table.square-ready: "{square}, {card}, in a line that can be cleared"
table.slides: Slide all cards
table.slide: Slide all cards {way}
table.chip.ready: Clear
table.chip.waiting: wait
table.line.ready: "{Line}: {sum}, ready to clear"
table.line.waiting: "{Line}: {sum}, can be cleared once the grid is full or the deck is out"
table.line.stuck: "{Line}: {sum}, cannot be cleared"
table.line.needs: "{Line}: {sum}, needs {values}"
table.line.one-card: "{Line}: {sum}, one card"
table.line.empty: "{Line}: {sum}, empty"
table.played: "{action}."
table.next: "Next card: {card}. {count} left."
table.cleared: Line cleared, {count} to go. {prompt}
table.stuck: "{Line} makes {sum}, which is not a multiple of {divisor}."
table.unseen: Unseen cards, by value
table.to-come: The cards to come

keys.title: Keys
keys.skip: Skip to the grid
keys.arrows: Arrows, then Enter
keys.arrows.does: move around the grid, and place or clear
keys.digits: 1 to 9
keys.digits.does: "place, as on a number pad: 1 is a1 and 9 is c3"
keys.shift: Shift and an arrow
keys.shift.does: slide
keys.clear: clear the ready line; with several, step through them
keys.undo: undo
keys.hint: hint

deal.seed: seed {seed}, {rules}
deal.typed: a typed deck, {rules}

outs.defined: Outs are the unseen cards that would complete a line if they came next.

advice.coach: "{move} Chance: {chance}."
advice.solver: "{move} It leads to a win."
advice.with-outs: "{advice} Outs are cards that complete a line."
advice.unwinnable: No win exists from here. Undo, and try another way.
advice.undecided: "Undecided: the search ran out of budget."

# The first press of Hint: what matters in the position, short of the move.
nudge.only-move: There is only one move here.
nudge.any-square: On an empty grid without diagonals, every square is as good as another.
nudge.first-card: Count the lines that run through each square, and think which cards should have the most.
nudge.clear: Check the sums before you do anything else.
nudge.which-clear: More than one line can go. Look at the cards that each would leave behind.
nudge.slide: The grid need not stay where it is. Picture it after a slide.
nudge.hold: A line can go, but it need not go yet. Look for a use of the {card} first.
nudge.complete: The {card} can complete a line. Find where.
nudge.which-complete: The {card} can complete a line on {count} squares. Compare what each would leave.
nudge.decline: The {card} can complete a line, but look further before you do that.
nudge.ending: "{count} cards are left to place, and each must end in a line. Work out which belong together."
nudge.must-block: Every empty square blocks a line. Give up what you will miss least.
nudge.keep-open: "{Line} is waiting for a card worth {values}. Keep it open."
nudge.outs:
  one: "Look for a square that leaves {count} out: an unseen card that would complete a line."
  other: "Look for a square that leaves {count} outs: unseen cards that would complete a line."
nudge.look: Look along {line}.
nudge.compare: Try the {card} on each empty square in your head, and see what its lines would then need.
nudge.partners: There is a win in which the {card} shares a line with the {first} and the {second}.

deal-replay.start: {one: "The start. {count} move follows.", other: "The start. {count} moves follow."}
deal-replay.step.open: "{step}/{last}. {move}"
deal-replay.step.won: "{step}/{last}. {move} The game is won."
deal-replay.step.lost: "{step}/{last}. {move} The game is lost."

deal-exercise.start: Your move.
deal-exercise.right: ✓ Right. {move} {why}
deal-exercise.also: ✓ Right, as finishing a line comes first. {move} Now try again, and find the most outs without finishing one.
deal-exercise.went-on: "{move} {prompt}"
deal-exercise.no-card: This exercise has no more cards. Press Try again for another answer.
deal-exercise.wrong: "✕ {move} There is better."
deal-exercise.again: Try again

review.title: Review
review.working: The coach is going through your game…
review.chance: Your chance of winning
review.chart: "Chance of winning: {first} at the start, and lowest, at {lowest}, after move {move} of {last}."
review.chart-start: start
review.chart-end: move {move}
review.sound: Sound moves
review.score: Score
review.luck: Luck
review.scoring: >-
  The score judges your moves on what you could see, whatever the cards did. The coach earns 100, and blind picks about 20.
  A sound move costs less than one point of the chance.
review.face-up: A deck played face up gets no score. The coach judges each move here as if the order were hidden.
review.terms: >-
  You began at {chance}, by the coach’s estimate. Your choices gave up {cost} points in all. Luck is the points that
  the cards gave or took.
review.costliest: Costliest moves
review.none-costly: None of your moves cost as much as one point.
review.costly: "{rank}. Move {move}: {points} points"
review.yours: "You: {chance}"
review.coach: "Coach: {chance}"
review.then: "Then: {action}."
review.at-best: "Then, at best: {action}."
review.play-on: Play on from here
review.hindsight: With hindsight
review.searching: Searching…
review.always-winnable: The deal could be won at every moment, and you won it.
review.never-winnable: No win exists for this deal, even with the deck known.
review.winnable: With the whole deck known, the deal could still be won before move {move}. {later}
review.winnable-holding: With the whole deck known, the deal could still be won before move {move}, with the {card} face up. {later}
review.then-lost: After that move, no win existed.
review.then-undecided: "Later moments are undecided: the search ran out of budget."

verdicts.title: Which variants can be won?
verdicts.working: Solving…
verdicts.rules: Rules
verdicts.known: With the deck known
verdicts.is.winnable: ✓ Winnable
verdicts.is.unwinnable: ✕ No win exists
verdicts.is.undecided: "? Undecided"
verdicts.pack.plain: Without jokers
verdicts.pack.jokers: With jokers
verdicts.seed: Seed {seed} deals one shuffle without jokers, and another with them.
verdicts.total: This shuffle can be won in {won} of {count} variants.
verdicts.total-undecided: This shuffle can be won in {won} of {count} variants, with {undecided} undecided.

free.working: Finding a deal that the coach can win…
free.unfinished: Your unfinished games
free.resume: {one: "{game}, after {count} move", other: "{game}, after {count} moves"}
free.none-won: The coach won none of {count} deals. Try again.

tutorial.step.1: A card goes on any empty square. Tap a1 to place the 7.
tutorial.step.2: Put the 3 beside it, on b1.
tutorial.step.3: "Row 1 makes 10. A king counts 10 too: put it on c1."
tutorial.step.4: 20 is a multiple of five. Tap Clear beside row 1.
tutorial.step.5: Three squares are free again. Put the 4 on a1.
tutorial.step.6: Put the 9 on b1.
tutorial.step.7: Row 1 needs a 2 or a 7. The 6 would spoil it, so use a2.
tutorial.step.8: Here is the 2. Finish row 1, on c1.
tutorial.step.9: That makes 15. Clear row 1.
tutorial.step.10: In Easy, cards can slide toward an empty edge. Tap the down arrow.
tutorial.step.11: Diagonals count too. Put the 8 on b2.
tutorial.step.12: An ace counts 1. Put it on c3.
tutorial.step.13: Clear the rising diagonal, with the button at the bottom left.
tutorial.progress: Step {step} of {count}
tutorial.wrong: Not that one. {lesson}
tutorial.over: That is the whole game
tutorial.won: You won! A real game has 51 cards, and is lost if the grid fills with nothing to clear.
tutorial.skip: Skip the tutorial
tutorial.back: Play the deal you came for
tutorial.onward: Play today’s deal

# The frame of every page, and the pages that belong to no one game.
frame.title: "{page} · {site}"
frame.skip: Skip to the content
frame.menu: Menu
frame.site: Site
frame.theme: Switch theme
frame.colophon: "The game of 3x3 comes from {source}. Your games stay on your device. {feed}"
frame.feed: Feed
frame.needs-script: "Playing needs JavaScript. Without it you can still read the {guides}, and every solution in the {archive}."
frame.needs-script.guides: guides
frame.needs-script.archive: archive
frame.loading: Fetching the puzzle…
frame.description: A new game of 3x3 patience every day. Every deal has been won by a player that saw only what you see.
frame.starter-description: A new puzzle every day, with strategy guides and solutions you can replay.

home.heading: "{site}: {puzzle}"

day.solution: Solution
day.solutions: Solutions for {date}
day.more: More from {month}
day.neighbours: Other days
day.before: "← {date}"
day.after: "{date} →"
day.named: "{puzzle} ({series})"
day.solution-title: "Solution: {series}, {date}"

archive.title: Archive
archive.month-title: "Archive: {month}"
archive.key: ★ won unaided, ✓ won, ✕ lost, ◐ in progress
archive.ends: >-
  Without JavaScript, the archive ends on the day when the site was last built. To reach a later day, open the
  latest one here: each day links to the next.
archive.months: All months

guides.title: Guides
guides.next: "Next: {title}"
guides.none: There are none yet.

offline.title: This page cannot be reached
offline.text: >-
  You are offline or the site is down, and this page is not saved on your device. Reload it to try again.
  The games that you have opened here still work, with their puzzles for a week after your last visit.
offline.today: Play today’s puzzle

missing.title: Page not found
missing.text: There is nothing at this address.

stats-page.title: Your statistics
stats-page.menu: Statistics
stats-page.terms: >-
  Unaided means a first try with no hint, undo or look at the solution. A streak counts the days in a row that you
  won on their own day; the archive neither adds to it nor breaks it. Any one win keeps the day streak going.
  A score rates how well you played, not your luck. Only a puzzle’s first win is charted.
stats-page.transfer: Take your history with you
stats-page.transfer-help: >-
  Your games are kept in this browser only, and Safari deletes them after 7 days without a visit. Make a link to open
  on another device, or export a file as a backup. If you add this site to your Home Screen, it starts empty there: make a
  code and paste it in.
stats-page.make-link: Make a link
stats-page.make-code: Make a code
stats-page.bring: Bring a history here
stats-page.bring-help: Importing adds to your games. It removes none, and never counts one twice.
stats-page.code: Paste a code or a link
stats-page.read-code: Import the code
stats-page.export: Export a file
stats-page.import: Import a file

# What the scripts say for every kind of puzzle.
number.under: "<{number}"
number.over: ">{number}"

play.undo: Undo
play.restart: Restart
play.try-again: Try again
play.hint: Hint
play.show-move: Show me
play.result: Result
play.solution: Solution
play.thinking: Thinking…
play.loading: Still loading…
play.close: Close
play.not-stored: This browser will not store your game here, so a reload loses it.

tries.title: Your other tries
tries.help: Choose one to put it on the board. The try that you leave is kept too.
tries.result.won: {one: "Won: {count} move", other: "Won: {count} moves"}
tries.result.lost: {one: "Lost: {count} move", other: "Lost: {count} moves"}
tries.result.open: {one: "Unfinished: {count} move", other: "Unfinished: {count} moves"}

engine.failed: The game could not be loaded. Check your connection and reload the page.
engine.stopped: That could not be worked out, because of a fault in the program. You can play on.
engine.missing: This browser has no WebAssembly, which the game needs. The guides and solutions can still be read.

day.not-fetched: The puzzle could not be fetched. Check your connection and reload the page.
day.opens: This puzzle opens on {date}.
day.solution-opens: This solution opens on {date}.
day.starts: The daily puzzles start on {date}.
day.ended: The site has no puzzles after {date} yet.
day.none: There is no puzzle for {date}.
day.begins: This kind of puzzle comes daily from {date}.
day.only-others: The puzzles of {date} are all of other kinds.
day.free-play: Free play
day.archive: Archive

daily.tabs: Preset
daily.tab: "{Series}, {standing}"
daily.name: "{puzzle} · {date}"
daily.greeting: "{Date}. {goal}"
daily.learn: New here? Learn in a minute
daily.rules: How to play
daily.no-such-series: This day has no puzzle named “{series}”, so here is another.
daily.unfinished: "Yesterday’s game is unfinished: go back to it"
daily.today: Play today’s puzzle
daily.next: Play {series}

bar.label: The day’s puzzles
bar.number: "#{number}"
bar.standing.new: to play
bar.standing.open: started
bar.standing.lost: try again
bar.standing.won: won
bar.standing.unaided: won

midnight.countdown: New puzzles in {clock}
midnight.new-day: "A new day has begun: play it"
midnight.dismiss: Not now

standing.unaided: won unaided
standing.won: won
standing.lost: lost
standing.open: in progress
standing.of-series: "{series} {standing}"

result.title-unaided: You won! ★
result.title-won: You won!
result.title-lost: Not this time
result.won: "Won: {help}"
result.lost: "Lost: {help}"
result.summary: "{outcome}. {details}"
result.unaided: first try, no help
result.solution: with the solution
result.try: try {count}
result.hints: {one: "{count} hint", other: "{count} hints"}
result.undos: {one: "{count} undo", other: "{count} undos"}
result.score: out of 100
result.streak: {one: "Streak: {count} day", other: "Streak: {count} days"}
result.more: More
result.not-stored: This browser would not store the game, so it will be forgotten.

keep.warning: >-
  Your streak is kept in this browser only. Safari deletes it after 7 days without a visit.
keep.move: Back it up or move it
keep.dismiss: Got it

share.name: "{site} · {puzzle}"
share.day: "{site} #{number} · {date}"
share.puzzle: "{sign} {Puzzle} · {outcome}"
share.series: "{kind} ({series})"
share.scored: "{outcome} · {score}/100"
share.not-played: not played
share.text: Text to share
share.in-words: Words, not emoji
share.with-moves: Link to my moves (a spoiler)
share.share: Share
share.copied: Copied.
share.selected: The text is selected, ready to copy.

stats.played: Played
stats.won: Won
stats.unaided: Unaided
stats.streak: Streak
stats.best: Best
stats.day-streak: Day streak
stats.days-won: Days won
stats.days-played: Days played
stats.scores: Scores of your wins
stats.band: "{low}–{high}"
stats.unread:
  one: "{count} saved game could not be read by this version. Nothing was deleted, and exports include what was found."
  other: "{count} saved games could not be read by this version. Nothing was deleted, and exports include what was found."

import.too-big: That file is over the limit of {megabytes} MB.
import.not-json: "That file is not an exported history: it is not whole JSON."
import.not-history: That file is not an exported history.
import.newer: That history comes from a newer version of this site. Reload the page and try again.
import.damaged: Game {number} in that history is damaged, so nothing was imported.
import.not-stored:
  one: This browser would not store {count} game. Keep the file or code.
  other: This browser would not store {count} games. Keep the file or code.
import.done: {one: "Read {count} game, {added} of them new.", other: "Read {count} games, {added} of them new."}
import.changed:
  one: "{read} {count} game that was already here gained moves, a result or a record of help."
  other: "{read} {count} games that were already here gained moves, a result or a record of help."
import.unchanged: "{read} Nothing changed."

code.none: There is no code in that text. A code starts with TBT.
code.cut-off: That code is cut off, so nothing was imported. Copy all of it, or use a file.
code.damaged: That code was changed or cut off on its way, so nothing was imported. Copy it again, or use a file.
code.too-long: That text is over the limit of {characters} characters.
code.expands: That code expands to more than the limit of {megabytes} MB.

move.nothing: There are no games in this browser yet.
move.too-long: Your history is over a link’s limit of {characters} characters. Use a code or a file.
move.text: Text to copy
move.copy: Copy
move.link-help: Open this link on the other device. Anyone who has it can read your games.
move.code-help: Paste this code on the Statistics page of the other device or the Home Screen app.
move.question: {one: "Import {count} game?", other: "Import {count} games?"}
move.caution: Import only your own history. It joins the games in this browser, and cannot be taken out again.
move.accept: Import
move.decline: Cancel

widget.replay: Step through it
widget.exercise: Try it
stepper.move: Move
stepper.position: "{step} of {last}"
stepper.back: ◀ Back
stepper.forward: Next ▶
stepper.play: Play
stepper.pause: Pause

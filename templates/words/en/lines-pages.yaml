# The pages of the line games.
kind.lines.today: today’s line puzzle
kind.lines.that-day: That day’s line puzzle
kind.lines.invitation: Try today’s line puzzle
kind.lines.title: Line puzzle for {date}

series.lines: lines

lines-page.menu: Lines
lines-page.description: A daily forced win from the tic-tac-toe family.
lines-page.feed: {one: "Force a win in one move, in {game}.", other: "Force a win within {count} moves, in {game}."}
match-page.title: Play a line game
match-page.description: Tic-tac-toe, gomoku, renju, Qubic and more, against the computer or a friend, with analysis.

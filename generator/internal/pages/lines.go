package pages

import (
	"strconv"

	"github.com/a-h/templ"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/kinds/lines"
	"threebythree/templates"
)

// addLines adds the pages of the line games.
func (l *layout) addLines() {
	l.addPage(templates.Page{Path: "lines/", Title: "Today’s line puzzle", Script: "lines.js", Style: templates.LinesStyle,
		Description: "A daily forced win from the tic-tac-toe family."}, func(p templates.Page) templ.Component {
		return templates.LinesHome(p, l.first().Time(), l.last().Time())
	})
	l.addPage(templates.Page{Path: "lines/play/", Title: "Play a line game", Script: "lines-play.js", Style: templates.LinesStyle,
		Description: "Tic-tac-toe, gomoku, renju, Qubic and more, against the computer or a friend, with analysis."}, templates.LinesPlay)
	for _, day := range l.Days {
		if linePuzzle(day) == nil {
			continue
		}
		when, future := day.Date.Time(), day.Date > l.Today
		page := templates.Page{Path: puzzlePath(day), Title: "Line puzzle for " + day.Date.Long(), Script: "lines.js", Style: templates.LinesStyle, Unlisted: future}
		l.addPage(page, func(p templates.Page) templ.Component { return templates.LinesDay(p, when) })
		page = templates.Page{Path: templates.SolutionPath(when, templates.LinesName), Title: "Solution: lines, " + when.Format("2 January 2006"), Style: templates.LinesStyle, Unlisted: future}
		l.addPage(page, func(p templates.Page) templ.Component {
			return templates.LinesSolution(p, when, linePuzzle(day).Puzzle, linePuzzle(day).Start())
		})
	}
}

func linePuzzle(day *calendar.Day) *lines.Puzzle {
	if entry := day.Entry(templates.LinesName); entry != nil {
		return entry.Puzzle.(*lines.Puzzle)
	}
	return nil
}

func puzzlePath(day *calendar.Day) string {
	return templates.DayPath(day.Date.Time()) + templates.LinesName + "/"
}

type puzzleJSON struct {
	Game         string            `json:"game"`
	Seed         string            `json:"seed"`
	Setup        string            `json:"setup"`
	Marks        map[string]string `json:"marks"`
	WinIn        int               `json:"win_in"`
	Unique       bool              `json:"unique"`
	Solution     string            `json:"solution"`
	Page         string            `json:"page"`
	SolutionPage string            `json:"solution_page"`
}

func newPuzzleJSON(day *calendar.Day) *puzzleJSON {
	z := linePuzzle(day)
	if z == nil {
		return nil
	}
	marks := map[string]string{}
	for _, m := range z.Setup {
		marks[z.Game.CellName(m.Cell)] = m.Mark.String()
	}
	return &puzzleJSON{
		Game: z.Game.String(), Seed: strconv.FormatUint(z.Seed, 10), Setup: z.Game.FormatMoves(z.Setup), Marks: marks,
		WinIn: z.N, Unique: z.Unique, Solution: z.Game.FormatMoves(z.Solution),
		Page: puzzlePath(day), SolutionPage: templates.SolutionPath(day.Date.Time(), templates.LinesName),
	}
}

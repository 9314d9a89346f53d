package templates

import (
	"time"

	"github.com/a-h/templ"

	"threebythree/templates/words"
	"threebythree/verify/lines"
)

// Home opens on today's deal.
//
// Deprecated: Use [Play] with [PatienceIntro].
func Home(p Page, first, last time.Time) templ.Component {
	return Play(p, Stage{Heading: p.Site.Title, First: first, Last: last}, PatienceIntro(p))
}

// Day is the permanent page of one day. Solutions names its deals.
//
// Deprecated: Use [Play] with [DayLinks].
func Day(p Page, day time.Time, solutions []string, hasLines bool) templ.Component {
	var others, links []Link
	if hasLines {
		others = []Link{{Text: p.Say("kind.lines.that-day"), To: DayPath(day) + LinesName + "/"}}
	}
	for _, name := range solutions {
		links = append(links, Link{Text: words.Capital(name), To: SolutionPath(day, name)})
	}
	return Play(p, Stage{Heading: p.Title, Day: day}, DayLinks(p, day, others, links))
}

// LinesHome opens on today's line puzzle.
//
// Deprecated: Use [Play] with [LinesIntro].
func LinesHome(p Page, first, last time.Time) templ.Component {
	return Play(p, Stage{Heading: p.Title, First: first, Last: last, Kind: LinesName}, LinesIntro(p))
}

// LinesDay is the permanent page of one day's line puzzle.
//
// Deprecated: Use [Play] with [PuzzleLinks].
func LinesDay(p Page, day time.Time) templ.Component {
	links := []Link{
		{Text: p.Say("day.solution"), To: SolutionPath(day, LinesName)},
		{Text: p.Say("kind.patience.that-day"), To: DayPath(day)},
	}
	return Play(p, Stage{Heading: p.Title, Day: day, Series: LinesName}, PuzzleLinks(p, day, links))
}

// LinesSolution shows a checked puzzle, and its solution behind a spoiler.
//
// Deprecated: Use [LinesAnswer].
func LinesSolution(p Page, day time.Time, z lines.Puzzle, start *lines.Position) templ.Component {
	return LinesAnswer(p, day, LinesName, z, start)
}

package pages

import (
	"slices"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

// released returns as much of a stored puzzle as this build may write out: all of it, all but its solution, or nil.
// Every page and file gets its puzzles from here, so none can give away more.
func (l *layout) released(day date.Date, z kind.Puzzle) kind.Puzzle {
	switch embargo := l.Config.Embargo; {
	case l.Today < embargo.EditorsWorkOpens(day) && kind.IsComposed(z):
		return nil
	case embargo.WithholdsSolutions(day, l.Today):
		return z.WithoutSolution()
	}
	return z
}

// dailies returns a day's puzzles as they are released. One that waits for a build has only its place.
func (l *layout) dailies(day *calendar.Day) (all []kind.Daily) {
	for _, entry := range day.Entries {
		all = append(all, kind.Daily{
			Puzzle: l.released(day.Date, entry.Puzzle), Kind: entry.Kind,
			Day: day.Date.Time(), Series: entry.Series, Title: l.titles[entry.Series],
		})
	}
	return all
}

func waits(d kind.Daily) bool { return d.Puzzle == nil }

// playable leaves out the puzzles that wait for a build.
func playable(dailies []kind.Daily) []kind.Daily {
	return slices.DeleteFunc(slices.Clone(dailies), waits)
}

// A Wait is a note or a composed puzzle that is left to a later build.
type Wait struct {
	What     string
	Day, Due date.Date // its own day, and the first on which a build writes it out
}

// reportWaiting tells OnWait of each, in the order of the days.
func (l *layout) reportWaiting() {
	if l.OnWait == nil {
		return
	}
	for _, day := range l.Days {
		if due := l.waitingNotes[day.Date]; due != 0 {
			l.OnWait(Wait{What: "the note", Day: day.Date, Due: due})
		}
		for _, d := range l.dailies(day) {
			if waits(d) {
				due := l.Config.Embargo.EditorsWorkOpens(day.Date)
				l.OnWait(Wait{What: "the composed " + d.Series + " puzzle", Day: day.Date, Due: due})
			}
		}
	}
}

// hasOthers reports whether the day of a puzzle that waits has any to play.
func (l *layout) hasOthers(d kind.Daily) bool {
	return len(playable(l.dailies(l.Days[date.Of(d.Day)-l.first()]))) > 0
}

func (l *layout) solutionWithheld(d kind.Daily) bool {
	return l.Config.Embargo.WithholdsSolutions(date.Of(d.Day), l.Today)
}

// solutionOpens returns the date from which a page shows a solution.
func (l *layout) solutionOpens(d kind.Daily) date.Date {
	return l.Config.Embargo.SolutionsOpen(date.Of(d.Day))
}

// solutionLink leads to a solution, and says when it opens if that is after its day.
func (l *layout) solutionLink(d kind.Daily, text string) templates.Link {
	link := templates.Link{Text: text, To: d.SolutionPage()}
	if l.Config.Embargo.SolutionDelay() > 0 {
		link.Opens = l.solutionOpens(d).Time()
	}
	return link
}

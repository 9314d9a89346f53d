package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/pages"
	"threebythree/generator/internal/source"
)

// released returns the days that a build for today may write out. A site that
// starts later still has its first day, with no puzzles.
func released(days []*calendar.Day, embargo config.Embargo, today date.Date) []*calendar.Day {
	switch i := slices.IndexFunc(days, func(day *calendar.Day) bool { return embargo.Withholds(day.Date, today) }); i {
	case -1:
		return days
	case 0:
		return []*calendar.Day{{Date: days[0].Date}}
	default:
		return days[:i]
	}
}

// A backlog is the notes and composed puzzles that wait for a later build.
type backlog []pages.Wait

// advice names what is due first, and says when to build for it.
func (b backlog) advice() string {
	next := slices.MinFunc(b, func(x, y pages.Wait) int { return cmp.Compare(x.Due, y.Due) })
	var parts []string
	for _, w := range b {
		if w.Day == next.Day && w.Due == next.Due {
			parts = append(parts, w.What)
		}
	}
	text := fmt.Sprintf("Held back %s for %s", strings.Join(parts, " and "), next.Day)
	if later := len(b) - len(parts); later > 0 {
		text += fmt.Sprintf(", and %d more after that", later)
	}
	text += fmt.Sprintf(". Build again on %s", next.Due)
	if next.Due < next.Day {
		text += fmt.Sprintf(" before 10:00 UTC, when %s begins at UTC+14", next.Day)
	}
	return text + "."
}

// noteNextBuild says when the embargo needs the next build.
func (b backlog) noteNextBuild(days []*calendar.Day, embargo config.Embargo, today date.Date, notes *source.Notes) {
	first, last := days[0].Date, days[len(days)-1].Date
	if len(b) > 0 {
		notes.Add("%s", b.advice())
	}
	if embargo.PublishAhead != nil {
		lacking := max(first, min(today+date.Date(*embargo.PublishAhead), last)+1)
		if lacking <= last {
			notes.Add("Puzzles from %s on are stored, but held back.", lacking)
		}
		notes.Add("Build again on %s before 10:00 UTC at the latest, when %s begins at UTC+14.", lacking-1, lacking)
	}
	if embargo.SolutionsAfter != nil {
		withheld := max(first, today-date.Date(*embargo.SolutionsAfter)+1)
		notes.Add("Solutions from %s on are held back. Each opens on time with no further build, the first on %s.",
			withheld, embargo.SolutionsOpen(withheld))
	}
}

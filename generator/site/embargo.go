package site

import (
	"fmt"
	"slices"
	"strings"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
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
type backlog struct {
	first date.Date // the earliest day that has any
	parts []string  // what that day lacks
	later int       // how many belong to days after it
}

// add must hear of the days in order.
func (b *backlog) add(day date.Date, what string) {
	if b.parts == nil || day == b.first {
		b.first, b.parts = day, append(b.parts, what)
	} else {
		b.later++
	}
}

// noteNextBuild says when the embargo needs the next build.
func (b *backlog) noteNextBuild(days []*calendar.Day, embargo config.Embargo, today date.Date, notes *source.Notes) {
	first, last := days[0].Date, days[len(days)-1].Date
	switch {
	case embargo.PublishAhead != nil: // then a day is written out whole or not at all
		lacking := max(first, min(today+date.Date(*embargo.PublishAhead), last)+1)
		if lacking <= last {
			notes.Add("Puzzles from %s on are stored, but held back.", lacking)
		}
		notes.Add("Build again on %s before 10:00 UTC at the latest, when %s begins at UTC+14.", lacking-1, lacking)
	case b.parts != nil:
		more := ""
		if b.later > 0 {
			more = fmt.Sprintf(", and %d more for later days", b.later)
		}
		notes.Add("Held back %s for %s%s. Build again on %s before 10:00 UTC, when %[2]s begins at UTC+14; "+
			"a build on an earlier day still holds that back.",
			strings.Join(b.parts, " and "), b.first, more, embargo.EditorsWorkOpens(b.first))
	}
	if embargo.SolutionsAfter != nil {
		withheld := max(first, today-date.Date(*embargo.SolutionsAfter)+1)
		notes.Add("Solutions from %s on are held back. Each opens on time with no further build, the first on %s.",
			withheld, embargo.SolutionsOpen(withheld))
	}
}

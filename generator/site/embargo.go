package site

import (
	"slices"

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

// noteNextBuild says when an embargo needs the next build.
func noteNextBuild(days []*calendar.Day, embargo config.Embargo, today date.Date, notes *source.Notes) {
	first := days[0].Date
	if embargo.PublishAhead != nil {
		last := days[len(days)-1].Date
		lacking := max(first, min(today+date.Date(*embargo.PublishAhead), last)+1)
		if lacking <= last {
			notes.Add("Puzzles from %s on are stored, but held back.", lacking)
		}
		notes.Add("Build again on %s before 10:00 UTC at the latest, when %s begins at UTC+14.", lacking-1, lacking)
	}
	if embargo.SolutionsAfter != nil {
		withheld := max(first, today-date.Date(*embargo.SolutionsAfter)+1)
		notes.Add("Solutions from %s on are held back. Build again on %s, and every day after, to publish each on time.", withheld, embargo.SolutionOpens(withheld, today))
	}
}

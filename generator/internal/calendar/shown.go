package calendar

import (
	"slices"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
)

// lastDay returns the site's last day: the one that was asked for, or else the last
// stored day before one is missing, so that no archive has a hole.
func (u update) lastDay() date.Date {
	stored, last := u.Stored(), u.Until
	for on := last + 1; len(stored) > 0 && on <= stored[len(stored)-1].Date; on++ {
		if u.days[on] != nil {
			last = on
		} else if len(u.missing(on)) > 0 {
			break
		}
	}
	return last
}

// shown returns the days of the site.
func (u update) shown() (days []*Day) {
	stored, last := u.Stored(), u.lastDay()
	for on := u.Site.Start; on <= last; on++ {
		day := &Day{Date: on}
		if u.days[on] != nil {
			day.Entries = slices.DeleteFunc(slices.Clone(u.days[on].Entries), func(e Entry) bool { return u.ledger.withdrawn(e.Series, on) })
			day.sort(u.Site)
		}
		days = append(days, day)
	}
	u.noteLeftOut(stored, "before the start", func(on date.Date) bool { return on < u.Site.Start })
	u.noteLeftOut(stored, "after a gap in the calendar", func(on date.Date) bool { return on > last })
	return days
}

func (u update) noteLeftOut(stored []*Day, where string, leftOut func(date.Date) bool) {
	days := slices.DeleteFunc(slices.Clone(stored), func(day *Day) bool { return !leftOut(day.Date) })
	if len(days) == 1 {
		u.Notes.Add("%s lies %s, so it is not on the site. It stays stored.", days[0].Date, where)
	} else if len(days) > 1 {
		u.Notes.Add("The days from %s to %s lie %s, so they are not on the site. They stay stored.", days[0].Date, days[len(days)-1].Date, where)
	}
}

// Withdrawn returns a test for the stored puzzles that the site leaves out, because their series left site.yaml.
func (c *Calendar) Withdrawn(site *config.Site, now Now) func(series string, on date.Date) bool {
	return func(series string, on date.Date) bool {
		if listed, left := site.SeriesIndex(series) >= 0, c.ledger.openBreak(series) >= 0; listed == left && !now.Published(on) {
			return !listed // site.yaml has changed since the last build
		}
		return c.ledger.withdrawn(series, on)
	}
}

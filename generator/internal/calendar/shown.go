package calendar

import (
	"slices"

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
			hidden := func(e Entry) bool { return !u.shows(on, e.Series) }
			day.Entries = slices.DeleteFunc(slices.Clone(u.days[on].Entries), hidden)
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
		u.Notes.Add("The days from %s to %s lie %s, so they are not on the site. They stay stored.",
			days[0].Date, days[len(days)-1].Date, where)
	}
}

package calendar

import (
	"maps"
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
)

// trackSeries notes in the ledger each stored series that has left site.yaml or come
// back to it. Without that, what was withdrawn would return as its days went by.
func (u update) trackSeries() {
	stored, next := map[string]*kind.Kind{}, u.Now.FirstUnpublished()
	for _, day := range u.days {
		for _, entry := range day.Entries {
			stored[entry.Series] = entry.Kind
		}
	}
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		switch {
		case u.Site.SeriesIndex(name) >= 0:
			u.ledger.restore(name, next)
		case u.ledger.isNew && stored[name].LeftWhenUnlisted:
			u.ledger.withdraw(name, u.Stored()[0].Date)
		case u.ledger.withdraw(name, next):
			u.Notes.Add("The series %s is not in site.yaml, so it leaves the site from %s. Earlier days are published and keep it; later ones stay stored. "+
				"If the site is not live yet, delete content/calendar to start afresh.", name, next)
		}
	}
}

// shown returns the days of the site. They run from its start to the first one that
// is missing, so that no archive has a hole.
func (u update) shown() (days []*Day) {
	stored := u.Stored()
	last := u.Until
	for on := last + 1; len(stored) > 0 && on <= stored[len(stored)-1].Date; on++ {
		if u.days[on] != nil {
			last = on
		} else if len(u.missing(on)) > 0 {
			break
		}
	}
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
	if days := slices.DeleteFunc(slices.Clone(stored), func(day *Day) bool { return !leftOut(day.Date) }); len(days) > 0 {
		u.Notes.Add("The days from %s to %s lie %s, so they are not on the site. They stay stored.", days[0].Date, days[len(days)-1].Date, where)
	}
}

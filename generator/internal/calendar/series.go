package calendar

import (
	"maps"
	"slices"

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

// A knownSeries is a series as site.yaml last had it.
type knownSeries struct {
	settings string // a digest of those that its picks depend on
	title    string
}

// rememberSeries notes each series' settings and title in the ledger, and says when new settings do not reach the stored days.
func (u update) rememberSeries() {
	next := u.Now.FirstUnpublished()
	for _, series := range u.Site.Series {
		before, known := u.ledger.series[series.Name]
		if u.remember(series); !known || before.settings == u.ledger.series[series.Name].settings {
			continue
		}
		if slices.ContainsFunc(u.Stored(), func(day *Day) bool { return day.Date >= next && day.Entry(series.Name) != nil }) {
			u.Notes.Add("The settings of the series %s have changed, but its stored days stay as they are. "+
				"To pick those again, run \"threebythree repick --from %s --series %[1]s\".", series.Name, next)
		}
	}
}

func (c *Calendar) remember(series kind.Series) {
	now := knownSeries{digest(series.Kind.Name + " " + series.Picker.Settings()), series.Title}
	if c.ledger.series[series.Name] != now {
		c.ledger.series[series.Name], c.ledger.changed = now, true
	}
}

// Title returns the title that site.yaml last gave a series, or "". Published days keep it when the series has left.
func (c *Calendar) Title(series string) string { return c.ledger.series[series].title }

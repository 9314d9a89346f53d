package calendar

import (
	"slices"

	"threebythree/generator/internal/kind"
)

// storedSeries returns the kind of each series that has a stored puzzle, by its name.
func storedSeries(days []*Day) map[string]*kind.Kind {
	kinds := map[string]*kind.Kind{}
	for _, day := range days {
		for _, entry := range day.Entries {
			kinds[entry.Series] = entry.Kind
		}
	}
	return kinds
}

// noteLeavingSeries names each series that the last build put on a coming day, and that site.yaml no longer has.
func (u update) noteLeavingSeries() {
	for _, day := range u.Stored() {
		for _, entry := range day.Entries {
			if had, _ := u.ledger.had(day.Date, entry.Series); had && !u.shows(day.Date, entry.Series) {
				u.Notes.Add("The series %s is not in site.yaml, so it leaves the site from %s. "+
					"Earlier days are published and keep it; later ones stay stored. %s",
					entry.Series, u.Now.FirstUnpublished(), afreshAdvice)
			}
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
	settings := digest(series.Kind.Name + " " + series.Picker.Settings())
	c.ledger.series[series.Name] = knownSeries{settings: settings, title: series.Title}
}

// Title returns the title that site.yaml last gave a series, or "". Published days keep it when the series has left.
func (c *Calendar) Title(series string) string { return c.ledger.series[series].title }

package calendar

import (
	"cmp"
	"slices"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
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

// noteLeavingSeries names each series that the last build put on a coming day, and that site.yaml takes from it.
func (u update) noteLeavingSeries() {
	for _, day := range u.Stored() {
		for _, entry := range day.Entries {
			switch had, _ := u.ledger.had(day.Date, entry.Series); {
			case !had || u.shows(day.Date, entry.Series):
			case u.Site.SeriesIndex(entry.Series) >= 0:
				u.Notes.Add("The series %s leaves the coming days that are outside its \"from\" and \"until\". "+
					"Days before %s are published and keep it; later ones stay stored.",
					entry.Series, u.Now.FirstUnpublished())
			default:
				u.Notes.Add("The series %s is not in site.yaml, so it leaves the site from %s. "+
					"Earlier days are published and keep it; later ones stay stored. %s",
					entry.Series, u.Now.FirstUnpublished(), afreshAdvice)
			}
		}
	}
}

// noteEnd says so if every series ends before the days that were asked for do.
func (u update) noteEnd() {
	var last date.Date
	for _, series := range u.Site.Series {
		if last = max(last, series.Until); series.Until == 0 {
			return
		}
	}
	if last < u.Until {
		u.Notes.Add("Every series in site.yaml has an \"until\", so the days after %s have no puzzles.", last)
	}
}

// A knownSeries is a series as site.yaml last had it.
type knownSeries struct {
	settings string // a digest of those that its picks depend on
	title    string
}

// rememberSeries notes each series' settings and title in the ledger, and says when new settings do not reach the
// stored days.
func (u update) rememberSeries() {
	next := u.Now.FirstUnpublished()
	for _, series := range u.Site.Series {
		before, known := u.ledger.series[series.Name]
		if u.remember(series); !known || before.settings == u.ledger.series[series.Name].settings {
			continue
		}
		isComing := func(day *Day) bool { return day.Date >= next && day.Entry(series.Name) != nil }
		if slices.ContainsFunc(u.Stored(), isComing) {
			u.Notes.Add("The settings of the series %s have changed, but its stored days stay as they are. "+
				"To pick those again, run \"threebythree repick --from %s --series %[1]s\".", series.Name, next)
		}
	}
}

func (c *Calendar) remember(series kind.Series) {
	settings := digest(series.Kind.Name + " " + series.Picker.Settings())
	c.ledger.series[series.Name] = knownSeries{settings: settings, title: series.Title}
}

// Series returns those of a site, each with its title: first the ones in site.yaml, then any that only
// some of the days still have. These keep the title that site.yaml last gave them.
func (c *Calendar) Series(site *config.Site, days []*Day) []kind.Series {
	all := slices.Clone(site.Series)
	for _, day := range days {
		for _, e := range day.Entries {
			if !slices.ContainsFunc(all, func(s kind.Series) bool { return s.Name == e.Series }) {
				all = append(all, kind.Series{Name: e.Series, Kind: e.Kind, Title: c.ledger.series[e.Series].title})
			}
		}
	}
	messages := site.Words.Messages()
	for i, s := range all {
		all[i].Title = cmp.Or(s.Title, messages["series."+s.Name]["other"], s.Name)
	}
	return all
}

// Dailies returns the day's puzzles in their places on the site. The series are those that [Calendar.Series] gave.
func (d *Day) Dailies(series []kind.Series) (all []kind.Daily) {
	for _, e := range d.Entries {
		title := series[slices.IndexFunc(series, func(s kind.Series) bool { return s.Name == e.Series })].Title
		all = append(all, kind.Daily{Puzzle: e.Puzzle, Kind: e.Kind, Day: d.Date.Time(), Series: e.Series,
			Title: title})
	}
	return all
}

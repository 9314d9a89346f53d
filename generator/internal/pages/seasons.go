package pages

import (
	"slices"
	"strings"

	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

// season returns the first and last days of a series; last is "" if it does not end.
// A published day keeps its puzzle, even outside the dates that site.yaml now gives.
func (p *public) season(s kind.Series) (first, last string) {
	from, until := max(s.From, p.first()), s.Until
	isOwn := func(d kind.Daily) bool { return d.Series == s.Name }
	for _, day := range p.days {
		if !s.Runs(day.date) && slices.ContainsFunc(day.dailies, isOwn) {
			from, until = min(from, day.date), max(until, day.date)
		}
	}
	if s.Until == 0 {
		return from.String(), ""
	}
	return from.String(), until.String()
}

// inSeason limits each link to a kind's daily puzzle to the days on which the site has one.
// The home page is left alone, as it plays whatever a day has.
func (p *public) inSeason(links []templates.Link) []templates.Link {
	for i, link := range links {
		for _, k := range p.daily {
			if link.To == k.Home && k.Home != "" {
				links[i].During = p.during(k)
			}
		}
	}
	return links
}

// during lists the seasons of a kind's series, or returns "" if one of them is always there.
func (p *public) during(k *kind.Kind) string {
	var seasons []string
	for _, s := range p.Series {
		if s.Kind != k {
			continue
		}
		first, last := p.season(s)
		if first == p.first().String() && last == "" {
			return ""
		}
		seasons = append(seasons, first+"/"+last)
	}
	return strings.Join(seasons, " ")
}

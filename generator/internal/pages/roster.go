package pages

import (
	"cmp"
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/templates"
	"threebythree/templates/words"
)

// A roster is the kinds of puzzle that a site has.
type roster struct {
	current kind.List // those that have a series in site.yaml; the site opens with the first
	daily   kind.List // those, and any that only published days still have
	fronts  kind.List // the one that the site opens with, and any other that some day opens with
}

func rosterOf(c Content, days []publicDay) roster {
	current := kindsOf(c.Kinds, c.Config.Series)
	r := roster{current: current, daily: union(current, kindsOf(c.Kinds, c.Series)...), fronts: current[:1]}
	for _, day := range days {
		r.fronts = union(r.fronts, day.front(c.Kinds, current[0]))
	}
	return r
}

func kindsOf(all kind.List, series []kind.Series) kind.List {
	return slices.DeleteFunc(slices.Clone(all), func(k *kind.Kind) bool {
		return !slices.ContainsFunc(series, func(s kind.Series) bool { return s.Kind == k })
	})
}

func union(kinds kind.List, more ...*kind.Kind) kind.List {
	for _, k := range more {
		if !slices.Contains(kinds, k) {
			kinds = append(slices.Clip(kinds), k)
		}
	}
	return kinds
}

// front returns the kind that a day opens with: the first that it has, or else the usual one.
func (day publicDay) front(all kind.List, usual *kind.Kind) *kind.Kind {
	for _, k := range all {
		if slices.ContainsFunc(day.dailies, func(d kind.Daily) bool { return d.Kind == k && !waits(d) }) {
			return k
		}
	}
	return usual
}

// invitation leads to today's puzzle of a kind or, if the site has none, to what it does have.
func (p *public) invitation(k *kind.Kind) templates.Link {
	if !slices.Contains(p.daily, k) {
		k = p.daily[0]
	}
	return templates.Link{Text: p.say("kind." + k.Name + ".invitation"), To: k.Home}
}

// otherGames leads to today's puzzles that the home page does not open with.
func (p *public) otherGames() (links []templates.Link) {
	for _, k := range p.current[1:] {
		links = append(links, templates.Link{Text: words.Capital(p.say("kind." + k.Name + ".today")), To: k.Home})
	}
	return p.inSeason(links)
}

// shortTitle names a kind in the day's bar: by its own message, or else by its first series.
func (p *public) shortTitle(k *kind.Kind) string {
	title := p.Config.Words.Messages()["kind."+k.Name+".short"]["other"]
	if i := slices.IndexFunc(p.Series, func(s kind.Series) bool { return s.Kind == k }); i >= 0 {
		return cmp.Or(title, p.Series[i].Title)
	}
	return title
}

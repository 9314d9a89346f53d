package pages

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
	"threebythree/templates/words"
)

// A roster is the series and kinds that a site has.
type roster struct {
	series []kind.Series     // those in site.yaml, then those that only published days still have
	titles map[string]string // by name
	daily  kind.List         // the kinds that have a series, with the one that the site opens with first
	fronts kind.List         // that one, and any other that some day opens with
}

func (l *layout) readRoster() {
	l.series = slices.Clone(l.Config.Series)
	current := l.kindsOf(l.series)
	for _, day := range l.Days {
		for _, entry := range day.Entries {
			if !slices.ContainsFunc(l.series, func(s kind.Series) bool { return s.Name == entry.Series }) {
				l.series = append(l.series, kind.Series{Name: entry.Series, Kind: entry.Kind, Title: l.LastTitle(entry.Series)})
			}
		}
	}
	l.daily, l.fronts = union(current, l.kindsOf(l.series)...), current[:1:1]
	for _, day := range l.Days {
		l.fronts = union(l.fronts, l.frontOf(day))
	}
	l.titles = map[string]string{}
	messages := l.site.Words.Messages()
	for _, s := range l.series {
		l.titles[s.Name] = cmp.Or(s.Title, messages["series."+s.Name]["other"], s.Name)
		l.site.Series = append(l.site.Series, s.Name)
	}
	for _, k := range current[1:] {
		l.site.OtherGames = append(l.site.OtherGames, templates.Link{Text: words.Capital(l.say("kind." + k.Name + ".today")), To: k.Home})
	}
}

func (l *layout) kindsOf(series []kind.Series) kind.List {
	return slices.DeleteFunc(slices.Clone(l.Kinds), func(k *kind.Kind) bool {
		return !slices.ContainsFunc(series, func(s kind.Series) bool { return s.Kind == k })
	})
}

func union(kinds kind.List, more ...*kind.Kind) kind.List {
	for _, k := range more {
		if !slices.Contains(kinds, k) {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// frontOf returns the kind that a day opens with.
func (l *layout) frontOf(day *calendar.Day) *kind.Kind {
	dailies := playable(l.dailies(day))
	for _, k := range l.Kinds {
		if slices.ContainsFunc(dailies, func(d kind.Daily) bool { return d.Kind == k }) {
			return k
		}
	}
	return l.daily[0]
}

// invitation leads to today's puzzle of a kind or, if the site has none, to what it does have.
func (l *layout) invitation(k *kind.Kind) templates.Link {
	if !slices.Contains(l.daily, k) {
		k = l.daily[0]
	}
	return templates.Link{Text: l.say("kind." + k.Name + ".invitation"), To: k.Home}
}

// shortTitle names a kind in the day's bar: by its own message, or else by its first series.
func (l *layout) shortTitle(k *kind.Kind) string {
	title := l.site.Words.Messages()["kind."+k.Name+".short"]["other"]
	if i := slices.IndexFunc(l.series, func(s kind.Series) bool { return s.Kind == k }); i >= 0 {
		return cmp.Or(title, l.titles[l.series[i].Name])
	}
	return title
}

// addSiteScript adds what js/shell/site.js describes. As a file of its own it is
// fetched once, and the other scripts are the same in every site and language.
func (l *layout) addSiteScript() error {
	var series, kinds []map[string]string
	for _, s := range l.series {
		series = append(series, map[string]string{"name": s.Name, "title": l.titles[s.Name], "kind": s.Kind.Name, "first": max(s.From, l.first()).String()})
	}
	for _, k := range l.Kinds {
		kinds = append(kinds, map[string]string{"name": k.Name, "title": l.shortTitle(k), "script": l.assets.Paths[assets.KindScript(k.Folder)], "engine": k.Engine, "home": k.Home, "freePlay": k.FreePlay})
	}
	data, err := json.Marshal(map[string]any{
		"language": l.site.Words.Language(), "first": l.first().String(), "words": l.site.Words.ForScripts(),
		"series": series, "kinds": kinds, "files": l.made.paths, "solutionsAfter": l.Config.Embargo.SolutionDelay(),
	})
	script := fmt.Appendf(nil, "self.THREEBYTHREE=%s\n", data)
	l.site.Script = assets.Hashed("words.js", script)
	l.add(output.Bytes(l.site.Script, script))
	return err
}

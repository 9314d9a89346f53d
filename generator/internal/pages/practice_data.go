package pages

import (
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice"
)

// practice returns the kinds of practice that the site offers.
func (p *public) practice() []*practice.Set { return practice.Offered(p.Config, p.Series) }

// addPracticeFiles adds the practice puzzles to the assets, and returns what tells scripts of them.
func (l *look) addPracticeFiles(p *public) ([]kind.Keys, error) {
	offered := []kind.Keys{}
	for _, set := range p.practice() {
		served, err := set.Served()
		if err != nil {
			return nil, err
		}
		l.made = append(l.made, served.Files...)
		var themes []kind.Keys
		for _, theme := range set.Themes {
			themes = append(themes, kind.Keys{"name": theme.Name, "guide": p.guideTo(theme)})
		}
		offered = append(offered,
			kind.Keys{"kind": set.Name, "game": set.Game.Name, "index": served.Index, "themes": themes})
	}
	return offered, nil
}

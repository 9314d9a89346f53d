package pages

import (
	"os"
	"path/filepath"
	"strings"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice"
)

// practiceOf returns the kinds of practice for a site's games,
// unless the publisher has a use of their own for the address.
func practiceOf(c Content) []*practice.Set {
	own := filepath.Join(c.Dir, "static", "practice")
	_, err := os.Stat(own)
	isTaken := err == nil
	for _, page := range c.Text.Pages {
		if strings.HasPrefix(page.Path, "practice/") {
			own, isTaken = page.File, true
		}
	}
	sets := practice.Offered(c.Config, c.Series)
	if isTaken && len(sets) > 0 {
		c.Notes.Add("The site has no practice puzzles, since %s has their address. Rename it to get them.", own)
		return nil
	}
	return sets
}

// addPracticeFiles adds the practice puzzles to the assets, and returns what tells scripts of them.
func (l *look) addPracticeFiles(p *public) ([]kind.Keys, error) {
	offered := []kind.Keys{}
	for _, set := range p.practiceSets {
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

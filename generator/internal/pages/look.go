package pages

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"strings"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/palette"
	"threebythree/generator/internal/picture"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// A look is the styles, scripts and pictures that every page of a site uses.
type look struct {
	assets  *assets.Set   // this release's, with the publisher's icon and colours in place of the usual ones
	made    []output.File // the assets that are made for this site
	offline map[*kind.Kind][]string
	brand   picture.Brand
	sources []string // the files of content/static that it is made from

	// frame is what pages share, but for the publisher's writing.
	frame templates.Site
}

func lookOf(p *public) (*look, error) {
	bundled, err := assets.Load(p.Kinds)
	if err != nil {
		return nil, err
	}
	settings := p.Config
	l := &look{offline: map[*kind.Kind][]string{}, sources: []string{settings.Look.Logo.Text, settings.Look.Icon.Text}}
	logo, errLogo := readLogo(p.Content)
	icon, errIcon := readIcon(p.Content)
	if err := errors.Join(errLogo, errIcon); err != nil {
		return nil, err
	}
	l.brand = picture.Brand{Colors: settings.Colors, Own: icon}
	if l.assets, err = branded(bundled, l.brand); err != nil {
		return nil, err
	}
	if settings.Colors != config.DefaultColors {
		palette.NoteContrast(settings.Colors, source.Place{File: filepath.Join(p.Dir, "site.yaml")}, p.Notes)
	}

	l.frame = templates.Site{
		Title: settings.Title, Description: settings.Description, BaseURL: settings.BaseURL, Words: settings.Words,
		Assets: maps.Clone(l.assets.Paths), Imports: l.assets.Imports, OtherGames: p.otherGames(), Moved: p.moved,
		Look: templates.Look{ShortTitle: settings.Look.ShortTitle, Origins: settings.Look.Origins},
	}
	if logo != nil {
		l.frame.Look.Logo = l.add("logo"+strings.ToLower(path.Ext(settings.Look.Logo.Text)), logo)
	}
	kindFiles := l.addKindFiles(p)
	maps.Copy(l.frame.Assets, kindFiles)
	practice, err := l.addPracticeFiles(p)
	if err != nil {
		return nil, err
	}
	script, err := siteScript(p, l.assets, kindFiles, practice)
	l.frame.Script = l.add("words.js", script)
	return l, err
}

// add makes an asset, and returns its path.
func (l *look) add(name string, data []byte) string {
	file := output.Bytes(assets.Hashed(name, data), data)
	l.made = append(l.made, file)
	return file.Path
}

// addKindFiles adds the assets that the kinds make for this site, and returns their paths by name.
func (l *look) addKindFiles(p *public) map[string]string {
	paths := map[string]string{}
	for _, k := range p.Kinds {
		if k.Files == nil {
			continue
		}
		for _, file := range k.Files(p.Config.Words, p.Series) {
			if paths[file.Name] = l.add(file.Name, file.Data); file.Offline {
				l.offline[k] = append(l.offline[k], paths[file.Name])
			}
		}
	}
	return paths
}

// siteScript returns what js/shell/site.js describes. As a file of its own it is
// fetched once, and the other scripts are the same in every site and language.
func siteScript(p *public, bundled *assets.Set, kindFiles map[string]string, practice []kind.Keys) ([]byte, error) {
	var series, kinds []map[string]string
	for _, s := range p.Series {
		first, last := p.season(s)
		series = append(series, map[string]string{
			"name": s.Name, "title": s.Title, "kind": s.Kind.Name, "first": first, "last": last,
		})
	}
	for _, k := range p.Kinds {
		kinds = append(kinds, map[string]string{
			"name": k.Name, "title": p.shortTitle(k), "script": bundled.Paths[assets.KindScript(k.Name)],
			"engine": k.Engine, "home": k.Home, "freePlay": k.FreePlay,
		})
	}
	data, err := json.Marshal(map[string]any{
		"language": p.Config.Words.Language(), "first": p.first().String(), "words": p.Config.Words.ForScripts(),
		"series": series, "kinds": kinds, "files": kindFiles, "solutionsAfter": p.Config.Embargo.SolutionDelay(),
		"practice": practice,
	})
	return fmt.Appendf(nil, "self.THREEBYTHREE=%s\n", data), err
}

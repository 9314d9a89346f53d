package templates

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Asset returns the link to an asset, by its plain name.
func (p Page) Asset(name string) string { return p.Href(p.Site.Assets[name]) }

// named returns the plain names of the page's assets of one type, each once.
func (p Page) named(extension string, first ...string) (names []string) {
	for _, name := range append(first, strings.Fields(p.Also)...) {
		if path.Ext(name) == extension && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (p Page) styles() []string  { return p.named(".css", "site.css", p.Style) }
func (p Page) scripts() []string { return p.named(".js", cmp.Or(p.Script, "plain.js")) }

// preloads returns the paths of the modules that a game needs before it can be drawn.
func (p Page) preloads() []string {
	paths := slices.Concat(p.Site.Imports[p.Script], p.Site.Imports[p.Preload])
	if script := p.Site.Assets[p.Preload]; script != "" {
		paths = append(paths, script)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

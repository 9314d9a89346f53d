package pages

import (
	"errors"
	"io/fs"
	"path/filepath"

	"threebythree/generator/internal/head"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

const (
	headFile     = "head.html"
	maxHeadBytes = 64 << 10
)

// addHead puts content/head.html in every page, and opens the security policy as far as it needs.
func (l *layout) addHead() error {
	look := &l.site.Look
	look.Origins = l.Config.Look.Origins
	file := filepath.Join(l.Dir, headFile)
	text, err := source.Read(file, maxHeadBytes, l.Notes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	markup, err := head.Read(file, text, head.Site{Allows: l.allows, Notes: l.Notes, Resolve: func(link string) (string, error) {
		to, _, err := l.resolve(link)
		return templates.RootMark + to, err
	}})
	look.Head, look.ScriptSources, look.StyleSources = markup.HTML, markup.ScriptSources, markup.StyleSources
	return err
}

// allows reports whether pages may load from an origin.
func (l *layout) allows(origin string) bool {
	return origin != "" && (l.Config.Look.Allows(origin) || origin == head.OriginOf(l.Config.BaseURL))
}

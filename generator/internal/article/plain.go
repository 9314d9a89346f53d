package article

import (
	"strings"

	"threebythree/generator/internal/source"
	"threebythree/templates/words"
)

// Markdown that is no guide: plain pages, and text from site.yaml.

// PagesFolder is the folder of content/ whose files become pages at the site's root.
const PagesFolder = "pages"

func loadPages(dir string, w *words.Catalogue, notes *source.Notes) ([]*Article, error) {
	return loadFolder(dir, func(name string) (*Article, error) {
		page, err := load(dir, name, w, notes)
		if err != nil {
			return nil, err
		}
		page.Path = strings.TrimPrefix(page.Path, Dir)
		if page.isIndex() {
			page.Path = strings.TrimSuffix(page.Path, "index/")
		}
		page.FilePath, page.folder = page.Path, strings.TrimPrefix(page.folder, Dir)
		return page, nil
	})
}

// ParseSetting parses Markdown that starts at a place in another file. Once
// rendered, its links start from the site's root.
func ParseSetting(text string, place source.Place, w *words.Catalogue, notes *source.Notes) (*Article, error) {
	// With a title of its own, it keeps an opening heading.
	a := &Article{File: place.File, Title: place.String(), notes: notes, words: w}
	return a, a.parse(strings.Repeat("\n", max(place.Line-1, 0)) + text + "\n")
}

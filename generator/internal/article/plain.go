package article

import (
	"errors"
	"strings"

	"threebythree/generator/internal/source"
	"threebythree/templates/words"
)

// Markdown that is no guide: plain pages, and text from site.yaml.

// PagesFolder is the folder of content/ whose files become pages at the site's root.
const PagesFolder = "pages"

// LoadPages parses the Markdown files under dir, which need not exist.
func LoadPages(dir string, w *words.Catalogue, notes *source.Notes) (pages []*Article, err error) {
	var problems []error
	taken := map[string]string{}
	err = source.Walk(dir, func(name string) {
		if !IsMarkdown(name) {
			return
		}
		page, err := load(dir, name, w, notes)
		if err != nil {
			problems = append(problems, err)
			return
		}
		page.Path = strings.TrimPrefix(page.Path, Dir)
		if strings.HasSuffix("/"+page.Path, "/index/") {
			page.Path = strings.TrimSuffix(page.Path, "index/")
		}
		page.FilePath, page.folder = page.Path, strings.TrimPrefix(page.folder, Dir)
		if other := taken[page.Path]; other != "" {
			problems = append(problems, source.Place{File: page.File}.Errorf("its address, /%s, is also that of %s; rename one", page.Path, other))
		}
		pages, taken[page.Path] = append(pages, page), page.File
	})
	return pages, errors.Join(append(problems, err)...)
}

// ParseSetting parses Markdown that starts at a place in another file. Once
// rendered, its links start from the site's root.
func ParseSetting(text string, place source.Place, w *words.Catalogue, notes *source.Notes) (*Article, error) {
	// With a title of its own, it keeps an opening heading.
	a := &Article{File: place.File, Title: place.String(), notes: notes, words: w}
	return a, a.parse(strings.Repeat("\n", max(place.Line-1, 0)) + text + "\n")
}

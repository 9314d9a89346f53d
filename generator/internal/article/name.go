package article

import (
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"threebythree/generator/internal/date"
)

// What a file's name says: whether it is an article, its date, and a title.

// IsMarkdown reports whether a file is an article, by its name.
func IsMarkdown(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".md" || extension == ".markdown"
}

// isIndex reports whether the file is index.md or _index.md.
func (a *Article) isIndex() bool { return path.Base(pathOf(a.name)) == "index" }

// stem is the file's name without its extension or, for an index, its folder's name.
func (a *Article) stem() string {
	if folder := path.Dir(a.name); folder != "." && a.isIndex() {
		return path.Base(folder)
	}
	return strings.TrimSuffix(path.Base(a.name), path.Ext(a.name))
}

var datedName = regexp.MustCompile(`^\d{4}-\d\d?-\d\d?\b`)

// fillFromName supplies what the front matter and the first heading left out.
func (a *Article) fillFromName() {
	stem := a.stem()
	named, err := date.Parse(datedName.FindString(strings.ReplaceAll(stem, "_", " ")))
	if err != nil {
		named = 0 // the name only looks like a date
	}
	a.imported = a.imported || named != 0 // as Jekyll names its posts
	a.Date = cmp.Or(a.Date, a.opens, named)
	if a.Title == "" {
		a.Title = titleFromName(stem)
	}
}

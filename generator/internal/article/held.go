package article

import (
	"path"
	"slices"
	"strings"

	"threebythree/generator/internal/date"
)

// A hold is what keeps a text back. Articles, pages and notes all obey it alike.
type hold struct {
	draft   bool
	broken  bool      // its front matter cannot be read, and may well say that it is a draft
	opens   date.Date // the first day that it is published; 0 for any
	expires date.Date // the first day that it is not; 0 for none
	index   *Article  // the text that stands for its folder, or nil
}

// HeldBack says why the text is not published on a day, or returns "" if it is.
func (a *Article) HeldBack(today date.Date) string {
	switch opens := max(a.Date, a.opens); {
	case a.broken:
		return "its front matter has a mistake"
	case a.draft:
		return "it is a draft"
	case opens > today:
		return "it is dated " + opens.String()
	case a.expires != 0 && a.expires <= today:
		return "it expired on " + a.expires.String()
	case a.index != nil && a.index.HeldBack(today) != "":
		return "its folder is held back with " + a.index.File
	}
	return ""
}

// Published returns those of the texts that are not held back on a day.
func Published(all []*Article, today date.Date) []*Article {
	return slices.DeleteFunc(slices.Clone(all), func(a *Article) bool { return a.HeldBack(today) != "" })
}

// Opens returns the first day on which the text may be published, or 0 for any.
func (a *Article) Opens() date.Date {
	if a.index != nil {
		return max(a.Date, a.opens, a.index.Opens())
	}
	return max(a.Date, a.opens)
}

// Coming reports whether the text waits only for its date.
func (a *Article) Coming(today date.Date) bool {
	return a.Opens() > today && a.HeldBack(a.Opens()) == ""
}

// WaitUntil holds the text back before a day, whatever else does.
func (a *Article) WaitUntil(day date.Date) { a.opens = max(a.opens, day) }

// isDraft reports whether no date will publish the text.
func (a *Article) isDraft() bool {
	return a.draft || a.broken || a.index != nil && a.index.isDraft()
}

// inDrafts reports whether a file lies where Jekyll keeps drafts.
func inDrafts(name string) bool {
	return slices.Contains(strings.Split(strings.ToLower(name), "/"), "_drafts")
}

// findIndexes ties each text to the nearest one that stands for a folder around it.
// For trip/, that is trip/index.md or trip/_index.md, or else trip.md.
func findIndexes(all []*Article) {
	indexes := map[string]*Article{}
	for _, a := range all {
		if folder := a.standsFor(); indexes[folder] == nil || a.isIndex() {
			indexes[folder] = a
		}
	}
	for _, a := range all {
		for folder := a.standsFor(); folder != "." && a.index == nil; {
			folder = path.Dir(folder)
			a.index = indexes[folder]
		}
	}
}

// standsFor names the folder that has the text's address. Names that give one address count as one.
func (a *Article) standsFor() string {
	folder := path.Clean(pathOf(a.name))
	if a.isIndex() {
		return path.Dir(folder)
	}
	return folder
}

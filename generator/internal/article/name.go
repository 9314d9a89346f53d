package article

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
)

// What a file's name says: whether it is an article, its date, and a title.

// IsMarkdown reports whether a file is an article, by its name.
func IsMarkdown(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".md" || extension == ".markdown"
}

// stem is the file's name without its extension or, for an index, its folder's name.
func (a *Article) stem() string {
	stem := strings.TrimSuffix(path.Base(a.name), path.Ext(a.name))
	if folder := path.Dir(a.name); folder != "." && slug(stem) == "index" {
		return path.Base(folder)
	}
	return stem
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
	a.Draft = a.Draft || slices.Contains(strings.Split(a.name, "/"), "_drafts") // where Jekyll keeps them
	if a.Title == "" {
		title := []rune(norm.NFC.String(strings.NewReplacer("-", " ", "_", " ").Replace(stem)))
		a.Title = string(unicode.ToUpper(title[0])) + string(title[1:])
	}
}

// otherMarkdown are the endings that other site builders also take for Markdown.
var otherMarkdown = []string{".mdown", ".mkdown", ".mkdn", ".mkd", ".mdx"}

// NoteStrays says why a Markdown file in the content folder gets no page.
func NoteStrays(content string, notes *source.Notes) {
	// A folder that cannot be read is reported by whatever needs it.
	fs.WalkDir(os.DirFS(content), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil
		}
		if name == "static" || name+"/" == DaysDir || strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$") {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		place := source.Place{File: filepath.Join(content, filepath.FromSlash(name))}
		parts, inArticles := strings.Split(name, "/"), strings.HasPrefix(name, Dir)
		isRead := inArticles || parts[0] == PagesFolder
		litter := slices.IndexFunc(parts, source.Litter)
		switch {
		case entry.IsDir():
		case inArticles && litter < 0 && slices.Contains(otherMarkdown, strings.ToLower(path.Ext(name))):
			notes.At(place, "copied as it is, as an article's name ends in .md or .markdown; rename it to make a page of it")
		case parts[0] == PagesFolder && litter < 0 && !IsMarkdown(name):
			notes.At(place, "not published, as only Markdown is read there; move it to %s", filepath.Join(content, "static"))
		case !IsMarkdown(name):
		case isRead && litter >= 0:
			notes.At(place, "not published, as %q is named as editors name their temporary files; rename it", parts[litter])
		case !isRead && !strings.EqualFold(entry.Name(), "README.md"):
			place.File = filepath.Join(content, parts[0]) // one note for a whole folder
			notes.At(place, "not published, as articles are read from %s and plain pages from %s; move it to one of them",
				filepath.Join(content, Dir), filepath.Join(content, PagesFolder))
		}
		return nil
	})
}

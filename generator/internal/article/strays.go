package article

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"threebythree/generator/internal/source"
)

// otherMarkdown are the endings that other site builders also take for Markdown.
var otherMarkdown = []string{".mdown", ".mkdown", ".mkdn", ".mkd", ".mdx"}

// ownFiles are those that a build reads from the top of the content folder, by their stems.
var ownFiles = map[string][]string{
	"site": {"site.yaml", "site.css"}, "words": {"words.yaml"}, "head": {"head.html"}, "header": {"header.html"},
}

// noteStrays says why a file in the content folder is not read as its writer probably meant.
func noteStrays(content string, notes *source.Notes) {
	// A folder that cannot be read is reported by whatever needs it.
	fs.WalkDir(os.DirFS(content), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil
		}
		if name == "static" || strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$") {
			if entry.IsDir() {
				return fs.SkipDir
			}
		} else if !entry.IsDir() {
			noteStray(content, name, notes)
		}
		return nil
	})
}

func noteStray(content, name string, notes *source.Notes) {
	place := source.Place{File: filepath.Join(content, filepath.FromSlash(name))}
	parts := strings.Split(name, "/")
	isRead := strings.HasPrefix(name, Dir) || strings.HasPrefix(name, DaysDir) || parts[0] == PagesFolder
	litter := slices.IndexFunc(parts, source.Litter)
	switch {
	case IsMarkdown(name) && isRead && litter >= 0:
		notes.At(place, "not published, as %q is named as editors name their temporary files; rename it", parts[litter])
	case IsMarkdown(name) && !isRead && !strings.EqualFold(path.Base(name), "README.md"):
		place.File = filepath.Join(content, parts[0]) // one note for a whole folder
		notes.At(place, "not published, as articles are read from %s and plain pages from %s; move it to one of them",
			filepath.Join(content, Dir), filepath.Join(content, PagesFolder))
	case IsMarkdown(name) || litter >= 0:
	case isRead && looksLikeMarkdown(name):
		notes.At(place, "not published, as its name does not end in .md or .markdown; rename it")
	case len(parts) == 1:
		stem, _, _ := strings.Cut(strings.ToLower(name), ".")
		if meant := ownFiles[stem]; meant != nil && !isOneOf(content, name, meant) {
			notes.At(place, "not read, as the name that a build looks for is %s; rename it",
				strings.Join(meant, " or "))
		}
	}
}

// looksLikeMarkdown also knows "post.md.txt", which Windows shows as "post.md".
func looksLikeMarkdown(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains(otherMarkdown, path.Ext(name)) || IsMarkdown(strings.TrimSuffix(name, ".txt"))
}

// isOneOf asks the disk, since some ignore case.
func isOneOf(folder, name string, names []string) bool {
	file, err := os.Stat(filepath.Join(folder, name))
	return err != nil || slices.ContainsFunc(names, func(other string) bool {
		otherFile, err := os.Stat(filepath.Join(folder, other))
		return err == nil && os.SameFile(file, otherFile)
	})
}

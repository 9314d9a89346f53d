package article

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/source"
)

// pathOf turns a Markdown file's path into the address that is named for it:
// "articles/My Café.md" becomes "articles/my-café/".
func pathOf(file string) string {
	parts := strings.Split(strings.TrimSuffix(file, filepath.Ext(file)), "/")
	for i, part := range parts {
		parts[i] = cmp.Or(slug(part), "untitled")
	}
	return strings.Join(parts, "/") + "/"
}

// CheckPortable refuses a path of the site that could not be checked out on Windows.
func CheckPortable(address string) error {
	for part := range strings.SplitSeq(address, "/") {
		if source.ReservedOnWindows(part) {
			return fmt.Errorf("its address would be /%s, but Windows keeps the name %q for a device; rename it",
				address, part)
		}
	}
	return nil
}

// slug keeps the letters and digits of any script, joined by hyphens.
func slug(text string) string {
	text = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(norm.NFC.String(text)))
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	}), "-")
}

// moveIndexes gives each index.md or _index.md its folder's address, if that is
// free, and leaves a twin at the address named for the file.
func moveIndexes(dir string, articles []*Article) error {
	moved, taken := map[string]string{}, map[string]string{}
	for _, a := range articles {
		taken[a.Path] = a.File
	}
	for _, a := range articles {
		a.moved = moved
		folder, isIndex := strings.CutSuffix(a.FilePath, "/index/")
		if !isIndex {
			continue
		}
		folder += "/"
		if owner := cmp.Or(taken[folder], otherOwner(dir, folder)); owner != "" {
			a.notes.At(source.Place{File: a.File}, "its address is /%s, as /%s belongs to %s",
				a.FilePath, folder, owner)
			continue
		}
		twin, err := load(dir, a.name, a.words, a.notes)
		if err != nil {
			return err
		}
		a.Path, a.Twin, twin.moved = folder, twin, moved
		moved[escapePath(a.FilePath)] = escapePath(a.Path)
	}
	return nil
}

// otherOwner names what has an address, apart from the articles, or returns "".
func otherOwner(dir, address string) string {
	if address == Dir {
		return "the list of articles"
	}
	content := filepath.Dir(dir)
	for _, root := range []string{content, filepath.Join(content, "static")} {
		page := filepath.Join(root, filepath.FromSlash(path.Join(address, "index.html")))
		if _, err := os.Stat(page); err == nil {
			return page
		}
	}
	return ""
}

// pastTwins turns a resolved link to a twin into one to the article itself.
func (a *Article) pastTwins(link string) string {
	end := strings.IndexAny(link+"#", "?#")
	return cmp.Or(a.moved[link[:end]], link[:end]) + link[end:]
}

func escapePath(address string) string { return (&url.URL{Path: address}).EscapedPath() }

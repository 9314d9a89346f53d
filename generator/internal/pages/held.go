package pages

import (
	"maps"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

// resolve checks a link of the menu or the styles, and keeps what it leads to in the site.
func (l *layout) resolve(link string) (to string, outside bool, err error) {
	to, outside, err = l.targets.Resolve(link, "")
	l.markFiles(l.own.used, []string{to}, "")
	return to, outside, err
}

// holdBackFiles takes out the files that belong to articles that are held back, unless
// something published uses them. It must come after every link has been resolved.
func (l *layout) holdBackFiles() error {
	if len(l.HeldBack) == 0 {
		return nil
	}
	named := map[string]bool{}
	for _, a := range l.HeldBack {
		mentions, err := a.Mentions()
		if err != nil {
			return err
		}
		l.markFiles(named, mentions, path.Dir(l.sourcePath(a)), a.Path)
	}
	folders := l.articleFolders()
	var held, exposed []string
	for _, name := range slices.Sorted(maps.Keys(l.own.sources)) {
		switch {
		case l.own.used[name]:
		case l.own.static[name]:
			if named[name] {
				exposed = append(exposed, l.own.sources[name])
			}
		case named[name] || folders.holdBack(name):
			held = append(held, name)
		}
	}
	l.files = slices.DeleteFunc(l.files, func(file output.File) bool {
		_, isHeld := slices.BinarySearch(held, file.Path)
		return isHeld
	})
	l.prose.heldFiles = held
	for _, name := range held {
		delete(l.targets, strings.TrimSuffix(name, "index.html"))
	}
	if len(held) > 0 {
		l.Notes.Add("Held back with their articles: %s.", source.Few(held))
	}
	if len(exposed) > 0 {
		l.Notes.Add("Published, though only articles that are held back use them: %s. To hold them back too, move them beside the articles.", source.Few(exposed))
	}
	return nil
}

// markFiles marks the publisher's files that links lead to, from the first folder that has each.
func (l *layout) markFiles(marks map[string]bool, links []string, folders ...string) {
	for _, link := range links {
		names := []string{link} // a name with a % or # in it may be written as it is
		if address, err := url.Parse(link); err == nil {
			names = append(names, address.Path, address.Path+"/index.html")
		}
		if name := l.findOwnFile(names, folders); name != "" {
			marks[name] = true
		}
	}
}

func (l *layout) findOwnFile(names, folders []string) string {
	for _, folder := range folders {
		for _, name := range names {
			if !strings.HasPrefix(name, "/") {
				name = path.Join("/", folder, name)
			}
			if name = norm.NFC.String(path.Clean(name)[1:]); l.own.sources[name] != "" {
				return name
			}
		}
	}
	return ""
}

// sourcePath returns an article's file as a path from the content folder, which is
// also how the files beside it are named in the site.
func (l *layout) sourcePath(a *article.Article) string {
	name, _ := filepath.Rel(l.Dir, a.File) // it was found under that folder
	return norm.NFC.String(filepath.ToSlash(name))
}

// folderOwners tells, for each folder that belongs to articles, whether they are all held back.
type folderOwners map[string]bool

// articleFolders gives trip/ to trip/index.md or trip.md or, failing those, to the articles in it.
func (l *layout) articleFolders() folderOwners {
	shared, bundles := folderOwners{}, folderOwners{}
	// The published come last, so that they win a folder that has both kinds.
	for i, a := range slices.Concat(l.HeldBack, l.Articles) {
		isHeld, file := i < len(l.HeldBack), l.sourcePath(a)
		folder, stem := path.Dir(file), strings.TrimSuffix(file, path.Ext(file))
		shared[folder] = isHeld
		if base := strings.ToLower(path.Base(stem)); base == "index" || base == "_index" {
			bundles[folder] = isHeld
		} else {
			bundles[stem] = isHeld
		}
	}
	maps.Copy(shared, bundles)
	return shared
}

// holdBack asks the nearest folder above a file. The top one is nobody's.
func (f folderOwners) holdBack(file string) bool {
	for folder := path.Dir(file); folder+"/" != article.Dir; folder = path.Dir(folder) {
		if isHeld, isOwned := f[folder]; isOwned {
			return isHeld
		}
	}
	return false
}

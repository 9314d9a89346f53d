package pages

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

const maxFileBytes = 100 << 20

// ownFiles is what a layout knows of the files that are copied as they are. All its
// keys are paths in the site.
type ownFiles struct {
	sources map[string]string // where each lies on disk
	static  map[string]bool   // those from content/static
	used    map[string]bool   // those that the menu, the styles or a page's head needs
	cards   map[string]bool   // the social cards, which they may replace; true if one lacks its title
}

// addOwnFiles copies content/static, and the files that lie beside the articles.
func (l *layout) addOwnFiles() error {
	l.own.sources, l.own.static, l.own.used = map[string]string{}, map[string]bool{}, map[string]bool{}
	taken := takenPaths{}
	for _, file := range l.files {
		taken.add(file.Path)
	}
	var problems []error
	for _, folder := range []struct{ name, to string }{{"static", ""}, {"articles", article.Dir}} {
		dir, isStatic := filepath.Join(l.Dir, folder.name), folder.to == ""
		err := source.Walk(dir, func(name string) {
			if isStatic || !article.IsMarkdown(name) {
				to := folder.to + norm.NFC.String(name)
				l.own.static[to] = isStatic
				problems = append(problems, l.addOwnFile(filepath.Join(dir, filepath.FromSlash(name)), to, taken))
			}
		})
		problems = append(problems, err)
	}
	l.files = slices.DeleteFunc(l.files, func(file output.File) bool { return file.Source == "" && l.own.sources[file.Path] != "" })
	l.noteUntitledCards()
	return errors.Join(problems...)
}

func (l *layout) addOwnFile(from, to string, taken takenPaths) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	if info.Size() > maxFileBytes {
		return fmt.Errorf("%s: the file is larger than the limit of %d MB; host it elsewhere and link to it", from, maxFileBytes>>20)
	}
	_, isCard := l.own.cards[to]
	replaces := (isCard || to == "robots.txt" || to == redirectsPath && l.Config.Compact) && l.own.sources[to] == ""
	if other := taken.clash(to); other != "" && !(replaces && other == to) {
		return fmt.Errorf("%s: the site already has /%s; rename the file", from, other)
	}
	taken.add(to)
	l.own.sources[to], l.own.used[to] = from, replaces
	l.add(output.File{Path: to, Source: from})
	return nil
}

// takenPaths maps each file's path, and each folder's with a closing slash, to a file
// that needs it. The keys are folded, since some disks ignore case.
type takenPaths map[string]string

func (t takenPaths) add(file string) {
	key := fold(file)
	t[key] = file
	for folder := path.Dir(key); folder != "." && t[folder+"/"] == ""; folder = path.Dir(folder) {
		t[folder+"/"] = file
	}
}

// clash returns a file that cannot be in one site with this one, or "".
func (t takenPaths) clash(file string) string {
	key := fold(file)
	other := t[key+"/"]
	for ; other == "" && key != "."; key = path.Dir(key) {
		other = t[key]
	}
	return other
}

// fold gives one spelling to all the names that strings.EqualFold takes for the same.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		for unicode.SimpleFold(r) > r {
			r = unicode.SimpleFold(r)
		}
		return r
	}, name)
}

package pages

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/unicode/norm"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

const maxFileBytes = 100 << 20

// replaceable are the generated files that no page of the site depends on.
var replaceable = []string{"robots.txt", redirectsPath, "embed.js"}

// An offer is the publisher's files that may be copied as they are. Only those that are needed go out.
type offer struct {
	dir, baseURL string
	files        map[string]ownFile // by their paths in the site
}

type ownFile struct {
	source string // where it lies on disk
	static bool   // in content/static, and not beside a text
	rival  string // another file that has the same path in the site, or ""
}

// readOffer lists content/static, and the files that lie beside articles, pages and notes.
func readOffer(dir, baseURL string) (offer, error) {
	o := offer{dir, baseURL, map[string]ownFile{}}
	var problems []error
	for _, folder := range []struct{ name, inSite string }{
		{"static", ""}, {article.Dir, article.Dir}, {article.PagesFolder, ""}, {article.DaysDir, article.DaysDir},
	} {
		root, isStatic := filepath.Join(dir, folder.name), folder.name == "static"
		problems = append(problems, source.Walk(root, func(name string) {
			if !isStatic && article.IsMarkdown(name) {
				return
			}
			to, from := folder.inSite+norm.NFC.String(name), filepath.Join(root, filepath.FromSlash(name))
			file, isTaken := o.files[to]
			if !isTaken {
				file = ownFile{source: from, static: isStatic}
			} else if !sameBytes(file.source, from) {
				file.rival = from
			}
			o.files[to] = file
		}))
	}
	return o, errors.Join(problems...)
}

func sameBytes(a, b string) bool {
	first, errFirst := os.ReadFile(a)
	second, errSecond := os.ReadFile(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

// among returns the site's addresses with those of the offered files, so that links may lead to them.
func (o offer) among(site article.Targets) article.Targets {
	targets := article.Targets{}
	for name := range o.files {
		targets.Add(name)
	}
	maps.Copy(targets, site)
	return targets
}

// join adds the needed files to the generated ones. It lets them replace the cards and a few others.
func (o offer) join(files []output.File, needed fileSet, cards []string, notes *source.Notes) ([]output.File, error) {
	files = slices.DeleteFunc(files, func(file output.File) bool {
		name := file.Path
		return needed[name] && (slices.Contains(replaceable, name) || slices.Contains(cards, name))
	})
	taken := takenPaths{}
	for _, file := range files {
		taken.add(file.Path)
	}
	var problems []error
	var left []string
	for _, name := range slices.Sorted(maps.Keys(o.files)) {
		file := o.files[name]
		if !needed[name] {
			left = append(left, file.source)
			continue
		}
		problems = append(problems, file.check(name, taken))
		taken.add(name)
		files = append(files, output.File{Path: name, Source: file.source})
	}
	if len(left) > 0 {
		notes.Add("Not published, as no published page links to them: %s.", source.Few(left))
	}
	return files, errors.Join(problems...)
}

// check refuses a file that cannot go out under a name.
func (f ownFile) check(name string, taken takenPaths) error {
	place := source.Place{File: f.source}
	info, err := os.Stat(f.source)
	switch {
	case err != nil:
		return err
	case info.Size() > maxFileBytes:
		return place.Errorf("the file is larger than the limit of %d MB; host it elsewhere and link to it", maxFileBytes>>20)
	case f.rival != "":
		return fmt.Errorf("%s: the site already has /%s, from %s; rename one", f.rival, name, f.source)
	case taken.clash(name) != "":
		return place.Errorf("the site already has /%s; rename the file", taken.clash(name))
	}
	if err := article.CheckPortable(name); err != nil {
		return place.Errorf("%w", err)
	}
	return nil
}

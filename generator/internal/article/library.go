package article

import (
	"errors"
	"path/filepath"

	"threebythree/generator/internal/source"
	"threebythree/templates/words"
)

// A Library is all the Markdown of a site, whether it is published or held back.
type Library struct {
	Articles []*Article // in reading order
	Pages    []*Article
	DayNotes []*Article
}

// ReadLibrary parses the articles, plain pages and notes of a content folder.
func ReadLibrary(content string, w *words.Catalogue, notes *source.Notes) (Library, error) {
	articles, errArticles := Load(filepath.Join(content, Dir), w, notes)
	pages, errPages := loadPages(filepath.Join(content, PagesFolder), w, notes)
	dayNotes, errNotes := loadDayNotes(filepath.Join(content, DaysDir), w, notes)
	noteStrays(content, notes)
	return Library{articles, pages, dayNotes}, errors.Join(errArticles, errPages, errNotes)
}

// loadFolder parses the Markdown files under dir, which need not exist. All text comes
// through here, so one rule holds it back. read may return nil to pass a file over.
func loadFolder(dir string, read func(name string) (*Article, error)) ([]*Article, error) {
	var (
		all      []*Article
		problems []error
	)
	err := source.Walk(dir, func(name string) {
		if !IsMarkdown(name) {
			return
		}
		if a, err := read(name); err != nil {
			problems = append(problems, err)
		} else if a != nil {
			all = append(all, a)
		}
	})
	findIndexes(all)
	return all, errors.Join(err, errors.Join(problems...), checkAddresses(all))
}

// checkAddresses refuses one that is used twice, or that some disk could not hold. A draft needs none yet.
func checkAddresses(all []*Article) error {
	var problems []error
	taken := map[string]string{}
	for _, a := range all {
		if a.isDraft() {
			continue
		}
		place := source.Place{File: a.File}
		if other := taken[a.Path]; other != "" && a.Day != 0 {
			problems = append(problems, place.Errorf("%s already has a note, %s; join the two", a.Day, other))
		} else if other != "" {
			problems = append(problems, place.Errorf("its address, /%s, is also that of %s; rename one", a.Path, other))
		} else if err := CheckPortable(a.Path); err != nil {
			problems = append(problems, place.Errorf("%w", err))
		}
		taken[a.Path] = a.File
	}
	return errors.Join(problems...)
}

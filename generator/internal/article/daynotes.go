package article

import (
	"errors"
	"path"
	"path/filepath"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	"threebythree/templates/words"
)

// DaysDir is the folder of content that holds the editor's notes on days.
const DaysDir = "days/"

// LoadDayNotes parses the files DATE.md in dir, which need not exist. A note's Date
// is its day, its links start from that day's page, and it need have no Title.
func LoadDayNotes(dir string, w *words.Catalogue, notes *source.Notes) ([]*Article, error) {
	var (
		all      []*Article
		problems []error
		taken    = map[date.Date]string{}
	)
	err := source.Walk(dir, func(name string) {
		if !IsMarkdown(name) || strings.EqualFold(name, "README.md") {
			return
		}
		a := &Article{File: filepath.Join(dir, filepath.FromSlash(name)), name: name, folder: DaysDir, notes: notes, words: w}
		err := a.loadDayNote()
		if err == nil && taken[a.Date] != "" {
			err = source.Place{File: a.File}.Errorf("%s already has a note, %s; join the two", a.Date, taken[a.Date])
		}
		if err != nil {
			problems = append(problems, err)
			return
		}
		all, taken[a.Date] = append(all, a), a.File
	})
	return all, errors.Join(append(problems, err)...)
}

func (a *Article) loadDayNote() error {
	day, err := date.Parse(strings.TrimSuffix(path.Base(a.name), path.Ext(a.name)))
	if err != nil {
		return source.Place{File: a.File}.Errorf("a note is named for its day, as in 2027-01-01.md: %w", err)
	}
	a.Path = templates.DayPath(day.Time())
	a.FilePath = a.Path
	text, err := source.Read(a.File, maxBytes, a.notes)
	if err != nil {
		return err
	}
	if text, err = a.readFrontMatter(text); err != nil {
		return err
	}
	a.Date = day
	if err := a.parse(text); err != nil {
		return err
	}
	a.noteConflict()
	return nil
}

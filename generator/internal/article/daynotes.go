package article

import (
	"path/filepath"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	"threebythree/templates/words"
)

// DaysDir is the folder of content that holds the editor's notes on days. Their pictures keep it in the site.
const DaysDir = "days/"

// loadDayNotes parses the files DATE.md under dir. A note is shown on its day's page, and need have no Title.
func loadDayNotes(dir string, w *words.Catalogue, notes *source.Notes) ([]*Article, error) {
	return loadFolder(dir, func(name string) (*Article, error) {
		if strings.EqualFold(name, "README.md") {
			return nil, nil
		}
		text, err := source.Read(filepath.Join(dir, filepath.FromSlash(name)), maxBytes, notes)
		if err != nil {
			return nil, err
		}
		return ParseDayNote(dir, name, text, w, notes)
	})
}

// ParseDayNote parses a text as the note that has a slash-separated name under dir.
func ParseDayNote(dir, name, text string, w *words.Catalogue, notes *source.Notes) (*Article, error) {
	a := &Article{File: filepath.Join(dir, filepath.FromSlash(name)), name: name, notes: notes, words: w}
	if err := a.readText(DaysDir, text); err != nil {
		return nil, err
	}
	day, err := date.Parse(a.stem())
	if err != nil && a.isDraft() {
		return a, nil // an idea that has no day yet
	} else if err != nil {
		return nil, source.Place{File: a.File}.Errorf("a note is named for its day, as in 2027-01-01.md: %w", err)
	}
	if a.Day = day; a.Date == day {
		a.Date = 0 // it only repeats the name, and must not keep the note from those whose day begins early
	}
	a.Path = templates.DayPath(day.Time())
	a.FilePath = a.Path
	return a, nil
}

// DayNoteNames finds the file of each day's note under dir, even one that has a mistake.
// Of two files for a day, it gives the one with the usual name.
func DayNoteNames(dir string) (map[date.Date]string, error) {
	names := map[date.Date]string{}
	return names, source.Walk(dir, func(name string) {
		day, err := date.Parse((&Article{name: name}).stem())
		if err == nil && IsMarkdown(name) && !inDrafts(name) && names[day] != day.String()+".md" {
			names[day] = name
		}
	})
}

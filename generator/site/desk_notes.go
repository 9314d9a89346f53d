package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/preview"
	"threebythree/generator/internal/source"
)

const maxNoteBytes = 512 << 10

func (d *desk) notesDir() string { return filepath.Join(contentDir(d.options.Dir), article.DaysDir) }

func (d *desk) noteFile(name string) string {
	return filepath.Join(d.notesDir(), filepath.FromSlash(name))
}

// readNote returns a note as it is typed, or "" if there is none.
func (d *desk) readNote(name string) (string, error) {
	text, err := source.Read(d.noteFile(name), maxNoteBytes, nil)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}

// saveNote checks and writes a day's note, or removes it if the text is blank.
// It replaces only the text that the editor saw.
func (d *desk) saveNote(ctx context.Context, form preview.Form) (string, error) {
	d.saving.Lock()
	defer d.saving.Unlock()
	names, err := article.DayNoteNames(d.notesDir())
	if err != nil {
		return "", err
	}
	name, text := cmp.Or(names[form.Day], form.Day.String()+".md"), tidyNote(form.Text)
	if text != "" {
		if err := d.checkNote(ctx, name, text+"\n"); err != nil {
			return "", fmt.Errorf("the note was not saved: %w", err)
		}
	}
	present, err := d.readNote(name)
	if err != nil {
		return "", err
	}
	if now := tidyNote(present); now != tidyNote(form.Seen) && now != text {
		return "", preview.NoteChanged{Text: now}
	}
	file := d.noteFile(name)
	if text != "" {
		return "Saved " + file + ".", output.Replace(file, []byte(text+"\n"))
	}
	if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return "The note for " + form.Day.String() + " is removed.", nil
}

// checkNote returns what a build would have against a note once its day has come.
// A mistake elsewhere in the site, which the desk shows anyway, does not keep a note from being saved.
func (d *desk) checkNote(ctx context.Context, name, text string) error {
	if len(text) > maxNoteBytes {
		return fmt.Errorf("the note is longer than the limit of %d KB", maxNoteBytes>>10)
	}
	s, err := open(d.options)
	if err != nil {
		return nil
	}
	note, err := article.ParseDayNote(d.notesDir(), name, text, s.settings.Words, nil)
	if err != nil {
		return err
	}
	library, _ := s.readText()
	library.DayNotes, s.settings.Pins, s.settings.Embargo = []*article.Article{note}, nil, config.NoEmbargo
	request := s.previewRequest(d.picks)
	request.Until = max(request.Until, note.Day)
	if _, err := s.layOut(ctx, library, request); err != nil && strings.Contains(err.Error(), note.File) {
		return err
	}
	return ctx.Err()
}

// tidyNote undoes what a browser's form does to line ends.
func tidyNote(text string) string {
	return strings.TrimRight(strings.TrimLeft(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), " \t\n")
}

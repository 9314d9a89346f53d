package site

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"threebythree/generator/internal/output"
)

// setCalendarAside moves the calendar into a new backup, so that the build begins another.
// It tells of that at once, as the build may yet fail.
func setCalendarAside(dir string, tell func(format string, args ...any)) error {
	if _, err := os.Lstat(calendarDir(dir)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	backup, err := output.NewBackup(filepath.Join(dir, backupsName))
	if err != nil {
		return err
	}
	kept := filepath.Join(backup, "calendar")
	if err := os.Rename(calendarDir(dir), kept); err != nil {
		return err
	}
	tell("Started afresh. The old calendar is in %s.", kept)
	return nil
}

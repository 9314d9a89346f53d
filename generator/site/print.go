package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/paper"
	"threebythree/generator/internal/source"
)

const maxPrintDays = 366

// PrintOptions says what to print.
type PrintOptions struct {
	Dir    string // the site's folder, which holds content/
	Out    string // the folder to write into
	From   string // YYYY-MM-DD
	Days   int
	Series []string // none means all
	Force  bool     // replace files that differ

	kinds kind.List // in place of the real ones, for tests
}

// Print writes stored puzzles as sheets for A4 and Letter, and as SVG files. It returns the files' names, in order.
func Print(o PrintOptions) ([]string, error) {
	first, err := date.Parse(o.From)
	if err != nil {
		return nil, fmt.Errorf("--from: %w", err)
	}
	if o.Days < 1 || o.Days > maxPrintDays {
		return nil, fmt.Errorf("--days: %d is outside 1 to %d", o.Days, maxPrintDays)
	}
	s, err := open(Options{Dir: o.Dir, kinds: o.kinds})
	if err != nil {
		return nil, err
	}
	if err := checkOut(o.Out, contentDir(o.Dir)); err != nil {
		return nil, err
	}
	dailies, err := s.toPrint(o, first)
	if err != nil {
		return nil, err
	}
	files, err := paper.Sheets(s.settings.Words, s.settings.Title, dailies)
	if err != nil {
		return nil, err
	}
	return writePrints(o.Out, files, o.Force)
}

// daysToPrint returns the days that were asked for, as a build would publish them.
func (s *opened) daysToPrint(stored *calendar.Calendar, first date.Date, count int) ([]*calendar.Day, error) {
	if first < s.settings.Start {
		return nil, fmt.Errorf("--from: %s is before the site's first day, %s", first, s.settings.Start)
	}
	r, all := s.previewRequest(new(calendar.Memory)), stored.Stored()
	r.Until = first + date.Date(count-1)
	// Paper cannot be changed, so it is only for days that the calendar holds.
	for on := first; on <= r.Until; on++ {
		if !slices.ContainsFunc(all, func(day *calendar.Day) bool { return day.Date == on }) {
			if _, err := stored.Review(context.Background(), r); err != nil { // the day may be lost
				return nil, err
			}
			return nil, fmt.Errorf("%s is not in the calendar; "+
				"run \"threebythree build\" with an --ahead that reaches it, or print fewer --days", on)
		}
	}
	days, _, err := stored.Update(context.Background(), r)
	if err != nil {
		return nil, err
	}
	return days[first-s.settings.Start:][:count], nil
}

// toPrint returns the puzzles that were asked for, proved.
func (s *opened) toPrint(o PrintOptions, first date.Date) (dailies []kind.Daily, err error) {
	stored, err := s.readCalendar()
	if err != nil {
		return nil, err
	}
	days, err := s.daysToPrint(stored, first, o.Days)
	if err != nil {
		return nil, err
	}
	series := stored.Series(s.settings, days)
	var names []string
	for _, each := range series {
		names = append(names, each.Name)
	}
	for _, name := range o.Series {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("--series: the site has no %.50q; %s", name, source.Suggest(name, names))
		}
	}
	for _, day := range days {
		for _, d := range day.Dailies(series) {
			if len(o.Series) == 0 || slices.Contains(o.Series, d.Series) {
				dailies = append(dailies, d)
			}
		}
	}
	if len(dailies) == 0 {
		return nil, errors.New("those days have no puzzle to print; choose other days or series")
	}
	return dailies, nil
}

// writePrints returns the files' names, in order. It writes nothing if that would change a file unasked, as it may
// have been edited.
func writePrints(out string, files map[string][]byte, force bool) ([]string, error) {
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		path := filepath.Join(out, name)
		if old, err := os.ReadFile(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("--out: %w", err)
		} else if err == nil && !force && !bytes.Equal(old, files[name]) {
			return nil, fmt.Errorf("%s exists and differs, so nothing was written; "+
				"choose another --out, or add --force to replace it", path)
		}
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return nil, fmt.Errorf("--out: %w", err)
	}
	for _, name := range names {
		if err := output.Replace(filepath.Join(out, name), files[name]); err != nil {
			return nil, err
		}
	}
	return names, nil
}

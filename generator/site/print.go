package site

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds"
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
	settings, err := config.Load(configFile(o.Dir), kinds.All, nil)
	if err != nil {
		return nil, err
	}
	if err := checkOut(o.Out, contentDir(o.Dir)); err != nil {
		return nil, err
	}
	dailies, err := toPrint(o, settings, first)
	if err != nil {
		return nil, err
	}
	files, err := paper.Files(settings.Words, settings.Title, dailies)
	if err != nil {
		return nil, err
	}
	names := slices.Sorted(maps.Keys(files))
	return names, writePrints(o, names, files)
}

// daysToPrint returns the days that were asked for, as a build would publish them.
func daysToPrint(o PrintOptions, settings *config.Site, stored *calendar.Calendar,
	first date.Date) ([]*calendar.Day, error) {
	if first < settings.Start {
		return nil, fmt.Errorf("--from: %s is before the site's first day, %s", first, settings.Start)
	}
	r, all := newRequest(Options{Dir: o.Dir}, settings, nil), stored.Stored()
	r.Until, r.Preview = first+date.Date(o.Days-1), new(calendar.Memory)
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
	return days[first-settings.Start:][:o.Days], nil
}

// toPrint returns the puzzles that were asked for, proved.
func toPrint(o PrintOptions, settings *config.Site, first date.Date) (dailies []kind.Daily, err error) {
	stored, err := calendar.Load(calendarDir(o.Dir), kinds.All, nil)
	if err != nil {
		return nil, err
	}
	days, err := daysToPrint(o, settings, stored, first)
	if err != nil {
		return nil, err
	}
	titles, messages := map[string]string{}, settings.Words.Messages()
	for _, s := range settings.Series {
		titles[s.Name] = s.Title
	}
	for _, day := range days {
		for _, e := range day.Entries {
			title := cmp.Or(titles[e.Series], stored.Title(e.Series), messages["series."+e.Series]["other"], e.Series)
			titles[e.Series] = title
			if len(o.Series) == 0 || slices.Contains(o.Series, e.Series) {
				daily := kind.Daily{Puzzle: e.Puzzle, Kind: e.Kind, Day: day.Date.Time(), Series: e.Series, Title: title}
				dailies = append(dailies, daily)
			}
		}
	}
	for _, name := range o.Series {
		if _, known := titles[name]; !known {
			return nil, fmt.Errorf("--series: the site has no %.50q; %s", name, source.Suggest(name, slices.Sorted(maps.Keys(titles))))
		}
	}
	if len(dailies) == 0 {
		return nil, errors.New("those days have no puzzle to print; choose other days or series")
	}
	return dailies, nil
}

// writePrints writes nothing if that would change a file unasked, as it may have been edited.
func writePrints(o PrintOptions, names []string, files map[string][]byte) error {
	for _, name := range names {
		path := filepath.Join(o.Out, name)
		if old, err := os.ReadFile(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("--out: %w", err)
		} else if err == nil && !o.Force && !bytes.Equal(old, files[name]) {
			return fmt.Errorf("%s exists and differs, so nothing was written; choose another --out, or add --force to replace it", path)
		}
	}
	if err := os.MkdirAll(o.Out, 0o777); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	for _, name := range names {
		if err := output.Replace(filepath.Join(o.Out, name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

package site

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/preview"
)

// reject is the command of that name. A preview's picks are not stored, so it first stores those up to the day.
func (d *desk) reject(ctx context.Context, form preview.Form) (outcome string, err error) {
	day, series := form.Day, form.Series
	_, err = changeCalendar(ctx, d.options, func(stored *calendar.Calendar, r calendar.Request) error {
		r.Until, r.Preview = day, d.picks
		r.Now.Today = 0                                               // a preview's date publishes nothing
		if !r.Now.Published(day) && r.Site.SeriesIndex(series) >= 0 { // or else Reject refuses
			if err := d.checkSeen(ctx, r, form); err != nil {
				return err
			}
			r.Keep = true
			if _, _, err := stored.Update(ctx, r); err != nil {
				return err
			}
		}
		rejected, replacement, err := stored.Reject(ctx, r, day, series)
		if err == nil {
			outcome = fmt.Sprintf("%s %s: seed %s replaces seed %s. The days up to it are stored in content/calendar; keep that in version control.",
				day, series, replacement.Summary().Seed, cmp.Or(rejected.Summary().Seed, kind.OwnSeed))
		}
		return err
	})
	return outcome, err
}

// checkSeen refuses a form unless its day still has the puzzle that was on the editor's screen.
func (d *desk) checkSeen(ctx context.Context, r calendar.Request, form preview.Form) error {
	s, err := open(d.options)
	if err != nil {
		return err
	}
	stored, err := s.readCalendar()
	if err != nil {
		return err
	}
	days, _, err := stored.Update(ctx, r)
	if err != nil {
		return err
	}
	for _, day := range days {
		if entry := day.Entry(form.Series); day.Date == form.Day && entry != nil && boardOf(entry.Puzzle) == form.Seen {
			return nil
		}
	}
	return fmt.Errorf("%s %s no longer has the puzzle on your screen, so nothing was rejected", form.Day, form.Series)
}

// build is the command of that name with no flags. A preview's --today would publish days that have not come.
func (d *desk) build(ctx context.Context) (string, error) {
	var warnings strings.Builder
	o, started := d.options, time.Now()
	o.Today, o.Ahead, o.Warn = "", DefaultAhead, func(text string) { fmt.Fprintln(&warnings, text) }
	summary, err := Build(ctx, o)
	if err != nil {
		return "", fmt.Errorf("%sThe build failed: %w", &warnings, err)
	}
	return warnings.String() + summary.Report(time.Since(started)), nil
}

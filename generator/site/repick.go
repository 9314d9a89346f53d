package site

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
)

// A Repicked tells what [Repick] did.
type Repicked struct {
	Days    int
	Puzzles int // that were picked again
	Same    int // those of them that came out as they were
	Notes   []string
}

// Repick picks the stored days from a date on again, by the site's present settings, for
// the named series or else for all. It refuses a published day, leaves pinned puzzles,
// and stores nothing unless every pick succeeds. It does not write the site.
func Repick(ctx context.Context, o Options, from string, series ...string) (done Repicked, err error) {
	first, err := date.Parse(from)
	if err != nil {
		return done, fmt.Errorf("--from: %w", err)
	}
	var names []string
	for _, name := range series {
		names = append(names, seriesName(name))
	}
	done.Notes, err = changeCalendar(ctx, o, func(stored *calendar.Calendar, r calendar.Request) error {
		change, err := stored.Repick(ctx, r, first, names)
		done.Days, done.Puzzles, done.Same = change.Days, change.Picked, change.Same
		return err
	})
	return done, err
}

// A Rejected tells what [Reject] did.
type Rejected struct {
	Date, Series     string
	OldSeed, NewSeed string
	Notes            []string
}

// Reject replaces the unpublished puzzle of a date and series. No later pick brings it
// back. It does not write the site.
func Reject(ctx context.Context, o Options, day, series string) (done Rejected, err error) {
	on, err := date.Parse(day)
	if err != nil {
		return done, err
	}
	done.Date, done.Series = on.String(), seriesName(series)
	done.Notes, err = changeCalendar(ctx, o, func(stored *calendar.Calendar, r calendar.Request) error {
		rejected, replacement, err := stored.Reject(ctx, r, on, done.Series)
		if err == nil {
			done.OldSeed, done.NewSeed = cmp.Or(rejected.Summary().Seed, kind.OwnSeed), replacement.Summary().Seed
		}
		return err
	})
	return done, err
}

// Restore makes again each published puzzle that the calendar has lost or changed, and returns how many
// it stored. It stores only the very puzzles that the ledger or the built site shows. It does not write the site.
func Restore(ctx context.Context, o Options) (restored int, err error) {
	_, err = changeCalendar(ctx, o, func(stored *calendar.Calendar, r calendar.Request) (err error) {
		restored, err = stored.Restore(ctx, r)
		return err
	})
	return restored, err
}

func seriesName(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// changeCalendar hands the stored calendar to change, while no build of the site runs.
func changeCalendar(ctx context.Context, o Options, change func(*calendar.Calendar, calendar.Request) error) (notes []string, err error) {
	s, err := open(o)
	if err != nil {
		return nil, err
	}
	unlock, err := lockSite(ctx, o)
	if err != nil {
		return nil, err
	}
	defer unlock()
	stored, err := s.readCalendar()
	if err != nil {
		return nil, err
	}
	err = change(stored, s.request())
	return s.notes.List(), err
}

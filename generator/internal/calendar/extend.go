package calendar

import (
	"cmp"
	"context"
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/parallel"
)

const (
	// batchDays is how many days are picked between saves.
	batchDays = 14

	// manyDays is more than a first build needs, so a date may be mistyped.
	manyDays = 2 * 366
)

// A slot is the place of one series on one day.
type slot struct {
	date   date.Date
	series string
}

// A want is a slot to fill.
type want struct {
	date   date.Date
	series kind.Series
}

// missing returns the series that should have a puzzle on a date, and have none.
func (u update) missing(on date.Date) []kind.Series {
	return slices.DeleteFunc(slices.Clone(u.Site.Series), func(series kind.Series) bool {
		return !series.Due(on) || u.days[on].Entry(series.Name) != nil
	})
}

// extend picks every missing puzzle, and returns how many it added. It saves as it
// goes, whole days at a time, so an interrupted build keeps its work.
func (u update) extend(ctx context.Context, pinned map[slot]kind.Puzzle) (added int, err error) {
	var dates []date.Date
	total, joining := 0, map[string]bool{}
	for on := u.Site.Start; on <= u.Until; on++ {
		missing := u.missing(on)
		for _, series := range missing {
			if u.frozen(on) {
				joining[series.Name] = true
			} else if joining[series.Name] && u.days[on] != nil {
				u.Notes.Add("The series %s gains puzzles from %s on, since earlier days are published.",
					series.Name, on)
				delete(joining, series.Name)
			}
		}
		if len(missing) > 0 && !u.frozen(on) {
			dates, total = append(dates, on), total+len(missing)
		}
	}
	if len(dates) > manyDays {
		u.warn("Picking %d days, from %s to %s, which will take a while. If start, --today or --ahead is mistyped, "+
			"press Ctrl-C.", len(dates), dates[0], dates[len(dates)-1])
	}
	for batch := range slices.Chunk(dates, batchDays) {
		u.progress(added, total)
		var wanted []want
		for _, on := range batch {
			for _, series := range u.missing(on) {
				wanted = append(wanted, want{on, series})
			}
		}
		if err := u.fill(ctx, wanted, pinned); err != nil {
			return added, err
		}
		if err := u.store(batch); err != nil {
			return added, err
		}
		added += len(wanted)
	}
	u.progress(added, total)
	return added, nil
}

// fill picks the puzzles of some slots. The searches run side by side and
// read nothing that changes. Their results are then taken in order, so what is
// stored never depends on the threads.
func (u update) fill(ctx context.Context, wanted []want, pinned map[slot]kind.Puzzle) error {
	type pick struct {
		series kind.Series
		draw   kind.Draw
		puzzle kind.Puzzle
	}
	var picks []pick
	for _, w := range wanted {
		draw := kind.Draw{Salt: u.Site.Salt, Series: w.series.Name, Date: w.date, Taken: kind.NoneTaken}
		picks = append(picks, pick{w.series, draw, pinned[slot{w.date, w.series.Name}]})
	}
	err := parallel.Each(ctx, len(picks), u.Jobs, func() func(int) error {
		return func(i int) (err error) {
			if p := &picks[i]; p.puzzle == nil {
				key := [...]any{p.draw.Salt, p.draw.Date, p.series.Name, p.series.Kind, p.series.Picker.Settings()}
				p.puzzle, err = cmp.Or(u.Preview, u.Picks).recall(key, func() (kind.Puzzle, error) {
					return p.series.Picker.Pick(p.draw)
				})
			}
			return err
		}
	})
	if err != nil {
		return err
	}
	for _, p := range picks {
		if pinned[slot{p.draw.Date, p.series.Name}] != nil {
			u.notePin(p.draw.Date, p.series.Name, p.puzzle)
		} else if p.draw.Taken = u.barred(pinned); p.draw.Taken(p.puzzle) {
			if p.puzzle, err = p.series.Picker.Pick(p.draw); err != nil {
				return err
			}
		}
		u.put(u.Site, p.draw.Date, p.series, p.puzzle)
	}
	return nil
}

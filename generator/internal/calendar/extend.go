package calendar

import (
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

// missing returns the series that should have a puzzle on a date, and have none.
func (u update) missing(on date.Date) []kind.Series {
	return slices.DeleteFunc(slices.Clone(u.Site.Series), func(series kind.Series) bool {
		return !series.Picker.Due(on) || u.days[on].Entry(series.Name) != nil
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
				u.Notes.Add("The series %s gains puzzles from %s on, since earlier days are published.", series.Name, on)
				delete(joining, series.Name)
			}
		}
		if len(missing) > 0 && !u.frozen(on) {
			dates, total = append(dates, on), total+len(missing)
		}
	}
	if len(dates) > manyDays {
		u.warn("Picking %d days, from %s to %s, which will take a while. If start, --today or --ahead is mistyped, press Ctrl-C.", len(dates), dates[0], dates[len(dates)-1])
	}
	progress := func() {
		if u.Progress != nil && total > 0 {
			u.Progress(added, total)
		}
	}
	for batch := range slices.Chunk(dates, batchDays) {
		progress()
		filled, err := u.fill(ctx, batch, pinned)
		if err == nil {
			err = u.store(batch)
		}
		if err != nil {
			return added, err
		}
		added += filled
	}
	progress()
	return added, nil
}

// fill picks the missing puzzles of some dates. The searches run side by side and
// read nothing that changes. Their results are then taken in order, so what is
// stored never depends on the threads.
func (u update) fill(ctx context.Context, dates []date.Date, pinned map[slot]kind.Puzzle) (int, error) {
	type pick struct {
		series kind.Series
		draw   kind.Draw
		puzzle kind.Puzzle
	}
	var picks []pick
	for _, on := range dates {
		for _, series := range u.missing(on) {
			picks = append(picks, pick{series, kind.Draw{Salt: u.Site.Salt, Series: series.Name, Date: on, Taken: kind.NoneTaken}, pinned[slot{on, series.Name}]})
		}
	}
	err := parallel.Each(ctx, len(picks), u.Jobs, func() func(int) error {
		return func(i int) (err error) {
			if p := &picks[i]; p.puzzle == nil {
				key := [...]any{p.draw.Salt, p.draw.Date, p.series.Name, p.series.Kind, p.series.Picker.Settings()}
				p.puzzle, err = u.Preview.recall(key, func() (kind.Puzzle, error) { return p.series.Picker.Pick(p.draw) })
			}
			return err
		}
	})
	if err != nil {
		return 0, err
	}
	for _, p := range picks {
		if pinned[slot{p.draw.Date, p.series.Name}] != nil {
			u.notePin(p.draw.Date, p.series.Name, p.puzzle)
		} else if p.draw.Taken = u.takenOrPinned(pinned); p.draw.Taken(p.puzzle) {
			if p.puzzle, err = p.series.Picker.Pick(p.draw); err != nil {
				return 0, err
			}
		}
		u.put(u.Site, p.draw.Date, p.series, p.puzzle)
	}
	return len(picks), nil
}

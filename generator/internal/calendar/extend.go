package calendar

import (
	"cmp"
	"context"
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/parallel"
	"threebythree/generator/internal/practice"
	"threebythree/generator/internal/stock"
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
	// mayBeStock lets the stock fill it. A slot that is picked again gets a puzzle of the site's own.
	mayBeStock bool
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
	days := u.wanted()
	if len(days) > manyDays {
		u.warn("Picking %d days, from %s to %s, which will take a while. "+
			"If start, --today or --ahead is mistyped, press Ctrl-C.", len(days), days[0][0].date, days[len(days)-1][0].date)
	}
	searches := u.newMeter(slices.Concat(days...))
	for batch := range slices.Chunk(days, batchDays) {
		wanted := slices.Concat(batch...)
		if err := u.fill(ctx, wanted, pinned, searches); err != nil {
			return added, err
		}
		var dates []date.Date
		for _, day := range batch {
			dates = append(dates, day[0].date)
		}
		if err := u.store(dates); err != nil {
			return added, err
		}
		added += len(wanted)
	}
	return added, nil
}

// wanted returns the slots to fill, day by day.
func (u update) wanted() (days [][]want) {
	joining := map[string]bool{}
	for on := u.Site.Start; on <= u.Until; on++ {
		var day []want
		for _, series := range u.missing(on) {
			if u.frozen(on) {
				joining[series.Name] = true
				continue
			}
			if joining[series.Name] && u.days[on] != nil {
				u.Notes.Add("The series %s gains puzzles from %s on, since earlier days are published.", series.Name, on)
				delete(joining, series.Name)
			}
			day = append(day, u.firstWant(on, series))
		}
		if day != nil {
			days = append(days, day)
		}
	}
	return days
}

// firstWant asks for the puzzle that a build gives an empty slot.
func (u update) firstWant(on date.Date, series kind.Series) want {
	inFirstYear := on < u.Site.Start+stock.FirstYear
	return want{date: on, series: series, mayBeStock: inFirstYear && stock.Suits(series, on)}
}

// fill picks the puzzles of some slots. The searches run side by side and
// read nothing that changes. Their results are then taken in order, so what is
// stored never depends on the threads.
func (u update) fill(ctx context.Context, wanted []want, pinned map[slot]kind.Puzzle, searches *meter) error {
	firstChoices := make([]kind.Puzzle, len(wanted))
	err := parallel.Each(ctx, len(wanted), u.Jobs, func() func(int) error {
		return func(i int) (err error) {
			w := wanted[i]
			defer searches.count(w)
			if pinned[slot{w.date, w.series.Name}] != nil {
				return nil
			}
			key := [...]any{u.Site.Salt, w.date, w.mayBeStock, w.series.Name, w.series.Kind, w.series.Picker.Settings()}
			firstChoices[i], err = cmp.Or(u.Preview, u.Picks).recall(key, func() (kind.Puzzle, error) {
				return u.pick(w, kind.NoneTaken)
			})
			return err
		}
	})
	if err != nil {
		return err
	}
	barred := u.barred(pinned)
	for i, w := range wanted {
		puzzle := firstChoices[i]
		if pin := pinned[slot{w.date, w.series.Name}]; pin != nil {
			puzzle = pin
			u.notePin(w.date, w.series.Name, pin)
		} else if barred(puzzle) {
			if puzzle, err = u.pick(w, barred); err != nil {
				return err
			}
		}
		u.put(u.Site, w.date, w.series, puzzle)
	}
	return nil
}

// pick takes a puzzle from the stock if it may and the stock has one left, and otherwise searches.
func (u update) pick(w want, taken func(kind.Puzzle) bool) (kind.Puzzle, error) {
	draw := kind.Draw{Salt: u.Site.Salt, Series: w.series.Name, Date: w.date}
	draw.Taken = func(z kind.Puzzle) bool { return taken(z) || practice.Holds(w.series.Kind, z) }
	if w.mayBeStock {
		if puzzle, err := stock.Take(w.series, draw); puzzle != nil || err != nil {
			return puzzle, err
		}
	}
	return w.series.Picker.Pick(draw)
}

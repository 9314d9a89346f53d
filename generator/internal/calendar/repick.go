package calendar

import (
	"context"
	"fmt"
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
)

// A Change counts what Repick did.
type Change struct{ Days, Picked, Same int }

// Repick picks the stored days from a date on again, for the named series or else for all
// of the site's. Pinned puzzles stay. It stores nothing until every pick is made, and
// after an error the Calendar must be loaded again.
func (c *Calendar) Repick(ctx context.Context, r Request, from date.Date, names []string) (Change, error) {
	u, err := c.begin(r)
	if err != nil {
		return Change{}, err
	}
	if u.Now.Published(from) {
		return Change{}, u.refusePublished(from, "repick from")
	}
	for _, name := range names {
		if _, err := u.seriesNamed(name); err != nil {
			return Change{}, err
		}
	}
	var dates []date.Date
	var wanted []want
	old := map[slot]kind.Puzzle{}
	for _, day := range u.Stored() {
		if day.Date < from {
			continue
		}
		dates = append(dates, day.Date)
		for _, series := range u.Site.Series {
			if len(names) > 0 && !slices.Contains(names, series.Name) || u.holdsPin(day.Date, series.Name) {
				continue
			}
			u.remember(series)
			old[slot{day.Date, series.Name}] = u.remove(day, series.Name)
			if series.Due(day.Date) {
				wanted = append(wanted, want{date: day.Date, series: series})
			}
		}
	}
	if dates == nil {
		return Change{}, fmt.Errorf("no day from %s on is stored; "+
			"\"threebythree calendar\" lists those that are, and \"threebythree build\" adds more", from)
	}
	if err := u.refill(ctx, wanted); err != nil {
		return Change{}, err
	}
	change := Change{Days: len(dates), Picked: len(wanted)}
	for _, w := range wanted {
		before, after := old[slot{w.date, w.series.Name}], u.days[w.date].Entry(w.series.Name).Puzzle
		if before != nil && before.Identity() == after.Identity() {
			change.Same++
		}
	}
	u.noteDropped(old)
	return change, u.save(dates)
}

// noteDropped names the removed puzzles that nothing has replaced.
func (u update) noteDropped(old map[slot]kind.Puzzle) {
	var dropped []string
	for place, puzzle := range old {
		if puzzle != nil && u.days[place.date].Entry(place.series) == nil {
			dropped = append(dropped, fmt.Sprint(place.date, " ", place.series))
		}
	}
	if slices.Sort(dropped); len(dropped) > 0 {
		u.Notes.Add("Removed, since site.yaml now gives them no puzzle: %s.", source.Few(dropped))
	}
}

// Reject replaces one unpublished puzzle, and has the ledger keep it from every later pick.
// After an error the Calendar must be loaded again.
func (c *Calendar) Reject(ctx context.Context, r Request, on date.Date, name string) (
	rejected, replacement kind.Puzzle, err error) {
	u, err := c.begin(r)
	if err != nil {
		return nil, nil, err
	}
	series, err := u.seriesNamed(name)
	switch {
	case err != nil:
		return nil, nil, err
	case u.Now.Published(on):
		return nil, nil, u.refusePublished(on, "choose")
	case u.days[on].Entry(name) == nil:
		return nil, nil, fmt.Errorf("no %s puzzle is stored for %s; "+
			"\"threebythree calendar\" lists those that are, and \"threebythree build\" adds more", name, on)
	case !series.Due(on):
		return nil, nil, fmt.Errorf("site.yaml gives %s no puzzle on %s, so nothing can replace this one; "+
			"delete its line from %s", name, on, u.pathOf(on.Month()))
	}
	if pin := u.pinOf(on, name); pin != nil {
		return nil, nil, pin.Place.Errorf("pins: %s %s is pinned; remove the pin first", on, name)
	}
	rejected = u.remove(u.days[on], name)
	u.ledger.reject(slot{on, name}, rejected)
	if err := u.refill(ctx, []want{{date: on, series: series}}); err != nil {
		return nil, nil, err
	}
	// The ledger goes first, so that a crash cannot replace the puzzle and forget why.
	if err := u.ledger.save(u.Stored()); err != nil {
		return nil, nil, err
	}
	return rejected, u.days[on].Entry(name).Puzzle, u.save([]date.Date{on})
}

// isRejected reports whether a day has the very puzzle that was rejected from it.
func (u update) isRejected(on date.Date, e Entry) bool {
	place := slot{on, e.Series}
	return u.ledger.rejectedFrom(place) &&
		slices.Contains(u.ledger.rejections, rejection{place, identityDigest(e.Puzzle)})
}

// replaceRejected picks again where a rejected puzzle has come back to a coming day, as a merge
// can bring it, and returns those dates.
func (u update) replaceRejected(ctx context.Context, pinned map[slot]kind.Puzzle) (dates []date.Date, err error) {
	var wanted []want
	for _, r := range u.ledger.rejections {
		entry := u.days[r.date].Entry(r.series)
		if entry == nil || u.Now.Published(r.date) || !u.isRejected(r.date, *entry) || u.holdsPin(r.date, r.series) {
			continue
		}
		u.remove(u.days[r.date], r.series)
		dates = append(dates, r.date)
		if series, err := u.seriesNamed(r.series); err == nil && series.Due(r.date) {
			wanted = append(wanted, want{date: r.date, series: series})
			u.Notes.Add("%s %s had a puzzle that you rejected, so it was picked again.", r.date, r.series)
		}
	}
	return dates, u.fill(ctx, wanted, pinned, u.newMeter(wanted))
}

func (u update) refusePublished(on date.Date, verb string) error {
	return fmt.Errorf("%s is already published, as it has begun somewhere in the world; %s %s or later",
		on, verb, u.Now.FirstUnpublished())
}

// remove takes a series' puzzle from a day, and returns it or nil.
func (c *Calendar) remove(day *Day, series string) (puzzle kind.Puzzle) {
	if entry := day.Entry(series); entry != nil {
		puzzle, c.used = entry.Puzzle, nil
		day.Entries = slices.DeleteFunc(day.Entries, func(e Entry) bool { return e.Series == series })
	}
	return puzzle
}

// refill picks puzzles in memory.
func (u update) refill(ctx context.Context, wanted []want) error {
	pinned, err := u.checkPins()
	if err != nil {
		return err
	}
	return u.fill(ctx, wanted, pinned, u.newMeter(wanted))
}

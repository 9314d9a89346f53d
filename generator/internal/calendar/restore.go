package calendar

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/parallel"
	"threebythree/generator/internal/stock"
)

// Restore makes again each published puzzle that the calendar has lost or changed, and returns
// how many it stored. It stores a puzzle only if it is the very one that was published.
func (c *Calendar) Restore(ctx context.Context, r Request) (restored int, err error) {
	u, err := c.open(r)
	if err != nil {
		return 0, err
	}
	facts := u.facts()
	lost := u.lost(facts)
	unknown := len(facts) == 0 && len(c.ledger.days) == 0 && len(c.emptyMonths) > 0
	if unknown || u.lostMonth() != "" || slices.ContainsFunc(lost, func(f fact) bool { return f.print == "" }) {
		return 0, errors.New("the ledger does not list what was published, and no built site shows it; " +
			"restore content/calendar from version control, or copy your live site into public and try again")
	}
	found := make([]*Entry, len(lost))
	err = parallel.Each(ctx, len(lost), u.Jobs, func() func(int) error {
		return func(i int) error { found[i] = u.remake(lost[i]); return nil }
	})
	if err != nil {
		return 0, err
	}
	dates := slices.Clone(c.emptyMonths)
	for i, entry := range found {
		if entry != nil {
			dates = append(dates, u.makeRoomFor(entry.Puzzle)...)
			u.put(u.Site, lost[i].date, kind.Series{Name: entry.Series, Kind: entry.Kind}, entry.Puzzle)
			dates, restored = append(dates, lost[i].date), restored+1
		}
	}
	// A new ledger may be saved only with all that was published in view.
	if still := u.lost(lost); len(still) > 0 {
		return restored, errors.Join(c.saveMonths(dates), fmt.Errorf("the present site.yaml cannot make %s again; "+
			"put back the series and pins that it had then and run restore again, "+
			"or restore content/calendar from version control", fewSlots(still)))
	}
	if err := c.saveMonths(dates); err != nil {
		return 0, err
	}
	if err := u.replaceLedger(); err != nil {
		return restored, err
	}
	u.noteChanges(dates)
	return restored, u.ledger.save(u.Stored())
}

// remake tries each way in which a puzzle comes to a day, and returns nil if none gives the published one.
func (u update) remake(f fact) *Entry {
	series, err := u.seriesNamed(f.series)
	if err != nil || !series.Picker.Due(f.date) && u.pinOf(f.date, f.series) == nil {
		return nil
	}
	var ways []func() (kind.Puzzle, error)
	if pin := u.pinOf(f.date, f.series); pin != nil && pin.Position == nil {
		ways = append(ways, func() (kind.Puzzle, error) { return series.Picker.Pin(f.date, pin.Seed) })
	} else if pin != nil {
		if composed, err := u.compositionOf(*pin); err == nil {
			ways = append(ways, composed.Solve)
		}
	}
	ways = append(ways, func() (kind.Puzzle, error) { return stock.Find(series, f.date, f.seed) })
	// A pick comes before the bare seed, as only its record says what the puzzle was picked by.
	for _, salt := range slices.Compact([]string{u.Site.Salt, u.ledger.feedKey}) {
		draw := kind.Draw{Salt: salt, Series: f.series, Date: f.date, Taken: u.ledger.hasRejected}
		if series.Picker.Due(f.date) && drawsSeed(draw, f.seed) {
			ways = append(ways, func() (kind.Puzzle, error) { return series.Picker.Pick(draw) })
		}
	}
	if seed, err := strconv.ParseUint(f.seed, 10, 64); err == nil {
		ways = append(ways, func() (kind.Puzzle, error) { return series.Picker.Pin(f.date, seed) })
	}
	for _, way := range ways {
		puzzle, err := way()
		if entry := (&Entry{Series: f.series, Kind: series.Kind, Puzzle: puzzle}); err == nil && puzzle != nil && f.isKeptBy(entry) {
			return entry
		}
	}
	return nil
}

// makeRoomFor takes a puzzle from a coming day that has it, and returns that date. A build picks another.
func (u update) makeRoomFor(puzzle kind.Puzzle) []date.Date {
	on, taken := u.identities()[puzzle.Identity()]
	if !taken || u.Now.Published(on) {
		return nil
	}
	u.remove(u.days[on], u.days[on].holderOf(puzzle))
	return []date.Date{on}
}

// drawsSeed reports whether a seed is among a draw's candidates.
func drawsSeed(draw kind.Draw, seed string) bool {
	const candidates = 1 << 20 // more than any pick tries
	wanted, err := strconv.ParseUint(seed, 10, 64)
	next := draw.Seeds()
	for i := 0; err == nil && i < candidates; i++ {
		if next() == wanted {
			return true
		}
	}
	return false
}

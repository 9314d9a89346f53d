// Package calendar picks, stores and re-checks the daily puzzles, of whatever kind.
//
// Picks derive from the site's salt and the date, but the stored files are the
// truth: a later release may pick differently, and a day that players have seen
// must never change. So a stored puzzle is replayed by the plain checker on
// every load, and otherwise left alone.
package calendar

import (
	"cmp"
	"maps"
	"slices"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
)

// An Entry is the puzzle of one series on one day.
type Entry struct {
	Series string
	Kind   *kind.Kind
	Puzzle kind.Puzzle

	stored source.Place // where it was read; zero for a new pick
}

// A Day is the puzzles of one date.
type Day struct {
	Date    date.Date
	Entries []Entry
}

// Entry returns the day's entry for a series, or nil. A nil day has none.
func (d *Day) Entry(series string) *Entry {
	if d != nil {
		for i := range d.Entries {
			if d.Entries[i].Series == series {
				return &d.Entries[i]
			}
		}
	}
	return nil
}

// holderOf returns the series that has a puzzle on the day, or "".
func (d *Day) holderOf(puzzle kind.Puzzle) string {
	for _, entry := range d.Entries {
		if entry.Puzzle.Identity() == puzzle.Identity() {
			return entry.Series
		}
	}
	return ""
}

// sort puts the entries in the site's order, with those of former series last.
func (d *Day) sort(site *config.Site) {
	rank := func(e Entry) int {
		if i := site.SeriesIndex(e.Series); i >= 0 {
			return i
		}
		return len(site.Series)
	}
	slices.SortStableFunc(d.Entries, func(a, b Entry) int {
		return cmp.Compare(rank(a), rank(b))
	})
}

// A Calendar is the stored days of one site.
type Calendar struct {
	dir    string
	kinds  kind.List
	days   map[date.Date]*Day
	ledger *ledger

	hadLedger   bool        // a month is in a format that came with the ledger
	emptyMonths []date.Date // the first day of each month whose file is empty

	// used gives the date of each puzzle by its identity, so that none repeats.
	// It is nil until it is needed, as most builds add no puzzle.
	used map[string]date.Date
}

// Stored returns all the stored days in order, even those that the site leaves out.
func (c *Calendar) Stored() []*Day {
	return slices.SortedFunc(maps.Values(c.days), func(a, b *Day) int { return cmp.Compare(a.Date, b.Date) })
}

// FeedKey is what the ids in the feed derive from: the salt that the site began with.
func (c *Calendar) FeedKey() string { return c.ledger.feedKey }

// FeedOrder names the series in an order that no edit of site.yaml changes. A day's id in the feed is from its first.
func (c *Calendar) FeedOrder() []string { return c.ledger.feedOrder }

// day returns the day of a date, which it adds if need be.
func (c *Calendar) day(on date.Date) *Day {
	if c.days[on] == nil {
		c.days[on] = &Day{Date: on}
	}
	return c.days[on]
}

// put gives a series a puzzle that its picker has proved, in place of any that it had.
func (c *Calendar) put(site *config.Site, on date.Date, series kind.Series, puzzle kind.Puzzle) {
	day, entry, used := c.day(on), Entry{Series: series.Name, Kind: series.Kind, Puzzle: puzzle}, c.identities()
	if old := day.Entry(series.Name); old != nil {
		delete(used, old.Puzzle.Identity())
		*old = entry
	} else {
		day.Entries = append(day.Entries, entry)
		day.sort(site)
	}
	used[puzzle.Identity()] = on
	c.ledger.noteProved(entry)
}

func (c *Calendar) identities() map[string]date.Date {
	if c.used == nil {
		c.used = map[string]date.Date{}
		for _, day := range c.Stored() {
			for _, entry := range day.Entries {
				c.used[entry.Puzzle.Identity()] = day.Date
			}
		}
	}
	return c.used
}

func (c *Calendar) taken(puzzle kind.Puzzle) bool {
	_, taken := c.identities()[puzzle.Identity()]
	return taken
}

package calendar

import (
	"cmp"
	"context"
	"fmt"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
)

// maxDays bounds a calendar, so that a mistyped year is refused, not computed.
const maxDays = 50 * 366

// A Request says what a site wants of its calendar.
type Request struct {
	Site  *config.Site
	Now   Now
	Until date.Date // the last day to fill
	Jobs  int       // 0 means all cores

	// Preview, if set, keeps the work in memory for the next request, and nothing is stored.
	Preview *Memory
	Keep    bool // store the work all the same

	// Picks, if set, does the same for the picks of a request that stores them.
	Picks *Memory

	Notes    *source.Notes
	Warn     func(text string)     // hears of long work before it starts; may be nil
	Progress func(done, total int) // may be nil
}

// An update is a request at work on a calendar.
type update struct {
	*Calendar
	Request
}

// Update brings the calendar into line with the site's settings: it proves what is
// not known to be proved, applies the pins, and picks what is missing. It returns
// the site's days, from its first on with none skipped, and how many puzzles it added.
func (c *Calendar) Update(ctx context.Context, r Request) (days []*Day, added int, err error) {
	if r.Until-r.Site.Start > maxDays {
		return nil, 0, fmt.Errorf("the calendar would run from %s to %s, past the limit of 50 years; check the start date and --today", r.Site.Start, r.Until)
	}
	u := c.begin(r)
	u.rememberSeries()
	if r.Preview == nil { // a new series joins every day that the build writes
		u.Until = u.lastDay()
	}
	pinned, err := u.checkPins()
	if err != nil {
		return nil, 0, err
	}
	if err := u.prove(ctx); err != nil {
		return nil, 0, err
	}
	if err := u.store(u.replacePinned(pinned)); err != nil {
		return nil, 0, err
	}
	if added, err = u.extend(ctx, pinned); err != nil {
		return nil, added, err
	}
	return u.shown(), added, nil
}

// begin notes in the ledger what must be there before it is first saved.
func (c *Calendar) begin(r Request) update {
	u := update{c, r}
	c.ledger.feedKey = cmp.Or(c.ledger.feedKey, r.Site.Salt)
	u.trackSeries()
	return u
}

func (u update) seriesNamed(name string) (kind.Series, error) {
	var names []string
	for _, series := range u.Site.Series {
		if series.Name == name {
			return series, nil
		}
		names = append(names, series.Name)
	}
	return kind.Series{}, fmt.Errorf("the site has no series %.40q; %s", name, source.Suggest(name, names))
}

// frozen reports whether a day must stay as it is. A past day that was never stored
// has had no players, so a first build may fill it.
func (u update) frozen(on date.Date) bool { return u.Now.Published(on) && u.days[on] != nil }

// store saves the months of some dates, and the ledger.
func (u update) store(dates []date.Date) error {
	if u.Preview != nil && !u.Keep {
		return nil
	}
	return u.save(dates)
}

func (u update) progress(done, total int) {
	if u.Progress != nil && total > 0 {
		u.Progress(done, total)
	}
}

func (u update) warn(format string, args ...any) {
	if u.Warn != nil {
		u.Warn(fmt.Sprintf(format, args...))
	}
}

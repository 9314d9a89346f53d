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

	// Built names the folders that may hold a built site, the likeliest first.
	// They show what was published on the days that the ledger does not list.
	Built []string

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
	built map[date.Date][]fact
}

// Update brings the calendar into line with the site's settings: it proves what is
// not known to be proved, applies the pins, and picks what is missing. It returns
// the site's days, from its first on with none skipped, and how many puzzles it added.
func (c *Calendar) Update(ctx context.Context, r Request) (days []*Day, added int, err error) {
	if r.Until-r.Site.Start > maxDays {
		return nil, 0, fmt.Errorf("the calendar would run from %s to %s, past the limit of 50 years; "+
			"check the start date and --today", r.Site.Start, r.Until)
	}
	u, err := c.begin(r)
	if err != nil {
		return nil, 0, err
	}
	u.noteLeavingSeries()
	u.noteEnd()
	u.rememberSeries()
	if r.Preview == nil { // a new series joins every day that the build writes
		u.Until = u.lastDay()
	}
	pinned, err := u.settle(ctx)
	if err != nil {
		return nil, 0, err
	}
	if added, err = u.extend(ctx, pinned); err != nil {
		return nil, added, err
	}
	return u.shown(), added, nil
}

// Review does in memory what a build would do to the stored puzzles, and picks no new ones.
// It returns a test for the puzzles that the site shows.
func (c *Calendar) Review(ctx context.Context, r Request) (shows func(date.Date, string) bool, err error) {
	r.Preview = new(Memory)
	u, err := c.begin(r)
	if err != nil {
		return nil, err
	}
	pinned, err := u.settle(ctx)
	for place, puzzle := range pinned {
		if u.days[place.date] != nil {
			u.put(u.Site, place.date, u.Site.Series[u.Site.SeriesIndex(place.series)], puzzle)
		}
	}
	return u.shows, err
}

// settle proves the stored puzzles, and replaces those that are pinned or rejected.
// It returns the pins that were not yet stored.
func (u update) settle(ctx context.Context) (map[slot]kind.Puzzle, error) {
	pinned, err := u.checkPins()
	if err != nil {
		return nil, err
	}
	if err := u.prove(ctx); err != nil {
		return nil, err
	}
	dates := u.replacePinned(pinned)
	repicked, err := u.replaceRejected(ctx, pinned)
	if err != nil {
		return nil, err
	}
	return pinned, u.store(append(dates, repicked...))
}

// begin starts all work on a calendar, by checking that it still holds what was published.
func (c *Calendar) begin(r Request) (update, error) {
	if len(c.emptyMonths) > 0 {
		return update{}, fmt.Errorf("%s: %w.\n%s", c.pathOf(c.emptyMonths[0].Month()), errEmpty, restoreAdvice)
	}
	u, err := c.open(r)
	if err == nil {
		err = u.checkFacts()
	}
	if err == nil {
		err = u.replaceLedger()
	}
	return u, err
}

func (c *Calendar) open(r Request) (u update, err error) {
	u = update{Calendar: c, Request: r}
	c.ledger.feedKey = cmp.Or(c.ledger.feedKey, r.Site.Salt)
	c.ledger.extendFeedOrder(r.Site.Series)
	u.built, err = u.readBuilt()
	return u, err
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

// store saves the months of some dates, and the ledger.
func (u update) store(dates []date.Date) error {
	if u.Preview != nil && !u.Keep {
		return nil
	}
	return u.save(dates)
}

func (u update) warn(format string, args ...any) {
	if u.Warn != nil {
		u.Warn(fmt.Sprintf(format, args...))
	}
}

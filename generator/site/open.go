package site

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/pages"
	"threebythree/generator/internal/source"
)

// An opened site is where every command starts. It has the settings, and gives the text and the calendar.
type opened struct {
	Options
	today    date.Date
	settings *config.Site
	notes    *source.Notes // for the publisher
}

// open checks the options and reads the settings.
func open(o Options) (s *opened, err error) {
	if o.kinds == nil {
		o.kinds = kinds.All
	}
	s = &opened{Options: o, notes: new(source.Notes)}
	if s.today, err = dateOr(o.Today, date.Of(clock())); err != nil {
		return nil, fmt.Errorf("--today: %w", err)
	}
	if o.Ahead < 0 || o.Ahead > MaxAhead {
		return nil, fmt.Errorf("--ahead: %d is outside 0 to %d days", o.Ahead, MaxAhead)
	}
	if s.settings, err = config.Load(configFile(o.Dir), o.kinds, s.notes); err != nil {
		return nil, err
	}
	if o.BaseURL != "" {
		if s.settings.BaseURL, err = config.ParseBaseURL(o.BaseURL); err != nil {
			return nil, fmt.Errorf("--base-url: %w", err)
		}
	}
	return s, nil
}

func publicDir(dir string) string   { return filepath.Join(dir, "public") }
func contentDir(dir string) string  { return filepath.Join(dir, "content") }
func configFile(dir string) string  { return filepath.Join(contentDir(dir), "site.yaml") }
func calendarDir(dir string) string { return filepath.Join(contentDir(dir), "calendar") }

// clock tells the time. Tests replace it, so that none depends on today's date.
var clock = time.Now

func dateOr(text string, otherwise date.Date) (date.Date, error) {
	if text == "" {
		return otherwise, nil
	}
	return date.Parse(text)
}

// readText parses the articles, pages and notes.
func (s *opened) readText() (article.Library, error) {
	return article.ReadLibrary(contentDir(s.Dir), s.settings.Words, s.notes)
}

// readCalendar loads the stored days. A command that will change them takes the lock first.
func (s *opened) readCalendar() (*calendar.Calendar, error) {
	return calendar.Load(calendarDir(s.Dir), s.kinds, s.notes)
}

// request asks the calendar for the days up to --ahead, to be stored.
func (s *opened) request() calendar.Request {
	r := calendar.Request{
		Site: s.settings, Now: calendar.Now{Clock: clock()}, Until: max(s.today+date.Date(s.Ahead), s.settings.Start),
		Jobs: s.Jobs, Picks: s.picks, Notes: s.notes, Warn: s.Warn, Progress: s.Progress,
	}
	if s.Today != "" {
		r.Now.Today = s.today
	}
	switch {
	case s.Afresh:
	case s.Out != "":
		r.Built = []string{s.Out, publicDir(s.Dir)}
	default:
		r.Built = []string{publicDir(s.Dir)}
	}
	return r
}

// previewRequest asks for the same days, to be kept in memory. Only the clock and the real site say what is published.
func (s *opened) previewRequest(memory *calendar.Memory) calendar.Request {
	r := s.request()
	r.Preview, r.Now.Today, r.Built = memory, 0, []string{publicDir(s.Dir)}
	return r
}

// A draftSite is a site that is laid out, and not yet written or served.
type draftSite struct {
	pages.Layout
	content  pages.Content
	calendar *calendar.Calendar
	days     []*calendar.Day // also those that the embargo leaves out
	added    int             // the puzzles that were picked for it
}

// layOut brings the calendar up to date, and lays out the pages.
func (s *opened) layOut(ctx context.Context, text article.Library, r calendar.Request) (d draftSite, err error) {
	go assets.Load(s.kinds) // so that the other core bundles them while this one reads the calendar
	if d.calendar, err = s.readCalendar(); err != nil {
		return d, err
	}
	if d.days, d.added, err = d.calendar.Update(ctx, r); err != nil {
		return d, err
	}
	days := released(d.days, s.settings.Embargo, s.today)
	d.content = pages.Content{
		Dir: contentDir(s.Dir), Config: s.settings, Kinds: s.kinds, Notes: s.notes, Jobs: s.Jobs, Today: s.today,
		FeedKey: d.calendar.FeedKey(), Series: d.calendar.Series(s.settings, days), Days: days, Text: text,
		FeedOrder: d.calendar.FeedOrder(), StockGuides: stockGuides(s.Dir, text.Articles),
	}
	d.Layout, err = pages.Lay(ctx, d.content)
	return d, err
}

// lockSite waits until nothing else is changing the site.
func lockSite(ctx context.Context, o Options) (unlock func() error, err error) {
	lock := flock.New(filepath.Join(o.Dir, lockName))
	if free, err := lock.TryLock(); err == nil && !free {
		o.warn("Waiting for another threebythree command to finish with this site. Ctrl-C stops the wait.")
	}
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, fmt.Errorf("locking %s against other builds: %w", lock.Path(), err)
	}
	return lock.Unlock, nil
}

// Package site is the publisher's entry to the generator: it builds a site from
// a folder that holds content/site.yaml.
//
// A build reads the settings and articles, re-checks and extends the calendar,
// lays out the pages, and only then writes. The same content and date give the
// same bytes.
package site

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/pages"
	"threebythree/generator/internal/source"
)

const (
	// DefaultAhead is how many days past today the command keeps in the calendar.
	DefaultAhead = 366

	// MaxAhead is the most that Options.Ahead may be.
	MaxAhead = 20 * 366

	lockName = ".threebythree.lock"
)

// Options says what to build.
type Options struct {
	Dir     string // the site's folder, which holds content/
	Out     string // where the site goes; "" means Dir/public
	Today   string // YYYY-MM-DD; "" means today in UTC
	Ahead   int    // how many days past Today the calendar must reach
	BaseURL string // overrides site.yaml unless it is ""
	Jobs    int    // threads; 0 means all cores

	// Afresh has a build move the calendar to a backup and pick every day again, even those
	// that have begun. It is for a site that is not live yet.
	Afresh bool

	// Progress, if set, hears how many of the missing puzzles have been picked.
	Progress func(done, total int)

	// Warn, if set, hears what cannot wait until the end, such as that long work is starting.
	Warn func(text string)

	picks *calendar.Memory // lets tests, which build the same days over and over, pick them once
}

func (o Options) warn(format string, args ...any) {
	if o.Warn != nil {
		o.Warn(fmt.Sprintf(format, args...))
	}
}

// A Summary tells what a build did.
type Summary struct {
	Out      string
	Files    int // in the whole site
	Written  int // new or changed
	Removed  int
	Days     int
	Added    int    // puzzles that this build picked and stored
	LastDay  string // after this date, the built site has no puzzles
	Articles int
	NewPages []string // each article and plain page that the output folder lacked, as its address and its file
	Notes    []string // what the publisher should know, such as articles held back
}

// Build extends the calendar and writes the site. A build for a date that has not come,
// into a folder other than public, is a preview, and leaves a stored calendar as it is.
func Build(ctx context.Context, o Options) (Summary, error) {
	if err := checkOut(o.outDir(), contentDir(o.Dir)); err != nil {
		return Summary{}, err
	}
	var preview *calendar.Memory
	if o.isPreview() {
		preview = cmp.Or(o.picks, new(calendar.Memory))
	}
	var summary Summary
	err := withFiles(ctx, o, preview, &summary, func(content pages.Content, files []output.File) error {
		if preview != nil { // a real build holds the lock already
			unlock, err := lockSite(ctx, o)
			if err != nil {
				return err
			}
			defer unlock()
			content.Notes.Add("This is a preview of %s, so it changed nothing in content/calendar.", content.Today)
		}
		summary.NewPages = newPages(content, o.outDir())
		err := writeOut(ctx, o, files, &summary, content.Notes)
		for _, note := range growthOf(files).limitNotes(content.Today, summary.Written == summary.Files) {
			content.Notes.Add("%s", note)
		}
		return err
	})
	return summary, err
}

// isPreview reports whether a build pretends a later date, beside a site that exists.
func (o Options) isPreview() bool {
	today, _ := dateOr(o.Today, 0) // checked with the content
	_, err := os.Stat(calendarDir(o.Dir))
	pretends := calendar.Now{Clock: clock(), Today: today}.Pretends()
	return pretends && err == nil && !o.Afresh && resolved(o.outDir()) != resolved(publicDir(o.Dir))
}

func (o Options) outDir() string { return cmp.Or(o.Out, publicDir(o.Dir)) }

func publicDir(dir string) string   { return filepath.Join(dir, "public") }
func contentDir(dir string) string  { return filepath.Join(dir, "content") }
func configFile(dir string) string  { return filepath.Join(contentDir(dir), "site.yaml") }
func calendarDir(dir string) string { return filepath.Join(contentDir(dir), "calendar") }

// clock tells the time. Tests replace it, so that none depends on today's date.
var clock = time.Now

// withFiles lays the site out and hands its files to use. A preview stores nothing,
// and keeps its picks in memory; a build runs while no other build of the site does.
func withFiles(ctx context.Context, o Options, preview *calendar.Memory, summary *Summary,
	use func(pages.Content, []output.File) error) error {
	notes := new(source.Notes)
	defer func() { summary.Notes = notes.List() }()
	content, err := readContent(o, notes)
	if err != nil {
		return err
	}
	if preview == nil {
		unlock, err := lockSite(ctx, o)
		if err != nil {
			return err
		}
		defer unlock()
		if o.Afresh {
			if err := setCalendarAside(o.Dir, o.warn); err != nil {
				return err
			}
		}
	}
	stored, err := calendar.Load(calendarDir(o.Dir), kinds.All, notes)
	if err != nil {
		return err
	}
	request := requestFor(o, content, preview)
	days, added, err := stored.Update(ctx, request)
	if err != nil {
		return err
	}
	content.Days, content.FeedKey = released(days, content.Config.Embargo, content.Today), stored.FeedKey()
	content.LastTitle = stored.Title
	var waiting backlog
	content.OnWait = waiting.add
	files, err := pages.Lay(ctx, content)
	if err != nil {
		return err
	}
	if preview == nil {
		if err := stored.Publish(days, request.Now); err != nil {
			return err
		}
		summary.Added = added
		waiting.noteNextBuild(days, content.Config.Embargo, content.Today, notes)
	}
	summary.Files, summary.Days, summary.Articles = len(files), len(content.Days), len(article.Published(content.Text.Articles, content.Today))
	summary.LastDay = content.Days[len(content.Days)-1].Date.String()
	return use(content, files)
}

// requestFor asks for the days of a build. For a preview, only the clock says which are published.
func requestFor(o Options, content pages.Content, preview *calendar.Memory) calendar.Request {
	r := newRequest(o, content.Config, content.Notes)
	r.Until, r.Preview, r.Picks = max(content.Today+date.Date(o.Ahead), content.Config.Start), preview, o.picks
	switch {
	case preview != nil:
	case o.Afresh:
		r.Built = nil
	case o.Out != "":
		r.Built = append([]string{o.Out}, r.Built...)
	}
	if o.Today != "" && preview == nil {
		r.Now.Today = content.Today
	}
	return r
}

// newRequest has what every command tells the calendar.
func newRequest(o Options, settings *config.Site, notes *source.Notes) calendar.Request {
	return calendar.Request{
		Site: settings, Now: calendar.Now{Clock: clock()}, Built: []string{publicDir(o.Dir)},
		Jobs: o.Jobs, Notes: notes, Warn: o.Warn, Progress: o.Progress,
	}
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

func dateOrToday(text string) (date.Date, error) {
	if text == "" {
		return date.Of(clock()), nil
	}
	return date.Parse(text)
}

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
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/calendar"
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

	// Progress, if set, hears how many of the missing puzzles have been picked.
	Progress func(done, total int)

	// Warn, if set, hears of unusually long work before it starts.
	Warn func(text string)

	picks *calendar.Memory // lets tests, which build the same days over and over, pick them once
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
	Notes    []string // what the publisher should know, such as articles held back
}

// Build extends the calendar and writes the site.
func Build(ctx context.Context, o Options) (Summary, error) {
	out := cmp.Or(o.Out, filepath.Join(o.Dir, "public"))
	if err := checkOut(out, contentDir(o.Dir)); err != nil {
		return Summary{}, err
	}
	var summary Summary
	var backupNotes, limitNotes []string
	err := withFiles(ctx, o, nil, &summary, func(files []output.File) (err error) {
		backupNotes, err = writeOut(ctx, o, out, files, &summary)
		today, _ := dateOrToday(o.Today) // checked with the content
		limitNotes = growthOf(files).limitNotes(today, summary.Written == summary.Files)
		return err
	})
	summary.Notes = slices.Concat(summary.Notes, backupNotes, limitNotes)
	return summary, err
}

func contentDir(dir string) string  { return filepath.Join(dir, "content") }
func configFile(dir string) string  { return filepath.Join(contentDir(dir), "site.yaml") }
func calendarDir(dir string) string { return filepath.Join(contentDir(dir), "calendar") }

// clock tells the time. Tests replace it, so that none depends on today's date.
var clock = time.Now

// withFiles lays the site out and hands its files to use. A preview stores nothing,
// and keeps its picks in memory; a build runs while no other build of the site does.
func withFiles(ctx context.Context, o Options, preview *calendar.Memory, summary *Summary, use func([]output.File) error) error {
	notes := new(source.Notes)
	defer func() { summary.Notes = notes.List() }()
	content, err := readContent(o, notes)
	if err != nil {
		return err
	}
	if preview == nil {
		unlock, err := lockSite(ctx, o.Dir)
		if err != nil {
			return err
		}
		defer unlock()
	}
	stored, err := calendar.Load(calendarDir(o.Dir), kinds.All, notes)
	if err != nil {
		return err
	}
	days, added, err := stored.Update(ctx, requestFor(o, content, preview))
	if err != nil {
		return err
	}
	content.Days, content.FeedKey = released(days, content.Config.Embargo, content.Today), stored.FeedKey()
	content.LastTitle = stored.Title
	files, err := pages.Lay(ctx, content)
	if err != nil {
		return err
	}
	if preview == nil {
		summary.Added = added
		noteNextBuild(days, content.Config.Embargo, content.Today, notes)
	}
	summary.Files, summary.Days, summary.Articles = len(files), len(content.Days), len(article.Published(content.Text.Articles, content.Today))
	summary.LastDay = content.Days[len(content.Days)-1].Date.String()
	return use(files)
}

func requestFor(o Options, content pages.Content, preview *calendar.Memory) calendar.Request {
	request := calendar.Request{
		Site: content.Config, Now: calendar.Now{Clock: clock()}, Until: max(content.Today+date.Date(o.Ahead), content.Config.Start),
		Jobs: o.Jobs, Preview: preview, Picks: o.picks, Notes: content.Notes, Warn: o.Warn, Progress: o.Progress,
	}
	if o.Today != "" {
		request.Now.Today = content.Today
	}
	return request
}

// lockSite waits until nothing else is changing the site.
func lockSite(ctx context.Context, dir string) (unlock func() error, err error) {
	lock := flock.New(filepath.Join(dir, lockName))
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

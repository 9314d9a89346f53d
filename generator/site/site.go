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
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/kind"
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

	kinds kind.List        // in place of the real ones, for tests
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
	s, err := open(o)
	if err != nil {
		return Summary{}, err
	}
	summary, err := s.build(ctx)
	summary.Notes = s.notes.List()
	return summary, err
}

func (s *opened) build(ctx context.Context) (Summary, error) {
	if !strings.Contains(s.settings.BaseURL, "://") {
		s.notes.Add("No base_url is set, so there is no sitemap, and links get no social card.")
	}
	text, err := s.readText() // first, so that a typing mistake is reported before any slow work
	if err != nil {
		return Summary{}, err
	}
	unlock, err := lockSite(ctx, s.Options)
	if err != nil {
		return Summary{}, err
	}
	defer unlock()

	request := s.request()
	if s.Afresh {
		if err := setCalendarAside(s.Dir, s.warn); err != nil {
			return Summary{}, err
		}
	} else if s.isPreview() {
		request = s.previewRequest(cmp.Or(s.picks, new(calendar.Memory)))
	}
	site, err := s.layOut(ctx, text, request)
	if err != nil {
		return Summary{}, err
	}
	summary := site.summary()
	if request.Preview != nil {
		s.notes.Add("This is a preview of %s, so it changed nothing in content/calendar.", s.today)
	} else {
		if err := site.calendar.Publish(site.days, request.Now); err != nil {
			return Summary{}, err
		}
		summary.Added = site.added
		backlog(site.Waiting).noteNextBuild(site.days, s.settings.Embargo, s.today, s.notes)
	}
	summary.NewPages = newPages(site.content, s.outDir())
	err = writeOut(ctx, s.Options, site.Files, &summary, s.notes)
	noteLargeFiles(site.Files, s.notes)
	for _, note := range growthOf(site.Files).limitNotes(s.today, summary.Written == summary.Files) {
		s.notes.Add("%s", note)
	}
	return summary, err
}

func (d draftSite) summary() Summary {
	days := d.content.Days
	return Summary{
		Files: len(d.Files), Days: len(days), LastDay: days[len(days)-1].Date.String(),
		Articles: len(article.Published(d.content.Text.Articles, d.content.Today)),
	}
}

// isPreview reports whether a build pretends a later date, beside a site that exists.
func (s *opened) isPreview() bool {
	_, err := os.Stat(calendarDir(s.Dir))
	return s.request().Now.Pretends() && err == nil && resolved(s.outDir()) != resolved(publicDir(s.Dir))
}

func (o Options) outDir() string { return cmp.Or(o.Out, publicDir(o.Dir)) }

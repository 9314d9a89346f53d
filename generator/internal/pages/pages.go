// Package pages lays out a site: it decides which files exist, and how each is
// rendered. Everything that a publisher can get wrong is checked here, before
// any file is written, so that a mistake leaves the old site whole.
package pages

import (
	"bytes"
	"context"
	"slices"

	"github.com/a-h/templ"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/picture"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// Content is all that a site is made from.
type Content struct {
	Dir     string // the content folder
	Config  *config.Site
	Kinds   kind.List
	Notes   *source.Notes
	Jobs    int // threads; 0 means all cores
	Today   date.Date
	FeedKey string          // what the ids in the feed derive from
	Days    []*calendar.Day // in order, with none skipped; at least one
	Text    article.Library

	// OnWait, if it is set, hears of each note and composed puzzle that waits for a later build.
	OnWait func(Wait)

	// LastTitle gives the title of a series that has left site.yaml, or "".
	LastTitle func(series string) string
}

// A layout collects the files of one site.
type layout struct {
	Content
	roster
	assets  *assets.Set
	site    *templates.Site
	files   []output.File
	pages   []output.File // those among the files that the templates draw
	targets article.Targets
	listed  []string // the pages that belong in the sitemap
	placed  []placed
	public  selection
	offer   offer
	linked  []string        // where the publisher's public text, menu and styles lead
	cards   map[string]bool // the social cards; true if one lacks its title
	brand   picture.Brand
	prose   prose
	made    kindFiles

	dayNotes     map[date.Date]string    // as HTML
	waitingNotes map[date.Date]date.Date // the days whose notes wait for a later build
}

// Lay returns every file of the site. The files may be rendered in any order,
// any number of times, side by side.
func Lay(ctx context.Context, content Content) ([]output.File, error) {
	bundled, err := assets.Load()
	if err != nil {
		return nil, err
	}
	l := &layout{Content: content, assets: bundled, targets: article.Targets{}, public: content.selectText()}
	l.waitingNotes = l.public.waitingNotes()
	for _, file := range bundled.Files {
		l.add(file)
	}
	l.site = &templates.Site{
		Title:       l.Config.Title,
		Description: l.Config.Description,
		BaseURL:     l.Config.BaseURL,
		Assets:      bundled.Paths,
		Imports:     bundled.Imports,
		Words:       l.Config.Words,
	}
	l.readRoster()
	l.site.Moved = l.moved
	l.addKindsFiles()
	l.addHome()
	for _, day := range l.Days {
		l.addDay(day)
	}
	l.addArchive()
	l.addStatistics()
	l.addFeeds()
	l.addRedirects()
	l.addArticles()
	withContext := func(step func(context.Context) error) func() error {
		return func() error { return step(ctx) }
	}
	// The later steps follow links, so they come once every target is known.
	for _, step := range []func() error{
		l.addKindsPages, l.addSiteScript, l.addBrand, l.addApp, l.addPlainPages, l.offerOwnFiles,
		l.addHead, l.addOwnStyle, l.addNav, withContext(l.renderProse), withContext(l.renderDayNotes),
		withContext(l.checkComing), l.addOwnFiles, l.checkOwnLinks,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	l.reportWaiting()
	return l.files, nil
}

func (l *layout) addStatistics() {
	l.place(nil, kind.Page{
		Page: templates.Page{Path: "stats/", Title: l.say("stats-page.title"), Script: "stats.js"},
		Draw: templates.Stats, Menu: l.say("stats-page.menu"), Rank: kind.AtStatistics, Offline: true,
	})
}

func (l *layout) addKindsPages() error {
	for _, k := range l.Kinds {
		pages, err := k.Pages(kind.Site{Words: l.site.Words, First: l.first().Time(), Last: l.last().Time(), Daily: slices.Contains(l.daily, k)})
		if err != nil {
			return err
		}
		for _, page := range pages {
			l.place(k, page)
		}
	}
	return nil
}

// A placed page may be in the menu or the offline copy, which are both read from these.
type placed struct {
	kind.Page
	owner *kind.Kind // nil for a page that every kind's players use
}

func (l *layout) place(owner *kind.Kind, page kind.Page) {
	l.placed = append(l.placed, placed{page, owner})
	if page.Draw != nil {
		l.addPage(page.Page, page.Draw)
	}
}

func (l *layout) say(key string, pairs ...any) string { return l.site.Words.Say(key, pairs...) }

func (l *layout) has(path string) bool {
	_, exists := l.targets[path]
	return exists
}

func (l *layout) add(file output.File) {
	l.files = append(l.files, file)
	l.targets.Add(file.Path)
}

func (l *layout) addPage(page templates.Page, draw func(templates.Page) templ.Component) {
	page.Site = l.site
	if !page.Unlisted && !page.Coming {
		l.listed = append(l.listed, page.Path)
	}
	file := page.Path
	if file != templates.NotFoundPath {
		file += "index.html"
	}
	l.add(output.File{Path: file, Render: func(b *bytes.Buffer) error {
		return draw(page).Render(context.Background(), b)
	}})
	l.pages = append(l.pages, l.files[len(l.files)-1])
}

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
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// Content is all that a site is made from.
type Content struct {
	Dir      string // the content folder
	Config   *config.Site
	Notes    *source.Notes
	Jobs     int // threads; 0 means all cores
	Today    date.Date
	FeedKey  string             // what the ids in the feed derive from
	Days     []*calendar.Day    // in order, with none skipped; at least one
	Articles []*article.Article // those to publish, in order
	HeldBack []*article.Article // drafts and future articles
}

// A layout collects the files of one site.
type layout struct {
	Content
	assets  *assets.Set
	site    *templates.Site
	files   []output.File
	pages   []output.File // those among the files that the templates draw
	targets article.Targets
	listed  []string // the pages that belong in the sitemap
	own     ownFiles
}

// Lay returns every file of the site. The files may be rendered in any order,
// any number of times, side by side.
func Lay(ctx context.Context, content Content) ([]output.File, error) {
	bundled, err := assets.Load()
	if err != nil {
		return nil, err
	}
	l := &layout{Content: content, assets: bundled, targets: article.Targets{}}
	for _, file := range bundled.Files {
		l.add(file)
	}
	l.site = &templates.Site{
		Title:       l.Config.Title,
		Description: l.Config.Description,
		BaseURL:     l.Config.BaseURL,
		Assets:      bundled.Paths,
		Imports:     bundled.Imports,
	}
	for _, series := range l.Config.Series {
		l.site.Series = append(l.site.Series, series.Name)
	}
	for _, day := range l.Days {
		for _, entry := range day.Entries {
			if !slices.Contains(l.site.Series, entry.Series) {
				l.site.Series = append(l.site.Series, entry.Series)
			}
		}
	}
	l.addDays()
	l.addLines()
	l.addArchive()
	l.addTools()
	l.addFeeds()
	checkArticles := l.addArticles(ctx)
	// The last three follow links, so they come once every target is known.
	for _, step := range []func() error{l.addOdds, l.addApp, l.addOwnFiles, l.addOwnStyle, l.addNav, checkArticles, l.holdBackFiles, l.checkOwnLinks} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return l.files, nil
}

// addTools adds the pages that are the same on every day.
func (l *layout) addTools() {
	l.addPage(templates.Page{Path: "seed/", Title: "Any deal", Script: "seed.js",
		Description: "Play any seed or deck of 3x3 patience, see which variants it can be won in, and step through its solution."}, templates.Seed)
	l.addPage(templates.Page{Path: "free/", Title: "Free play", Script: "free.js",
		Description: "A fresh deal in any variant. The coach has won it without peeking, so you can too."}, templates.Free)
	l.addPage(templates.Page{Path: "tutorial/", Title: "Learn in a minute", Script: "tutorial.js"}, templates.Tutorial)
	l.addPage(templates.Page{Path: "stats/", Title: "Your statistics", Script: "stats.js"}, templates.Stats)
}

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
	if !page.Unlisted {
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

package pages

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/a-h/templ"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// An outline is every page and generated file of a site, by its address. None can be rendered
// without the publisher's writing, which in turn is checked against these addresses.
type outline struct {
	*public
	look *look

	entries []entry
	targets article.Targets
	listed  []string        // the pages that belong in the sitemap
	placed  []placed        // the pages that may be in the menu or the offline copy
	cards   map[string]bool // the social cards; true if one lacks its title
}

// An entry is a generated file.
type entry struct {
	path       string
	render     func(*bytes.Buffer, *writing) error
	matches    func([]byte) bool // as in output.File
	checkLinks bool              // the templates write links into it that depend on the calendar and the settings
}

type placed struct {
	kind.Page
	owner *kind.Kind // nil for a page that every kind's players use
}

func outlineOf(p *public, l *look) (*outline, error) {
	o := &outline{public: p, look: l, targets: article.Targets{}, cards: map[string]bool{}}
	for _, file := range slices.Concat(l.assets.Files, l.made) {
		o.addFile(file)
	}
	o.addHome()
	for _, day := range p.days {
		o.addDay(day)
	}
	o.addArchive()
	o.addPractice()
	o.addStatistics()
	o.addFeeds()
	o.addRedirects()
	o.addArticles()
	if err := errors.Join(o.addKindsPages(), o.addApp()); err != nil {
		return nil, err
	}
	return o, o.addPlainPages() // they keep clear of all the rest
}

func (o *outline) addStatistics() {
	o.place(nil, kind.Page{
		Page: templates.Page{Path: "stats/", Title: o.say("stats-page.title"), Script: "stats.js"},
		Draw: templates.Stats, Menu: o.say("stats-page.menu"), Rank: kind.AtStatistics, Offline: true,
	})
}

func (o *outline) addKindsPages() error {
	for _, k := range o.Kinds {
		pages, err := k.Pages(kind.Site{
			Words: o.Config.Words, First: o.first().Time(), Last: o.last().Time(), Daily: slices.Contains(o.daily, k),
		})
		if err != nil {
			return err
		}
		for _, page := range pages {
			if !slices.Contains(o.current, k) { // its addresses still open, but nothing offers them
				page.Menu, page.Unlisted = "", true
			}
			o.place(k, page)
		}
	}
	return nil
}

func (o *outline) place(owner *kind.Kind, page kind.Page) {
	o.placed = append(o.placed, placed{page, owner})
	if page.Draw != nil {
		o.addPage(page.Page, page.Draw)
	}
}

func (o *outline) has(path string) bool {
	_, exists := o.targets[path]
	return exists
}

func (o *outline) add(e entry) {
	o.entries = append(o.entries, e)
	o.targets.Add(e.path)
}

// addFile adds a file that owes nothing to the publisher's writing.
func (o *outline) addFile(file output.File) {
	o.add(entry{path: file.Path, render: func(b *bytes.Buffer, _ *writing) error { return file.Render(b) }})
}

// addPage adds a page that the templates draw whole.
func (o *outline) addPage(page templates.Page, draw func(templates.Page) templ.Component) {
	e := o.pageEntry(page, func(p templates.Page, _ *writing) templ.Component { return draw(p) })
	e.checkLinks = true
	o.add(e)
}

// pageEntry returns the file of a page, and lists the page in the sitemap if it belongs there.
func (o *outline) pageEntry(page templates.Page, draw func(templates.Page, *writing) templ.Component) entry {
	if !page.Unlisted && !page.Coming {
		o.listed = append(o.listed, page.Path)
	}
	file := page.Path
	if file != templates.NotFoundPath {
		file += "index.html"
	}
	return entry{path: file, render: func(b *bytes.Buffer, w *writing) error {
		framed := page
		framed.Site = &w.frame
		return draw(framed, w).Render(context.Background(), b)
	}}
}

// files returns all that the site generates, with the publisher's writing in it.
func (o *outline) files(w *writing) []output.File {
	files := slices.Clone(w.files)
	for _, e := range o.entries {
		files = append(files, output.File{
			Path: e.path, Render: func(b *bytes.Buffer) error { return e.render(b, w) }, Matches: e.matches,
		})
	}
	return files
}

package pages

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// addArticles adds the articles' pages, and the path through them.
func (o *outline) addArticles() {
	var list []templates.Entry
	for _, a := range o.text.Articles {
		if !o.teachesAnotherGame(a) {
			list = append(list,
				templates.Entry{Path: a.Path, Title: a.Title, Description: a.Description, Runs: o.runsAfter(a)})
		}
	}
	rest := list
	for _, a := range o.text.Articles {
		this, next, unlisted := templates.Entry{Path: a.Path}, templates.Entry{}, o.teachesAnotherGame(a)
		if !unlisted {
			if this, rest = rest[0], rest[1:]; len(rest) > 0 {
				next = rest[0]
			}
		}
		page := templates.Page{
			Title: a.Title, Description: a.Description, Picture: a.FilePath + "card.png", Script: "guide.js",
			Unlisted: unlisted,
		}
		o.addCard(page.Picture, a.Title, cmp.Or(a.Description, o.Config.Title))
		o.addArticle(a, page, this, next)
		if a.Twin != nil {
			page.Unlisted = true
			o.addArticle(a.Twin, page, this, next)
		}
	}
	title, stages := o.say("guides.title"), o.stagesOf(list)
	o.place(nil, kind.Page{
		Page: templates.Page{Path: article.Dir, Title: title, Script: "guides.js"}, Menu: title, Rank: kind.AtGuides,
		Draw: func(p templates.Page) templ.Component { return templates.Articles(p, stages) },
	})
}

// teachesAnotherGame reports whether an article is a stock guide to none of the site's games.
func (o *outline) teachesAnotherGame(a *article.Article) bool {
	needsIt := func(k *kind.Kind) bool { return slices.Contains(k.Guides, path.Base(a.Path)) }
	return o.StockGuides[a] && !slices.ContainsFunc(o.current, needsIt)
}

func (o *outline) addArticle(a *article.Article, page templates.Page, this, next templates.Entry) {
	o.addText(a, page, func(p templates.Page, body templ.Component) templ.Component {
		p.Invitation = o.invitation(o.daily[0])
		for _, k := range a.Kinds {
			p.Invitation = o.invitation(k)
		}
		return templates.Article(p, body, this, next)
	})
}

// addPlainPages adds content/pages. They keep clear of the site's own folders too, since those grow with the calendar.
func (o *outline) addPlainPages() error {
	if len(o.text.allPages) == 0 {
		return nil
	}
	built := takenPaths{}
	for _, e := range o.entries {
		built.add(e.path)
	}
	var problems []error
	for _, a := range o.text.allPages {
		place := source.Place{File: a.File}
		switch top, _, _ := strings.Cut(a.Path, "/"); {
		case top == "":
			problems = append(problems, place.Errorf("its address would be /, which is today's puzzle; rename the file"))
		case built.clash(top) != "":
			problems = append(problems,
				place.Errorf("its address would be /%s, but the site uses /%s/ for its own files; rename it", a.Path, top))
		case slices.Contains(o.text.Pages, a):
			o.addText(a, templates.Page{Title: a.Title, Description: a.Description}, templates.PlainPage)
		}
	}
	return errors.Join(problems...)
}

// addText adds a page around a Markdown file's body.
func (o *outline) addText(a *article.Article, page templates.Page,
	frame func(templates.Page, templ.Component) templ.Component) {
	page.Path = a.Path
	o.add(o.pageEntry(page, func(p templates.Page, w *writing) templ.Component {
		for _, k := range a.Kinds {
			p.Also += " " + k.Widgets + " " + k.Style
		}
		return frame(p, templ.Raw(w.bodies[a]))
	}))
	o.targets[a.Path] = anchorsOf(a)
}

func anchorsOf(a *article.Article) []string { return append([]string{"main"}, a.Anchors...) }

package pages

import (
	"cmp"
	"errors"
	"strings"

	"github.com/a-h/templ"

	"threebythree/generator/internal/article"
	"threebythree/templates"
)

// addArticles adds the articles' pages. The function it returns checks and
// renders their bodies, and must wait until the site has all its files.
func (l *layout) addArticles() func() error {
	entries := make([]templates.Entry, len(l.Articles)+1) // the last article's "next" is empty
	renders := make([]func() error, len(l.Articles))
	for i, a := range l.Articles {
		entries[i] = templates.Entry{Path: a.Path, Title: a.Title, Description: a.Description}
		page := templates.Page{Path: a.Path, Title: a.Title, Description: a.Description, Picture: a.FilePath + "card.png"}
		l.addCard(page.Picture, a.Title, cmp.Or(a.Description, l.Config.Title))
		render := l.addArticle(a, page, &entries[i+1])
		renders[i] = render
		if a.Twin != nil {
			page.Path, page.Unlisted = a.Twin.Path, true
			renderTwin := l.addArticle(a.Twin, page, &entries[i+1])
			renders[i] = func() error { return cmp.Or(render(), renderTwin()) } // a mistake is told once
		}
	}
	l.addPage(templates.Page{Path: article.Dir, Title: "Guides"}, func(p templates.Page) templ.Component {
		return templates.Articles(p, entries[:len(l.Articles)])
	})
	return func() error {
		var problems []error
		for _, render := range renders {
			problems = append(problems, render())
		}
		return errors.Join(problems...)
	}
}

// addArticle adds one page, and returns the function that renders its body.
func (l *layout) addArticle(a *article.Article, page templates.Page, next *templates.Entry) func() error {
	var body string
	l.addPage(page, func(p templates.Page) templ.Component {
		if strings.Contains(body, `class="lines-diagram`) {
			p.Style = templates.LinesStyle
		}
		return templates.Article(p, templ.Raw(body), *next)
	})
	l.targets[a.Path] = append([]string{"main"}, a.Anchors...)
	return func() (err error) {
		body, err = a.Render(templates.Page{Site: l.site, Path: a.Path}, l.targets)
		return err
	}
}

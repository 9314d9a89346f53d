package pages

import (
	"cmp"

	"github.com/a-h/templ"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

// addArticles adds the articles' pages, and the list of them.
func (l *layout) addArticles() {
	entries := make([]templates.Entry, len(l.public.Articles)+1) // the last article's "next" is empty
	add := func(a *article.Article, page templates.Page, next *templates.Entry) {
		l.addProse(a, page, func(p templates.Page, body templ.Component) templ.Component {
			p.Invitation = l.invitation(l.daily[0])
			for _, k := range a.Kinds {
				p.Invitation = l.invitation(k)
			}
			return templates.Article(p, body, *next)
		})
	}
	for i, a := range l.public.Articles {
		entries[i] = templates.Entry{Path: a.Path, Title: a.Title, Description: a.Description}
		page := templates.Page{Path: a.Path, Title: a.Title, Description: a.Description, Picture: a.FilePath + "card.png"}
		l.addCard(page.Picture, a.Title, cmp.Or(a.Description, l.Config.Title))
		add(a, page, &entries[i+1])
		if a.Twin != nil {
			page.Path, page.Unlisted = a.Twin.Path, true
			add(a.Twin, page, &entries[i+1])
		}
	}
	l.place(nil, kind.Page{
		Page: templates.Page{Path: article.Dir, Title: l.say("guides.title")}, Menu: l.say("guides.title"), Rank: kind.AtGuides,
		Draw: func(p templates.Page) templ.Component { return templates.Articles(p, entries[:len(l.public.Articles)]) },
	})
}

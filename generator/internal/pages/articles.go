package pages

import (
	"cmp"
	"context"

	"github.com/a-h/templ"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

// addArticles adds the articles' pages. The function it returns checks and
// renders their bodies, and must wait until the site has all its files.
func (l *layout) addArticles(ctx context.Context) func() error {
	entries := make([]templates.Entry, len(l.Articles)+1) // the last article's "next" is empty
	var (
		all    []*article.Article // with their twins
		bodies []string
	)
	add := func(a *article.Article, page templates.Page, next *templates.Entry) {
		i := len(all)
		all = append(all, a)
		l.addPage(page, func(p templates.Page) templ.Component {
			p.Invitation = l.invitation(l.daily[0])
			for _, k := range a.Kinds {
				p.Also, p.Invitation = p.Also+" "+k.Widgets+" "+k.Style, l.invitation(k)
			}
			return templates.Article(p, templ.Raw(bodies[i]), *next)
		})
		l.targets[a.Path] = append([]string{"main"}, a.Anchors...)
	}
	for i, a := range l.Articles {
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
		Draw: func(p templates.Page) templ.Component { return templates.Articles(p, entries[:len(l.Articles)]) },
	})
	return func() (err error) {
		bodies, err = article.Render(ctx, all, l.Kinds, l.site, l.targets, article.Withheld(l.HeldBack, l.Today), l.Jobs)
		return err
	}
}

package pages

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// prose is the site's Markdown. It is rendered together, as any of it may link to the rest.
type prose struct {
	all    []*article.Article
	bodies []string // in the same order, once rendered

}

// addProse adds a page around a Markdown file's body.
func (l *layout) addProse(a *article.Article, page templates.Page, frame func(templates.Page, templ.Component) templ.Component) {
	i := len(l.prose.all)
	l.prose.all = append(l.prose.all, a)
	l.addPage(page, func(p templates.Page) templ.Component {
		for _, k := range a.Kinds {
			p.Also += " " + k.Widgets + " " + k.Style
		}
		return frame(p, templ.Raw(l.prose.bodies[i]))
	})
	l.targets[a.Path] = anchorsOf(a)
}

func anchorsOf(a *article.Article) []string { return append([]string{"main"}, a.Anchors...) }

// addPlainPages adds content/pages. It must follow every other page, and keeps clear of
// their folders too, since those grow with the calendar.
func (l *layout) addPlainPages() error {
	if len(l.Text.Pages) == 0 {
		return nil
	}
	built := takenPaths{}
	for _, file := range l.files {
		built.add(file.Path)
	}
	var problems []error
	for _, a := range l.Text.Pages {
		place := source.Place{File: a.File}
		if top, _, _ := strings.Cut(a.Path, "/"); top == "" {
			problems = append(problems, place.Errorf("its address would be /, which is today's puzzle; rename the file"))
		} else if built.clash(top) != "" {
			problems = append(problems, place.Errorf("its address would be /%s, but the site uses /%s/ for its own files; rename it", a.Path, top))
		} else if slices.Contains(l.public.Pages, a) {
			l.addProse(a, templates.Page{Path: a.Path, Title: a.Title, Description: a.Description}, templates.PlainPage)
		}
	}
	return errors.Join(problems...)
}

// renderProse checks and renders the articles, the plain pages and the footer. It must
// wait until the site has all its files.
func (l *layout) renderProse(ctx context.Context) error {
	setting := l.Config.Look.Footer
	footer, err := article.ParseSetting(setting.Text, setting.Place, l.Config.Words, l.Notes)
	if err != nil {
		return err
	}
	all := append([]*article.Article{footer}, l.prose.all...)
	bodies, err := article.Render(ctx, all, l.Kinds, l.site, l.targets, l.public.withheld(), l.Jobs)
	if err != nil {
		return err
	}
	if len(footer.Kinds) > 0 {
		return setting.Place.Errorf("footer: it cannot hold a diagram; put that on a page, and link to it")
	}
	for _, a := range all {
		l.linked = append(l.linked, a.Linked...)
	}
	l.site.Look.Footer, l.prose.bodies = markRoot(bodies[0]), bodies[1:]
	return nil
}

// linkFromRoot matches a link in rendered Markdown that has no scheme.
var linkFromRoot = regexp.MustCompile(`( (?:href|src)=")([^":/?#]*["/?#])`)

func markRoot(html string) string {
	return linkFromRoot.ReplaceAllString(html, "${1}"+templates.RootMark+"${2}")
}

package pages

import (
	"context"
	"errors"
	"html"
	"regexp"
	"slices"
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/head"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// A writing is all that the publisher wrote, checked against the site's addresses and rendered.
type writing struct {
	frame    templates.Site              // the look's, with the publisher's menu, head, header, styles and footer
	files    []output.File               // the publisher's style sheet, if there is one
	bodies   map[*article.Article]string // of the articles and plain pages, as HTML
	dayNotes map[date.Date]string        // as HTML
	linked   []string                    // where all of it leads
}

// A linker checks the links of the menu, the head and the styles, and remembers where they lead.
type linker struct {
	targets article.Targets
	linked  []string
}

func (l *linker) resolve(link string) (to string, outside bool, err error) {
	to, outside, err = l.targets.Resolve(link, "")
	l.linked = append(l.linked, to)
	return to, outside, err
}

func writingOf(ctx context.Context, p *public, l *look, o *outline, targets article.Targets) (*writing, error) {
	w, links := &writing{frame: l.frame}, &linker{targets: targets}
	markup, errHead := readMarkup(p.Content, links, headFile, head.Read)
	header, errHeader := readMarkup(p.Content, links, headerFile, head.ReadHeader)
	sheet, errStyle := readStyle(p.Content, links)
	menu, foot, errMenu := menuOf(o, links)
	if err := errors.Join(errHead, errHeader, errStyle, errMenu); err != nil {
		return nil, err
	}
	w.frame.Nav, w.frame.FootNav = p.inSeason(menu), foot
	w.frame.Look.Head, w.linked = markup.HTML, links.linked
	w.frame.Look.Header = strings.TrimSpace(header.HTML)
	w.frame.Look.ScriptSources = slices.Concat(markup.ScriptSources, header.ScriptSources)
	w.frame.Look.StyleSources = slices.Concat(markup.StyleSources, header.StyleSources)
	if len(sheet) > 0 {
		w.frame.Style = assets.Hashed("custom.css", sheet)
		w.files = []output.File{output.Bytes(w.frame.Style, sheet)}
	}
	if err := w.renderPages(ctx, p, targets); err != nil {
		return nil, err
	}
	if err := w.renderDayNotes(ctx, p, targets); err != nil {
		return nil, err
	}
	return w, checkComing(ctx, p, &w.frame, targets)
}

// render checks some texts, and returns their bodies.
func (w *writing) render(ctx context.Context, p *public, texts []*article.Article,
	targets, withheld article.Targets) ([]string, error) {
	bodies, err := article.Render(ctx, texts, p.Kinds, &w.frame, targets, withheld, p.Jobs)
	for _, a := range texts {
		w.linked = append(w.linked, a.Linked...)
	}
	return bodies, err
}

// renderPages renders the footer, the articles and the plain pages together, as any of them may link to the rest.
func (w *writing) renderPages(ctx context.Context, p *public, targets article.Targets) error {
	setting := p.Config.Look.Footer
	footer, err := article.ParseSetting(setting.Text, setting.Place, p.Config.Words, p.Notes)
	if err != nil {
		return err
	}
	texts := []*article.Article{footer}
	for _, a := range slices.Concat(p.text.Articles, p.text.Pages) {
		if texts = append(texts, a); a.Twin != nil {
			texts = append(texts, a.Twin)
		}
	}
	bodies, err := w.render(ctx, p, texts, targets, p.text.withheld())
	if err != nil {
		return err
	}
	if len(footer.Kinds) > 0 {
		return setting.Place.Errorf("footer: it cannot hold a diagram; put that on a page, and link to it")
	}
	w.bodies = map[*article.Article]string{}
	for i, a := range texts {
		w.bodies[a] = bodies[i]
	}
	w.frame.Look.Footer = markRoot(w.bodies[footer])
	return nil
}

// linkFromRoot matches a link in rendered Markdown that has no scheme.
var linkFromRoot = regexp.MustCompile(`( (?:href|src)=")([^":/?#]*["/?#])`)

func markRoot(html string) string {
	return linkFromRoot.ReplaceAllString(html, "${1}"+templates.RootMark+"${2}")
}

// renderDayNotes renders the editor's notes. Each travels in its day's JSON, so it appears with the puzzles.
func (w *writing) renderDayNotes(ctx context.Context, p *public, targets article.Targets) error {
	notes := p.text.DayNotes
	if len(notes) == 0 {
		return nil
	}
	// A note may link to a day that is not on the site yet, and gains the link from the first build that has it.
	withheld := p.text.withheld()
	p.foreseeDays(withheld, p.last(), p.last()+p.daysAhead())
	bodies, err := w.render(ctx, p, notes, targets, withheld)
	if err != nil {
		return err
	}
	w.dayNotes = map[date.Date]string{}
	for i, a := range notes {
		if len(a.Kinds) > 0 {
			p.Notes.Add("%s: a day's note shows diagrams without their controls; "+
				"put them in an article, and link to it.", a.File)
		}
		if w.dayNotes[a.Day] = bodies[i]; a.Title != "" {
			w.dayNotes[a.Day] = "<h2>" + html.EscapeString(a.Title) + "</h2>\n" + bodies[i]
		}
	}
	return nil
}

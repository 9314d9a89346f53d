package pages

import (
	"context"
	"html"
	"path/filepath"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/date"
)

func (l *layout) loadDayNotes() error {
	notes, err := article.LoadDayNotes(filepath.Join(l.Dir, article.DaysDir), l.site.Words, l.Notes)
	for _, a := range notes {
		switch {
		case a.Draft || a.Date < l.first():
		case a.Date > l.last() || l.Config.Embargo.Withholds(a.Date, l.Today):
			l.prose.comingNotes = append(l.prose.comingNotes, a)
		default:
			l.prose.dayNotes = append(l.prose.dayNotes, a)
		}
	}
	return err
}

// renderDayNotes checks and renders the editor's notes on the days that the site has.
// Each travels in its day's JSON, so it appears with the puzzles and no sooner.
func (l *layout) renderDayNotes(ctx context.Context) error {
	notes := l.prose.dayNotes
	bodies, err := article.Render(ctx, notes, l.Kinds, l.site, l.targets, l.withheldFromNotes(), l.Jobs)
	if err != nil {
		return err
	}
	l.dayNotes = map[date.Date]string{}
	for i, a := range notes {
		if len(a.Kinds) > 0 {
			l.Notes.Add("%s: a day's note shows diagrams without their controls; put them in an article, and link to it.", a.File)
		}
		if l.dayNotes[a.Date] = bodies[i]; a.Title != "" {
			l.dayNotes[a.Date] = "<h2>" + html.EscapeString(a.Title) + "</h2>\n" + bodies[i]
		}
	}
	return nil
}

// withheldFromNotes lists what a note may link to before it is on the site. A note is
// written ahead of its day, and gains the link from the first build that has the page.
func (l *layout) withheldFromNotes() article.Targets {
	withheld := article.Withheld(l.HeldBack, l.Today)
	for _, a := range l.comingPages() {
		withheld[a.Path] = anchorsOf(a)
	}
	for _, name := range l.prose.heldFiles {
		withheld.Add(name)
	}
	if len(l.prose.dayNotes) > 0 {
		l.foreseeDays(withheld, l.last(), l.last()+l.daysAhead())
	}
	return withheld
}

package pages

import (
	"context"
	"html"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/date"
)

// renderDayNotes checks and renders the notes that this build publishes.
// Each travels in its day's JSON, so it appears with the puzzles.
func (l *layout) renderDayNotes(ctx context.Context) error {
	notes := l.public.DayNotes
	bodies, err := article.Render(ctx, notes, l.Kinds, l.site, l.targets, l.withheldFromNotes(), l.Jobs)
	if err != nil {
		return err
	}
	l.dayNotes = map[date.Date]string{}
	for i, a := range notes {
		if len(a.Kinds) > 0 {
			l.Notes.Add("%s: a day's note shows diagrams without their controls; put them in an article, and link to it.", a.File)
		}
		if l.dayNotes[a.Day] = bodies[i]; a.Title != "" {
			l.dayNotes[a.Day] = "<h2>" + html.EscapeString(a.Title) + "</h2>\n" + bodies[i]
		}
		l.linked = append(l.linked, a.Linked...)
	}
	return nil
}

// withheldFromNotes lists what a note may link to before it is on the site. A note is
// written ahead of its day, and gains the link from the first build that has the page.
func (l *layout) withheldFromNotes() article.Targets {
	withheld := l.public.withheld()
	if len(l.public.DayNotes) > 0 {
		l.foreseeDays(withheld, l.last(), l.last()+l.daysAhead())
	}
	return withheld
}

package pages

import (
	"context"
	"html"
	"path/filepath"
	"slices"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/date"
)

// readDayNotes checks and renders the editor's notes on the days that the site has.
// Each travels in its day's JSON, so it appears with the puzzles and no sooner.
func (l *layout) readDayNotes(ctx context.Context) error {
	notes, err := article.LoadDayNotes(filepath.Join(l.Dir, article.DaysDir), l.site.Words, l.Notes)
	if err != nil {
		return err
	}
	notes = slices.DeleteFunc(notes, func(a *article.Article) bool {
		return a.Draft || l.ifBuilt(a.Date).IsZero() || l.Config.Embargo.Withholds(a.Date, l.Today)
	})
	bodies, err := article.Render(ctx, notes, l.Kinds, l.site, l.targets, article.Withheld(l.HeldBack, l.Today), l.Jobs)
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

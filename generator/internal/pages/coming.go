package pages

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
)

// checkComing checks the Markdown that only a later build will publish, as that build may
// run unattended. It must come while the files of held articles are still targets.
func (l *layout) checkComing(ctx context.Context) error {
	coming := l.comingPages()
	if len(coming)+len(l.prose.comingNotes) == 0 {
		return nil
	}
	all := slices.SortedStableFunc(slices.Values(slices.Concat(coming, l.prose.comingNotes)), func(a, b *article.Article) int {
		return cmp.Compare(a.Opens(), b.Opens())
	})
	var problems []error
	targets, foreseen := maps.Clone(l.targets), l.last()
	fromArticles, fromNotes := article.Withheld(l.HeldBack, l.Today), l.withheldFromNotes()
	for _, a := range all {
		for _, other := range coming {
			if other.Opens() <= a.Opens() {
				targets[other.Path], targets[other.FilePath] = anchorsOf(other), anchorsOf(other)
			}
		}
		l.foreseeDays(targets, foreseen, a.Opens()+l.daysAhead())
		foreseen = max(foreseen, a.Opens()+l.daysAhead())
		isNote, withheld := slices.Contains(l.prose.comingNotes, a), fromArticles
		if isNote {
			withheld = fromNotes
		}
		_, err := article.Render(ctx, []*article.Article{a}, l.Kinds, l.site, targets, withheld, l.Jobs)
		if isNote || ctx.Err() != nil {
			problems = append(problems, err)
		} else if err != nil { // release 1 built a site with such an article
			l.Notes.Add("Builds from %s on will fail, unless you mend this: %v", a.Opens(), err)
		}
	}
	return cmp.Or(ctx.Err(), errors.Join(problems...))
}

// comingPages returns the articles and plain pages that wait only for their dates.
func (l *layout) comingPages() []*article.Article {
	return slices.DeleteFunc(slices.Concat(l.HeldBack, l.prose.heldPages), func(a *article.Article) bool { return !a.Coming(l.Today) })
}

// daysAhead is how many days past its own a later build is likely to write.
func (l *layout) daysAhead() date.Date {
	const usual = 366
	if days := l.Config.Embargo.PublishAhead; days != nil {
		return date.Date(min(*days, usual))
	}
	return usual
}

// foreseeDays adds the pages that some days will have.
func (l *layout) foreseeDays(targets article.Targets, from, until date.Date) {
	const mostDays = 3 * 366 // a mistyped year costs no more
	for on := max(from, until-mostDays); on <= until; on++ {
		targets[templates.DayPath(on.Time())], targets[templates.MonthPath(on.Time())] = nil, nil
		for _, series := range l.Config.Series {
			if d := (kind.Daily{Kind: series.Kind, Day: on.Time(), Series: series.Name}); series.Due(on) && !l.Config.Compact {
				targets[d.Page()], targets[d.SolutionPage()] = nil, nil
			}
		}
	}
}

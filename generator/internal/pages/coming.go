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

// checkComing checks the Markdown that only a later build will publish, as that build may run unattended.
func (l *layout) checkComing(ctx context.Context) error {
	if len(l.public.coming) == 0 {
		return nil
	}
	coming := slices.SortedStableFunc(slices.Values(l.public.coming), func(a, b *article.Article) int {
		return cmp.Compare(a.Opens(), b.Opens())
	})
	var problems []error
	targets, withheld, foreseen := maps.Clone(l.targets), l.public.withheld(), l.last()
	for _, a := range coming {
		for _, other := range coming {
			if other.Day == 0 && other.Opens() <= a.Opens() {
				targets[other.Path], targets[other.FilePath] = anchorsOf(other), anchorsOf(other)
			}
		}
		until := max(a.Opens(), a.Day) + l.daysAhead()
		l.foreseeDays(targets, foreseen, until)
		foreseen = max(foreseen, until)
		_, err := article.Render(ctx, []*article.Article{a}, l.Kinds, l.site, targets, withheld, l.Jobs)
		if a.Day != 0 || ctx.Err() != nil {
			problems = append(problems, err)
		} else if err != nil { // its writer may still be at work on it
			l.Notes.Add("Builds from %s on will fail, unless you mend this: %v", a.Opens(), err)
		}
	}
	return cmp.Or(ctx.Err(), errors.Join(problems...))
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
			if d := (kind.Daily{Kind: series.Kind, Day: on.Time(), Series: series.Name}); series.Due(on) {
				targets[d.Page()], targets[d.SolutionPage()] = nil, nil
			}
		}
	}
}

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
func checkComing(ctx context.Context, p *public, frame *templates.Site, present article.Targets) error {
	if len(p.text.coming) == 0 {
		return nil
	}
	coming := slices.SortedStableFunc(slices.Values(p.text.coming), func(a, b *article.Article) int {
		return cmp.Compare(a.Opens(), b.Opens())
	})
	var problems []error
	targets, withheld, foreseen := maps.Clone(present), p.text.withheld(), p.last()
	for _, a := range coming {
		for _, other := range coming {
			if other.Day == 0 && other.Opens() <= a.Opens() {
				targets[other.Path], targets[other.FilePath] = anchorsOf(other), anchorsOf(other)
			}
		}
		until := max(a.Opens(), a.Day) + p.daysAhead()
		p.foreseeDays(targets, foreseen, until)
		foreseen = max(foreseen, until)
		_, err := article.Render(ctx, []*article.Article{a}, p.Kinds, frame, targets, withheld, p.Jobs)
		if a.Day != 0 || ctx.Err() != nil {
			problems = append(problems, err)
		} else if err != nil { // its writer may still be at work on it
			p.Notes.Add("Builds from %s on will fail, unless you mend this: %v", a.Opens(), err)
		}
	}
	return cmp.Or(ctx.Err(), errors.Join(problems...))
}

// daysAhead is how many days past its own a later build is likely to write.
func (p *public) daysAhead() date.Date {
	const usual = 366
	if days := p.Config.Embargo.PublishAhead; days != nil {
		return date.Date(min(*days, usual))
	}
	return usual
}

// foreseeDays adds the pages that some days will have.
func (p *public) foreseeDays(targets article.Targets, from, until date.Date) {
	const mostDays = 3 * 366 // a mistyped year costs no more
	for on := max(from, until-mostDays); on <= until; on++ {
		targets[templates.DayPath(on.Time())], targets[templates.MonthPath(on.Time())] = nil, nil
		for _, series := range p.Config.Series {
			if d := (kind.Daily{Kind: series.Kind, Day: on.Time(), Series: series.Name}); series.Due(on) {
				targets[d.Page()], targets[d.SolutionPage()] = nil, nil
			}
		}
	}
}

package article

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"strings"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/parallel"
	"threebythree/templates"
)

// Render checks the articles against the site, and returns their bodies as HTML. Every
// cheap check comes before the first proof. An article can be rendered once.
func Render(
	ctx context.Context, articles []*Article, kinds kind.List, site *templates.Site, targets, withheld Targets,
	jobs int,
) ([]string, error) {
	var (
		drawings []drawing
		problems []error
	)
	for _, a := range articles {
		found, err := a.checkBlocks(ctx, kinds, templates.Page{Site: site, Path: a.Path})
		drawings, problems = append(drawings, found...), append(problems, a.resolveLinks(site, targets, withheld), err)
		a.remarks.tell(a.notes)
	}
	if err := cmp.Or(ctx.Err(), joinOnce(problems)); err != nil {
		return nil, err
	}
	if err := draw(ctx, drawings, jobs); err != nil {
		return nil, err
	}
	bodies := make([]string, len(articles))
	for i, a := range articles {
		var body strings.Builder
		if err := markdown.Renderer().Render(&body, a.body, a.document); err != nil {
			return nil, err
		}
		bodies[i] = body.String()
	}
	return bodies, nil
}

// draw renders blocks side by side, and reports all that fail.
func draw(ctx context.Context, drawings []drawing, jobs int) error {
	problems := make([]error, len(drawings))
	stopped := parallel.Each(ctx, len(drawings), jobs, func() func(int) error {
		return func(i int) error {
			var html bytes.Buffer
			problems[i] = drawings[i].Render(ctx, &html)
			drawings[i].into.Value = html.Bytes()
			return nil
		}
	})
	return cmp.Or(stopped, joinOnce(problems))
}

// joinOnce tells each mistake once, though an article's twin makes it again.
func joinOnce(problems []error) error {
	told := map[string]bool{}
	for i, problem := range problems {
		if problem == nil {
			continue
		}
		if told[problem.Error()] {
			problems[i] = nil
		}
		told[problem.Error()] = true
	}
	return errors.Join(problems...)
}

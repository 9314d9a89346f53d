package pages

import (
	"bytes"
	"fmt"
	"html"
	"maps"
	"path"
	"regexp"
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/templates"
)

var relativeLink = regexp.MustCompile(` (?:href|src)="(\.\.?/[^"]*)"`)

// checkLinks follows the links that the templates write. Days are alike, so the first and last stand for all.
func (o *outline) checkLinks(w *writing, targets article.Targets) error {
	first, last := templates.DayPath(o.first().Time()), templates.DayPath(o.last().Time())
	targets = maps.Clone(targets)
	for _, file := range w.files {
		targets.Add(file.Path)
	}
	var page bytes.Buffer
	for _, e := range o.entries {
		between := strings.HasPrefix(e.path, "day/") && !strings.HasPrefix(e.path, first) && !strings.HasPrefix(e.path, last)
		if !e.checkLinks || between {
			continue
		}
		page.Reset()
		if err := e.render(&page, w); err != nil {
			return fmt.Errorf("%s: %w", e.path, err)
		}
		for _, match := range relativeLink.FindAllSubmatch(page.Bytes(), -1) {
			link := html.UnescapeString(string(match[1]))
			if _, _, err := targets.Resolve(link, path.Dir(e.path)); err != nil {
				return fmt.Errorf("the generated page %s has a fault, which is threebythree's own: %w", e.path, err)
			}
		}
	}
	return nil
}

package pages

import (
	"bytes"
	"fmt"
	"html"
	"path"
	"regexp"
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/templates"
)

var relativeLink = regexp.MustCompile(` (?:href|src)="(\.\.?/[^"]*)"`)

// checkOwnLinks follows the links that the templates write, as they depend on the
// calendar and the settings too. Days are alike, so the first and last stand for all.
// Articles have had theirs checked.
func (l *layout) checkOwnLinks() error {
	first, last := templates.DayPath(l.first().Time()), templates.DayPath(l.last().Time())
	var page bytes.Buffer
	for _, file := range l.pages {
		inDays := strings.HasPrefix(file.Path, "day/") && !strings.HasPrefix(file.Path, first) && !strings.HasPrefix(file.Path, last)
		if inDays || strings.HasPrefix(file.Path, article.Dir) && path.Dir(file.Path)+"/" != article.Dir {
			continue
		}
		page.Reset()
		if err := file.Render(&page); err != nil {
			return fmt.Errorf("%s: %w", file.Path, err)
		}
		for _, match := range relativeLink.FindAllSubmatch(page.Bytes(), -1) {
			if _, _, err := l.targets.Resolve(html.UnescapeString(string(match[1])), path.Dir(file.Path)); err != nil {
				return fmt.Errorf("the generated page %s has a fault, which is threebythree's own: %w", file.Path, err)
			}
		}
	}
	return nil
}

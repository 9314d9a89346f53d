package pages

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/head"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/palette"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// What a publisher adds to every page: styles and a menu.

const maxStyleBytes = 1 << 20

// addOwnStyle joins the colours of site.yaml and content/site.css into one sheet.
func (l *layout) addOwnStyle() error {
	file := filepath.Join(l.Dir, "site.css")
	css, err := source.Read(file, maxStyleBytes, l.Notes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	conflict := source.Conflict(css, source.Place{File: file})
	sheet, err := assets.Style(file, css, func(link string) (string, error) {
		to, outside, err := l.resolve(link)
		if outside && l.allows(head.OriginOf(to)) {
			return to, nil
		} else if outside {
			return "", fmt.Errorf("%.80q is on another site, and pages make no outside requests; copy it into content/static, or list its site under origins in site.yaml", link)
		}
		return "../" + to, err
	})
	if err != nil {
		return cmp.Or(conflict, err)
	} else if conflict != nil {
		l.Notes.Add("%v", conflict)
	}
	sheet = append(palette.Sheet(l.Config.Colors), sheet...)
	if len(sheet) > 0 {
		l.site.Style = assets.Hashed("custom.css", sheet)
		l.add(output.Bytes(l.site.Style, sheet))
	}
	return nil
}

func (l *layout) addNav() error {
	if l.Config.Nav == nil {
		byRank := slices.SortedStableFunc(slices.Values(l.placed), func(a, b placed) int { return cmp.Compare(a.Rank, b.Rank) })
		for _, page := range byRank {
			if page.Menu != "" && l.has(page.Path) {
				l.site.Nav = append(l.site.Nav, templates.Link{Text: page.Menu, To: page.Path})
			}
		}
	}
	var problems []error
	for _, link := range l.Config.Nav {
		to, _, err := l.resolve(link.URL)
		if err != nil && l.public.withheld().Has(link.URL, "") {
			l.Notes.At(link.Place, "nav: %.80q leads to something that is held back, so the menu leaves it out", link.URL)
			continue
		}
		if err != nil {
			problems = append(problems, link.Place.Errorf("nav: %w", err))
		}
		l.site.Nav = append(l.site.Nav, templates.Link{Text: link.Title, To: to})
	}
	return errors.Join(problems...)
}

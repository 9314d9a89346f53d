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
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/palette"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// What a publisher adds to every page: markup for its head, a header, styles and a menu.

const (
	headFile      = "head.html"
	headerFile    = "header.html"
	maxHeadBytes  = 64 << 10
	maxStyleBytes = 1 << 20
)

// readMarkup checks head.html or header.html, and finds how far the security policy must open for it.
func readMarkup(c Content, links *linker, name string,
	check func(file, text string, site head.Site) (head.Markup, error)) (head.Markup, error) {
	file := filepath.Join(c.Dir, name)
	text, err := source.Read(file, maxHeadBytes, c.Notes)
	if errors.Is(err, fs.ErrNotExist) {
		return head.Markup{}, nil
	} else if err != nil {
		return head.Markup{}, err
	}
	resolve := func(link string) (string, error) {
		to, _, err := links.resolve(link)
		return templates.RootMark + to, err
	}
	origin := head.OriginOf(c.Config.BaseURL)
	return check(file, text, head.Site{Origin: origin, Allows: c.allows, Notes: c.Notes, Resolve: resolve})
}

// allows reports whether pages may load from an origin.
func (c Content) allows(origin string) bool {
	return origin != "" && (c.Config.Look.Allows(origin) || origin == head.OriginOf(c.Config.BaseURL))
}

// readStyle joins the colours of site.yaml and content/site.css into one sheet.
func readStyle(c Content, links *linker) ([]byte, error) {
	file := filepath.Join(c.Dir, "site.css")
	css, err := source.Read(file, maxStyleBytes, c.Notes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	conflict := source.Conflict(css, source.Place{File: file})
	sheet, err := assets.Style(file, css, func(link string) (string, error) {
		to, outside, err := links.resolve(link)
		if outside && c.allows(head.OriginOf(to)) {
			return to, nil
		} else if outside {
			return "", fmt.Errorf("%.80q is on another site, and pages make no outside requests; "+
				"copy it into content/static, or list its site under origins in site.yaml", link)
		}
		return "../" + to, err
	})
	if err != nil {
		return nil, cmp.Or(conflict, err)
	} else if conflict != nil {
		c.Notes.Add("%v", conflict)
	}
	return append(palette.Sheet(c.Config.Colors), sheet...), nil
}

// menuOf returns the menu in site.yaml, or else the usual one and the links that it leaves to the foot of the page.
func menuOf(o *outline, links *linker) (menu, foot []templates.Link, err error) {
	if o.Config.Nav == nil {
		menu, foot = o.usualMenu()
		return menu, foot, nil
	}
	var problems []error
	for _, link := range o.Config.Nav {
		to, _, err := links.resolve(link.URL)
		switch {
		case err == nil:
			menu = append(menu, templates.Link{Text: link.Title, To: to})
		case o.text.withheld().Has(link.URL, ""):
			o.Notes.At(link.Place, "nav: %.80q leads to something that is held back, so the menu leaves it out", link.URL)
		default:
			problems = append(problems, link.Place.Errorf("nav: %w", err))
		}
	}
	return menu, nil, errors.Join(problems...)
}

func (o *outline) usualMenu() (menu, foot []templates.Link) {
	byRank := func(a, b placed) int { return cmp.Compare(a.Rank, b.Rank) }
	for _, page := range slices.SortedStableFunc(slices.Values(o.placed), byRank) {
		if page.Menu == "" || !o.has(page.Path) {
			continue
		}
		if link := (templates.Link{Text: page.Menu, To: page.Path}); page.Rank < kind.AmongTools {
			menu = append(menu, link)
		} else {
			foot = append(foot, link)
		}
	}
	return menu, foot
}

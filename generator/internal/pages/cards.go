package pages

import (
	"bytes"
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"threebythree/generator/internal/output"
	"threebythree/generator/internal/picture"
	"threebythree/generator/internal/source"
)

// addCard adds the picture for a shared link. Such a link needs the site's full address.
func (l *layout) addCard(path, title, description string) {
	if !l.site.HasAddress() {
		return
	}
	headline, byline := picture.Drawable(title), picture.Drawable(description)
	if l.cards == nil {
		l.cards = map[string]bool{}
	}
	l.cards[path] = headline == ""
	address, _ := url.Parse(l.site.BaseURL) // the settings' reader has checked it
	home := picture.Drawable(strings.TrimSuffix(address.Host+address.Path, "/"))
	if headline == "" {
		if headline = cmp.Or(picture.Drawable(l.Config.Title), home); byline == headline {
			byline = ""
		}
	}
	l.add(output.File{Path: path, Render: func(b *bytes.Buffer) error { return l.brand.Card(b, headline, byline) }})
}

// noteUntitledCards tells of the cards that lack their title and that the publisher has not replaced.
func (l *layout) noteUntitledCards(own fileSet) {
	untitled := slices.DeleteFunc(slices.Sorted(maps.Keys(l.cards)), func(path string) bool {
		return !l.cards[path] || own[path]
	})
	if len(untitled) > 0 {
		l.Notes.Add("The social cards' font lacks the letters of some titles, so these show the site's name or address instead: %s. "+
			"To use a 1200x630 picture of your own, save it as content/static/%s.", source.Few(untitled), untitled[0])
	}
}

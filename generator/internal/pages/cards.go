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
func (o *outline) addCard(path, title, description string) {
	if !o.look.frame.HasAddress() {
		return
	}
	headline, byline := picture.Drawable(title), picture.Drawable(description)
	o.cards[path] = headline == ""
	if headline == "" {
		if headline = cmp.Or(picture.Drawable(o.Config.Title), o.drawableAddress()); byline == headline {
			byline = ""
		}
	}
	o.addFile(output.File{Path: path, Render: func(b *bytes.Buffer) error { return o.look.brand.Card(b, headline, byline) }})
}

// drawableAddress stands in for a title that the cards' font cannot show.
func (o *outline) drawableAddress() string {
	address, _ := url.Parse(o.look.frame.BaseURL) // the settings' reader has checked it
	return picture.Drawable(strings.TrimSuffix(address.Host+address.Path, "/"))
}

func (o *outline) cardPaths() []string { return slices.Sorted(maps.Keys(o.cards)) }

// noteUntitledCards tells of the cards that lack their title and that the publisher has not replaced.
func (o *outline) noteUntitledCards(own fileSet) {
	untitled := slices.DeleteFunc(o.cardPaths(), func(path string) bool {
		return !o.cards[path] || own[path]
	})
	if len(untitled) > 0 {
		o.Notes.Add("The social cards' font lacks the letters of some titles, so these show the site's name or address instead: %s. "+
			"To use a 1200x630 picture of your own, save it as content/static/%s.", source.Few(untitled), untitled[0])
	}
}

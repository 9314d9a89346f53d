package pages

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/picture"
	"threebythree/templates"
)

// How a day shows itself away from the site: in link previews and in the feed.

func cardPath(on date.Date) string { return templates.DayPath(on.Time()) + "card.png" }

// numberOf counts from the site's first day. It is text, so that it gets no thousands separator.
func (p *public) numberOf(on date.Date) string { return strconv.Itoa(int(on-p.first()) + 1) }

func (p *public) longDate(on date.Date) string { return p.Config.Words.Date("date.long", on.Time()) }

func (p *public) headline(on date.Date) string {
	return p.say("share.day", "site", p.Config.Title, "number", p.numberOf(on), "date", p.longDate(on))
}

// invitationTo returns "" for a day with no puzzles.
func (p *public) invitationTo(day publicDay) string {
	if len(day.dailies) == 0 {
		return ""
	}
	return p.say("day.invitation", "count", len(day.dailies), "date", p.longDate(day.date))
}

// A sketch is what a day's picture has of the puzzle that the day opens with.
type sketch struct {
	task, position string // both are "" while no puzzle may be shown
	alt            string
}

func (p *public) sketchOf(day publicDay) (s sketch) {
	front, inWords := day.front(p.Kinds, p.daily[0]), ""
	dailies := slices.DeleteFunc(day.playable(), func(d kind.Daily) bool { return d.Kind != front })
	if len(dailies) > 0 {
		usual := slices.IndexFunc(dailies, func(d kind.Daily) bool { return d.Series == front.OpensWith })
		d := dailies[max(usual, 0)]
		if s.task = front.Announce(p.Config.Words, d); front.Picture != nil {
			s.position, inWords = front.Picture(p.Config.Words, d)
		}
	}
	s.alt = strings.TrimSpace(p.say("day.picture", "day", p.headline(day.date), "position", inWords))
	return s
}

// addDayCard adds a day's picture, and returns what makes that the preview of a page.
func (o *outline) addDayCard(day publicDay) (withCard func(templates.Page) templates.Page) {
	path, shown := cardPath(day.date), sync.OnceValue(func() sketch { return o.sketchOf(day) })
	card := func() picture.Day {
		number := o.numberOf(day.date)
		return picture.Day{
			Colors: o.Config.Colors, Site: cmp.Or(picture.Drawable(o.Config.Title), o.drawableAddress()),
			Number: cmp.Or(picture.Drawable(o.say("bar.number", "number", number)), number),
			Date:   cmp.Or(picture.Drawable(o.Config.Words.Date("date.plain", day.date.Time())), day.date.String()),
			Task:   picture.Drawable(shown().task), Position: shown().position,
		}
	}
	o.cards[path] = false
	o.add(entry{
		path:    path,
		render:  func(b *bytes.Buffer, _ *writing) error { return card().Draw(b) },
		matches: func(file []byte) bool { return card().Matches(file) },
	})
	return func(page templates.Page) templates.Page {
		page.Picture, page.PictureAlt = path, shown().alt
		return page
	}
}

package pages

import (
	"cmp"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"html"
	"slices"
	"strings"
	"time"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
	"threebythree/templates/words"
)

const feedDays = 30

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Media    string      `xml:"xmlns:media,attr"`
	Language string      `xml:"xml:lang,attr"`
	ID       string      `xml:"id"`
	Title    string      `xml:"title"`
	Subtitle string      `xml:"subtitle"`
	Author   string      `xml:"author>name"`
	Updated  string      `xml:"updated"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

type atomEntry struct {
	ID      string       `xml:"id"`
	Title   string       `xml:"title"`
	Updated string       `xml:"updated"`
	Links   []atomLink   `xml:"link"`
	Summary string       `xml:"summary,omitempty"`
	Content *atomContent `xml:"content"`
	Picture *mediaFile   `xml:"media:content"`
}

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
	Type string `xml:"type,attr,omitempty"`
}

type atomContent struct {
	Type string `xml:"type,attr"`
	Text string `xml:",chardata"`
}

type mediaFile struct {
	URL    string `xml:"url,attr"`
	Type   string `xml:"type,attr"`
	Medium string `xml:"medium,attr"`
}

func atomTime(on date.Date) string { return on.Time().Format(time.RFC3339) }

// entryID stays the same if the site moves or its salt changes, so readers see nothing twice.
func (o *outline) entryID(path string) string {
	sum := sha256.Sum256([]byte("feed\x00" + o.FeedKey + "\x00" + path))
	sum[6], sum[8] = sum[6]&0x0f|0x80, sum[8]&0x3f|0x80 // a version 8 UUID
	return fmt.Sprintf("urn:uuid:%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// dayID is that of the day's first page, as releases 1 and 2 had an entry for each.
func (o *outline) dayID(day publicDay) string {
	rank := func(d kind.Daily) uint { return uint(slices.Index(o.FeedOrder, d.Series)) } // -1 wraps to the largest
	first := slices.MinFunc(day.dailies, func(a, b kind.Daily) int { return cmp.Compare(rank(a), rank(b)) })
	return o.entryID(first.Page())
}

func (o *outline) feed(w *writing) any {
	feed := atomFeed{
		ID: o.entryID(""), Title: o.Config.Title, Subtitle: o.Config.Description, Author: o.Config.Title,
		Language: o.Config.Words.Language(), Media: "http://search.yahoo.com/mrss/", Updated: atomTime(o.Today),
		Links: []atomLink{{Rel: "self", Href: o.addressOf("feed.xml")}, {Rel: "alternate", Href: o.addressOf("")}},
	}
	for _, day := range o.days {
		if o.Today-feedDays < day.date && day.date <= o.Today && len(day.playable()) > 0 {
			feed.Entries = append(feed.Entries, o.dayEntry(day, w.dayNotes[day.date]))
		}
	}
	for _, a := range o.text.Articles {
		if !o.StockGuides[a] {
			feed.Entries = append(feed.Entries, atomEntry{
				ID: o.entryID(a.FilePath), Title: a.Title, Summary: a.Description,
				Updated: atomTime(cmp.Or(a.Date, min(o.first(), o.Today))),
				Links:   []atomLink{{Rel: "alternate", Href: o.addressOf(a.Path)}},
			})
		}
	}
	slices.SortStableFunc(feed.Entries, func(a, b atomEntry) int { return cmp.Compare(b.Updated, a.Updated) })
	if len(feed.Entries) > 0 {
		feed.Updated = feed.Entries[0].Updated
	}
	return feed
}

// dayEntry gives the picture in three ways, since readers disagree on where to look for one.
func (o *outline) dayEntry(day publicDay, note string) atomEntry {
	page, picture := o.addressOf(templates.DayPath(day.date.Time())), o.addressOf(cardPath(day.date))
	escape := html.EscapeString
	var body strings.Builder
	fmt.Fprintf(&body, `<p><a href="%s"><img src="%s" alt="%s" width="600" height="315"></a></p>`,
		escape(page), escape(picture), escape(o.sketchOf(day).alt))
	fmt.Fprintf(&body, "%s<p>%s</p><ul>", o.withFullLinks(note, page), escape(o.invitationTo(day)))
	for _, d := range day.playable() {
		fmt.Fprintf(&body, `<li><a href="%s">%s</a>: %s</li>`,
			escape(o.addressOfPuzzle(d)), escape(o.nameOf(d)), escape(d.Kind.Announce(o.Config.Words, d)))
	}
	body.WriteString("</ul>")
	return atomEntry{
		ID: o.dayID(day), Title: o.headline(day.date), Updated: atomTime(day.date), Summary: o.invitationTo(day),
		Links:   []atomLink{{Rel: "alternate", Href: page}, {Rel: "enclosure", Href: picture, Type: "image/png"}},
		Content: &atomContent{"html", body.String()}, Picture: &mediaFile{picture, "image/png", "image"},
	}
}

// withFullLinks makes a note's links work away from its day's page, which is two folders deep.
func (o *outline) withFullLinks(note, page string) string {
	root := html.EscapeString(o.addressOf(""))
	return strings.NewReplacer(
		` href="../../`, ` href="`+root, ` src="../../`, ` src="`+root,
		` href="#`, ` href="`+html.EscapeString(page)+"#",
	).Replace(note)
}

func (o *outline) addressOfPuzzle(d kind.Daily) string {
	if d.Kind.OnDayPage {
		return o.addressOf(d.Page()) + "?preset=" + d.Series
	}
	return o.addressOf(d.Page())
}

// nameOf names a puzzle by its game, and by its series too if the game has several.
func (o *outline) nameOf(d kind.Daily) string {
	game := words.Capital(o.shortTitle(d.Kind))
	if !o.hasSiblings(d) {
		return game
	}
	return o.say("day.named", "puzzle", game, "series", d.Title)
}

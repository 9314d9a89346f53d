package pages

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"slices"
	"time"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

const (
	feedDays        = 30
	maxSitemapPages = 50_000 // the protocol's limit
)

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

type atomEntry struct {
	ID      string   `xml:"id"`
	Title   string   `xml:"title"`
	Updated string   `xml:"updated"`
	Link    atomLink `xml:"link"`
	Summary string   `xml:"summary,omitempty"`
}

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Language string      `xml:"xml:lang,attr"`
	ID       string      `xml:"id"`
	Title    string      `xml:"title"`
	Subtitle string      `xml:"subtitle"`
	Author   string      `xml:"author>name"`
	Updated  string      `xml:"updated"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

func xmlFile(path string, document func() any) output.File {
	return output.File{Path: path, Render: func(b *bytes.Buffer) error {
		b.WriteString(xml.Header)
		return xml.NewEncoder(b).Encode(document())
	}}
}

// addFeeds adds the files that programs read, and the page for a wrong address.
func (o *outline) addFeeds() {
	o.addFile(xmlFile("feed.xml", o.feed))
	robots := "User-agent: *\nAllow: /\n"
	if o.look.frame.HasAddress() {
		o.addFile(xmlFile("sitemap.xml", o.sitemap))
		robots += "Sitemap: " + o.look.frame.Address("sitemap.xml") + "\n"
	}
	o.addFile(output.Bytes("robots.txt", []byte(robots)))
	o.addPage(templates.Page{Path: templates.NotFoundPath, Script: o.notFoundScript(), Title: o.say("missing.title"), Invitation: o.invitation(o.daily[0]), Unlisted: true}, templates.NotFound)
}

// entryID stays the same if the site moves or its salt changes, so readers see nothing twice.
func (o *outline) entryID(path string) string {
	sum := sha256.Sum256([]byte("feed\x00" + o.FeedKey + "\x00" + path))
	sum[6], sum[8] = sum[6]&0x0f|0x80, sum[8]&0x3f|0x80 // a version 8 UUID
	return fmt.Sprintf("urn:uuid:%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

func (o *outline) feed() any {
	feed := atomFeed{
		ID: o.entryID(""), Title: o.Config.Title, Subtitle: o.Config.Description, Author: o.Config.Title,
		Language: o.Config.Words.Language(),
		Updated:  o.Today.Time().Format(time.RFC3339),
		Links:    []atomLink{{"self", o.look.frame.Address("feed.xml")}, {"alternate", o.look.frame.Address("")}},
	}
	add := func(path, title, summary string, on date.Date) {
		feed.Entries = append(feed.Entries, atomEntry{o.entryID(path), title, on.Time().Format(time.RFC3339), atomLink{"alternate", o.addressOf(path)}, summary})
	}
	for _, day := range o.days {
		if day.date > o.Today || day.date <= o.Today-feedDays {
			continue
		}
		byPage := map[string][]kind.Daily{}
		dailies := day.playable()
		for _, d := range dailies {
			byPage[d.Page()] = append(byPage[d.Page()], d)
		}
		for _, d := range dailies {
			if together := byPage[d.Page()]; together[0].Series == d.Series {
				add(d.Page(), o.titleOf(d), d.Kind.Announce(templates.Page{Site: &o.look.frame}, together), day.date)
			}
		}
	}
	for _, a := range o.text.Articles {
		add(a.Path, a.Title, a.Description, cmp.Or(a.Date, min(o.first(), o.Today)))
		feed.Entries[len(feed.Entries)-1].ID = o.entryID(a.FilePath)
	}
	slices.SortStableFunc(feed.Entries, func(a, b atomEntry) int { return cmp.Compare(b.Updated, a.Updated) })
	if len(feed.Entries) > 0 {
		feed.Updated = feed.Entries[0].Updated
	}
	return feed
}

func (o *outline) sitemap() any {
	type entry struct {
		Location string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Pages   []entry  `xml:"url"`
	}
	for _, path := range o.listed[max(0, len(o.listed)-maxSitemapPages):] {
		sitemap.Pages = append(sitemap.Pages, entry{o.look.frame.Address(path)})
	}
	return sitemap
}

package pages

import (
	"bytes"
	"encoding/xml"

	"threebythree/generator/internal/output"
	"threebythree/templates"
)

const maxSitemapPages = 50_000 // the protocol's limit

func xmlEntry(path string, document func(*writing) any) entry {
	return entry{path: path, render: func(b *bytes.Buffer, w *writing) error {
		b.WriteString(xml.Header)
		return xml.NewEncoder(b).Encode(document(w))
	}}
}

// addFeeds adds the files that programs read, and the page for a wrong address.
func (o *outline) addFeeds() {
	o.add(xmlEntry("feed.xml", o.feed))
	robots := "User-agent: *\nAllow: /\n"
	if o.look.frame.HasAddress() {
		o.add(xmlEntry("sitemap.xml", o.sitemap))
		robots += "Sitemap: " + o.look.frame.Address("sitemap.xml") + "\n"
	}
	o.addFile(output.Bytes("robots.txt", []byte(robots)))
	o.addPage(templates.Page{
		Path: templates.NotFoundPath, Script: o.notFoundScript(), Title: o.say("missing.title"),
		Invitation: o.invitation(o.daily[0]), Unlisted: true,
	}, templates.NotFound)
}

func (o *outline) sitemap(*writing) any {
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

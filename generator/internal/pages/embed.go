package pages

import (
	"bytes"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"threebythree/generator/internal/assets"
	"threebythree/generator/internal/output"
	"threebythree/templates"
)

// addEmbeds adds the pages that other sites frame, and the script that frames them.
func (o *outline) addEmbeds() {
	first, last := o.first().Time(), o.last().Time()
	game := playing(templates.Page{Path: "embed/", Unlisted: true}, o.daily...)
	o.addPage(game, func(p templates.Page) templ.Component { return templates.Embed(p, first, last) })
	teaser := templates.Page{Path: "embed/teaser/", Script: "teaser.js", Unlisted: true}
	o.addPage(teaser, func(p templates.Page) templ.Component { return templates.Teaser(p, first, last) })
	o.addFile(output.File{Path: "embed.js", Render: func(b *bytes.Buffer) error {
		// Escaped, since the host page may read the script in any encoding.
		title := strconv.Quote(url.PathEscape(o.Config.Title))
		script, err := assets.Script("js/embed/host.js", map[string]string{"SITE_TITLE": title})
		b.Write(script)
		return err
	}})
}

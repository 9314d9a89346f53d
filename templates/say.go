package templates

import (
	"cmp"
	"context"
	"html"
	"io"
	"time"

	"github.com/a-h/templ"

	"threebythree/templates/words"
	"threebythree/verify/fact"
)

// Words returns the site's catalogue.
func (p Page) Words() *words.Catalogue { return p.Site.Words }

// Say returns a message. Its arguments are given as name, value, name, value.
func (p Page) Say(key string, pairs ...any) string { return p.Words().Say(key, pairs...) }

// Date writes a day in the pattern of a message, such as "date.long".
func (p Page) Date(key string, day time.Time) string { return p.Words().Date(key, day) }

// Link is a link to a path in the site, with a message as its text.
func (p Page) Link(to, key string) templ.Component { return anchor(p.Href(to), p.Say(key)) }

// Rich is a message whose arguments may be components, such as links. The message itself stays text.
func (p Page) Rich(key string, pairs ...any) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) (err error) {
		text := func(part string) {
			_, errWrite := io.WriteString(w, html.EscapeString(part))
			err = cmp.Or(err, errWrite)
		}
		component := func(value any) { err = cmp.Or(err, value.(templ.Component).Render(ctx, w)) }
		p.Words().Walk(fact.New(key, pairs...), text, component)
		return err
	})
}

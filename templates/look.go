package templates

import (
	"slices"
	"strings"

	"github.com/a-h/templ"
)

// RootMark stands for the link to the site's root in a Look's HTML, as each page has its own.
const RootMark = "\x00"

// A Look is what a publisher adds to the frame of every page.
type Look struct {
	ShortTitle   string
	Logo         string   // its path in the site, or ""
	Head, Footer string   // trusted HTML
	Header       string   // trusted HTML in place of the site's name and logo, or ""
	Origins      []string // the other sites that pages may load from

	// The security policy's sources for the inline scripts and styles in Head and Header.
	ScriptSources, StyleSources []string
}

func (p Page) own(html string) templ.Component {
	return templ.Raw(strings.ReplaceAll(html, RootMark, p.Href("")))
}

func (l Look) securityPolicy() string {
	directive := func(name string, more ...string) string {
		return strings.Join(slices.Concat([]string{name, "'self'"}, l.Origins, more), " ") + "; "
	}
	scripts := append([]string{"'wasm-unsafe-eval'"}, l.ScriptSources...)
	policy := directive("default-src") + directive("script-src", scripts...)
	if len(l.StyleSources) > 0 {
		policy += directive("style-src", l.StyleSources...)
	}
	return policy + "object-src 'none'; base-uri 'none'; form-action 'self'"
}

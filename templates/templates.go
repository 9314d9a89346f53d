// Package templates draws the frame of the site and the pages that belong to no game, with their
// styles and scripts embedded beside them. Each game has a folder below, which this package never imports.
//
// Every link is relative, so one build works under any host and path. No template
// holds an inline script or style, so all run under a strict
// Content-Security-Policy.
package templates

import (
	"cmp"
	"embed"
	"net/url"
	"strings"
	"time"

	"github.com/a-h/templ"

	"threebythree/templates/words"
)

// Files holds the sources that the generator bundles into a site's assets.
//
//go:embed css js static wasm/*.wasm.gz wasm/wasm_exec.js
var Files embed.FS

// A Site is what every page shares. It must not hold the build's date, or each
// day's build would rewrite every page.
type Site struct {
	Title       string
	Description string
	BaseURL     string // "", or an address or path that ends in "/"
	Nav         []Link
	FootNav     []Link // what a short menu leaves to the foot of the page
	Look        Look
	Assets      map[string]string   // from a plain name, "site.css", to its path in the site
	Imports     map[string][]string // from a script's plain name to the paths that it needs at once
	Style       string              // the path of the publisher's own style sheet, or ""
	Words       *words.Catalogue
	Script      string // the path of the script that hands the words and the series to the others
	OtherGames  []Link // to today's puzzles that the home page does not open with

	// Moved, if it is set, returns the link to what is usually at a path.
	Moved func(path string) string
}

// HasAddress reports whether the site knows its full address.
func (s *Site) HasAddress() bool { return strings.Contains(s.BaseURL, "://") }

// Address returns the fullest address known for a path in the site.
func (s *Site) Address(path string) string { return cmp.Or(s.BaseURL, "./") + escape(path) }

func escape(path string) string { return (&url.URL{Path: path}).EscapedPath() }

// A Link leads to a path in the site, such as "archive/", or to a full address.
type Link struct {
	Text string
	To   string

	Opens time.Time // for a solution that opens after its puzzle's day; until then the link gives this date

	// During, unless it is "", lists the runs of days on which the link is shown, each as FIRST/LAST or FIRST/.
	During string
}

func (l Link) attributes() templ.Attributes {
	if l.During != "" {
		return templ.Attributes{"data-during": l.During, "hidden": true}
	}
	if l.Opens.IsZero() {
		return nil
	}
	return templ.Attributes{"data-opens": isoDate(l.Opens)}
}

// A Page is the frame around one page's content.
type Page struct {
	Site        *Site
	Path        string // "" for the home page; others but NotFoundPath end in "/"
	Title       string // "" for the home page
	Description string
	Script      string // the page's own module, such as "play.js", or ""
	Style       string // its own style sheet, such as "lines.css", or ""
	Picture     string // the path of its own social card, or ""
	PictureAlt  string // that card in words, or ""
	Part        bool   // it stands within another page, with no frame of its own
	Unlisted    bool   // search engines should leave it out
	Coming      bool   // its day is yet to come, so the sitemap leaves it out, but it may be indexed on that day
	Also        string // the plain names of further scripts and style sheets, with spaces between
	Preload     string // the plain name of a script that its own will load
	Invitation  Link   // to a puzzle of today, for the end of the page
}

// Href returns the link from this page to a path in the site. A full address is
// returned as it is.
func (p Page) Href(to string) string {
	if colon := strings.IndexByte(to, ':'); colon > 0 && !strings.ContainsAny(to[:colon], "/?#") {
		return to
	}
	if p.Site != nil && p.Site.Moved != nil {
		to = p.Site.Moved(to)
	}
	if p.Path == NotFoundPath {
		base, _ := url.Parse(p.Site.BaseURL) // the generator has checked it
		return cmp.Or(base.EscapedPath(), "/") + to
	}
	if depth := strings.Count(p.Path, "/"); depth > 0 {
		return strings.Repeat("../", depth) + to
	}
	return "./" + to
}

func (p Page) fullTitle() string {
	if p.Title == "" {
		return p.Site.Title
	}
	return p.Say("frame.title", "page", p.Title, "site", p.Site.Title)
}

// DayPath returns the path of a day's permanent page.
func DayPath(day time.Time) string { return "day/" + isoDate(day) + "/" }

// SolutionPath returns the path of the solution to one of a day's puzzles.
func SolutionPath(day time.Time, name string) string { return DayPath(day) + "solution/" + name + "/" }

// MonthPath returns the path of a month in the archive.
func MonthPath(month time.Time) string { return "archive/" + month.Format("2006-01") + "/" }

func isoDate(day time.Time) string { return day.Format(time.DateOnly) }

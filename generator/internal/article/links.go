package article

import (
	"errors"
	"html"
	"net/url"
	"regexp"
	"strings"

	"threebythree/templates"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// maxProblems bounds one article's report, as each suggestion takes a search.
const maxProblems = 20

const notAllowedAdvice = "is not linked, and only its text is shown; " +
	"use a path in the site, or an https:, http:, mailto: or tel: address"

// resolveLinks makes every link and picture relative to the article's page.
func (a *Article) resolveLinks(site *templates.Site, targets, withheld Targets) error {
	var problems []error
	dead := 0
	resolve := func(node ast.Node, destination *[]byte) {
		link, place := unescape(*destination), a.place(node.Pos())
		// Writers link from the file, as on GitHub, or from the page, as in a browser.
		folders := []string{a.folder, a.FilePath}
		if link == "" || link[0] == '#' || link[0] == '?' {
			folders = []string{a.Path}
		}
		to, outside, err := targets.Resolve(link, folders...)
		if inSite, ok := strings.CutPrefix(to, site.BaseURL); outside && ok && site.HasAddress() {
			a.Linked = append(a.Linked, inSite)
		}
		held, _, errHeld := withheld.Resolve(link, folders...)
		if page, _, _ := strings.Cut(link, "#"); err != nil && errHeld != nil && withheld.Has(page, folders...) {
			err = errHeld // it is the heading that is missing
		}
		switch {
		case err != nil && (strings.Contains(link, "{{") || strings.Contains(link, "{%")):
			a.remarks.add(place, link,
				"holds a Liquid tag or a Hugo shortcode, so only the link's text is shown; write the path itself")
			unlink(node, link)
		case errors.Is(err, errNotAllowed):
			a.remarks.add(place, link, notAllowedAdvice)
			unlink(node, link)
		case errHeld == nil && held != to: // and not to post.html, say, which lies beside the draft post.md
			a.remarks.add(place, link, "leads to something that is held back, so only the link's text is shown")
			unlink(node, link)
		case err != nil && a.imported: // it built there, among pages that stayed behind
			if dead++; dead <= maxProblems {
				a.notes.At(place, "%v. Only the link's text is shown", err)
			} else {
				a.remarks.add(place, link, "is one of many more dead links, whose text alone is shown")
			}
			unlink(node, link)
		case err != nil:
			problems = append(problems, place.Errorf("%w", err))
		case !outside:
			to = a.pastTwins(to)
			if address, err := url.Parse(to); err == nil {
				a.Linked = append(a.Linked, address.Path)
			}
			if site.Moved != nil {
				to = site.Moved(to)
			}
			*destination = escape(strings.Repeat("../", strings.Count(a.Path, "/")) + to)
		case node.Kind() == ast.KindImage:
			a.remarks.add(place, link, "is a picture on another site, and is shown as a link, "+
				"since pages make no outside requests; copy it beside the article")
			linkToPicture(node, to)
		default:
			*destination = escape(to)
		}
	}
	for _, node := range nodes[ast.Node](a.document) {
		if len(problems) >= maxProblems {
			break
		}
		switch node := node.(type) {
		case *ast.Link:
			resolve(node, &node.Destination)
		case *ast.Image:
			resolve(node, &node.Destination)
		case *ast.AutoLink:
			if link := string(node.URL(a.body)); scriptScheme.MatchString(link) {
				a.remarks.add(a.place(node.Pos()), link, notAllowedAdvice)
				unlink(node, link)
			}
		}
	}
	return errors.Join(problems...)
}

var (
	// scriptScheme matches the <addresses> that goldmark would link to nothing.
	scriptScheme = regexp.MustCompile(`(?i)^(?:javascript|vbscript|file|data):`)
	escaped      = regexp.MustCompile(`\\[[:punct:]]|&#?\w+;`)
	escaper      = strings.NewReplacer(`\`, "%5C", "&", "&amp;")
)

// unescape reads the backslashes and entities of a destination.
func unescape(destination []byte) string {
	return string(escaped.ReplaceAllFunc(destination, func(match []byte) []byte {
		if match[0] == '\\' {
			return match[1:]
		}
		return util.ResolveEntityNames(util.ResolveNumericReferences(match))
	}))
}

// escape keeps an address whole through the renderer, which reads those once more.
func escape(address string) []byte { return []byte(escaper.Replace(address)) }

// unlink leaves a link's text in its place, or the start of its address if it has none.
func unlink(node ast.Node, address string) {
	if !node.HasChildren() {
		address, _, _ = strings.Cut(address, ";base64,")
		node.AppendChild(node, markup(html.EscapeString(address)))
	}
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}

// linkToPicture puts a link in the place of a picture, unless it is within one.
func linkToPicture(picture ast.Node, address string) {
	outer := picture.Parent()
	for outer != nil && outer.Kind() != ast.KindLink {
		outer = outer.Parent()
	}
	if outer == nil {
		link := ast.NewLink()
		link.Destination = escape(address)
		replace(picture, link)
		link.AppendChild(link, picture)
	}
	unlink(picture, address)
}

package article

import (
	"bytes"
	"cmp"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/unicode/norm"
)

// pageIDs are taken by the frame around every article.
var pageIDs = []string{"main", "menu", "theme"}

// nameHeadings gives each heading up to three ids: its words, its own {#name}, and
// GitHub's. Where two headings want one id, that is the precedence.
func (a *Article) nameHeadings() {
	headings := nodes[*ast.Heading](a.document)
	ids := make([][]string, len(headings)) // the first of each goes on the heading's own element
	a.claimed = map[string]bool{}
	for i, id := range a.wordIDs(headings) {
		if a.claim(id) {
			ids[i] = []string{id}
		}
	}
	for i, heading := range headings {
		if id := a.ownID(heading); a.claim(id) {
			ids[i] = slices.Insert(ids[i], 0, id)
		} else if id != "" && !slices.Contains(ids[i], id) {
			a.remarks.add(a.place(heading.Pos()), "{#"+id+"}",
				"is ignored, as something else on the page has that name; choose another")
		}
	}
	for i, id := range a.githubIDs(headings) {
		if a.claim(id) {
			ids[i] = append(ids[i], id)
		}
	}
	title := a.takeTitle()
	for i, heading := range headings {
		heading.Level = max(heading.Level, 2)
		if heading == title {
			prependAnchors(a.document, ids[i])
		} else if len(ids[i]) > 0 {
			heading.SetAttributeString("id", []byte(ids[i][0]))
			prependAnchors(heading, ids[i][1:])
		}
	}
}

func prependAnchors(parent ast.Node, ids []string) {
	for _, id := range ids {
		parent.InsertBefore(parent, parent.FirstChild(), markup(anchorHTML(id)))
	}
}

// wordIDs returns each heading's words, joined by hyphens, or "" for the title.
// People's links hold these ids, so the rule is fixed.
func (a *Article) wordIDs(headings []*ast.Heading) []string {
	ids, uses := make([]string, len(headings)), map[string]int{}
	for i, heading := range headings {
		text := a.typedText(heading)
		if heading == a.document.FirstChild() && a.isTitle(heading, text) {
			continue
		}
		id := cmp.Or(slug(text), "section")
		if uses[id]++; uses[id] > 1 || slices.Contains(pageIDs, id) {
			id += "_" + strconv.Itoa(uses[id])
		}
		ids[i] = id
	}
	return ids
}

// tildePair matches text between single tildes, as in H~2~O.
var tildePair = regexp.MustCompile(`~([^~\s](?:[^~]*[^~\s])?)~`)

// typedText returns the text that a heading's word id is made of. That has its {#name},
// but no <address>, and a pair of tildes does not part its words.
func (a *Article) typedText(heading *ast.Heading) string {
	text := tildePair.ReplaceAllString(a.plainText(heading), "$1")
	for _, link := range nodes[*ast.AutoLink](heading) {
		if a.body[link.Pos()] == '<' {
			text = strings.Replace(text, string(link.Label(a.body)), "", 1)
		}
	}
	if len(heading.Attributes()) > 0 {
		end := heading.Pos()
		if lines := heading.Lines(); lines.Len() > 0 {
			end = lines.At(lines.Len() - 1).Stop
		}
		braces, _, _ := bytes.Cut(a.body[end:], []byte("\n"))
		text += " " + string(braces)
	}
	return text
}

// githubIDs returns the id that GitHub gives each heading.
func (a *Article) githubIDs(headings []*ast.Heading) (ids []string) {
	uses := map[string]int{}
	for _, heading := range headings {
		id := githubSlug(a.githubText(heading))
		if uses[id]++; uses[id] > 1 {
			id += "-" + strconv.Itoa(uses[id]-1)
		}
		ids = append(ids, id)
	}
	return ids
}

func (a *Article) isTitle(first *ast.Heading, text string) bool {
	return first.Level == 1 && (a.Title == "" || a.Title == text)
}

// takeTitle removes an opening heading that is the title, which the page shows itself.
func (a *Article) takeTitle() *ast.Heading {
	first := a.document.FirstChild()
	for first != nil && first.Kind() == ast.KindHTMLBlock && a.typedHTML(first) == "" {
		first = first.NextSibling()
	}
	heading, ok := first.(*ast.Heading)
	if !ok || !a.isTitle(heading, a.plainText(heading)) {
		return nil
	}
	a.Title = a.plainText(heading)
	a.document.RemoveChild(a.document, heading)
	return heading
}

// ownID returns the name in a heading's {#name}, and removes all its attributes.
func (a *Article) ownID(heading *ast.Heading) (id string) {
	for _, attribute := range heading.Attributes() {
		if value, ok := attribute.Value.([]byte); ok && string(attribute.Name) == "id" {
			id = norm.NFC.String(string(value))
		} else {
			a.remarks.add(a.place(heading.Pos()), string(attribute.Name),
				`in the braces after a heading is left out, as only {#name} is read; to show the braces, write \{`)
		}
	}
	heading.RemoveAttributes()
	return id
}

// githubText returns what GitHub shows of a heading.
func (a *Article) githubText(heading *ast.Heading) string {
	var shown strings.Builder
	for _, node := range nodes[ast.Node](heading) {
		switch node := node.(type) {
		case *ast.Text:
			shown.Write(node.Value(a.body))
		case *ast.String:
			shown.Write(node.Value)
		case *ast.AutoLink:
			shown.Write(node.Label(a.body))
		}
	}
	return strings.TrimSpace(html.UnescapeString(shown.String()))
}

// githubSlug is also Hugo's and Jekyll's: each space becomes a hyphen, and other punctuation goes.
func githubSlug(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(text))
}

// claim reserves an id, and reports whether it was free.
func (a *Article) claim(id string) bool {
	if id == "" || a.claimed[id] || slices.Contains(pageIDs, id) {
		return false
	}
	a.claimed[id], a.Anchors = true, append(a.Anchors, id)
	return true
}

// anchor returns a place to link to, unless its id is taken.
func (a *Article) anchor(id string) string {
	if !a.claim(id) {
		return ""
	}
	return anchorHTML(id)
}

func anchorHTML(id string) string { return `<span id="` + html.EscapeString(id) + `"></span>` }

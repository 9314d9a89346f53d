package article

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"
)

// pageIDs are taken by the frame around every article.
var pageIDs = []string{"main", "menu", "theme"}

// A releasedAnchor is the id that release 1 gave a heading.
type releasedAnchor struct {
	id          string
	fromComment bool // it spells out a comment in the heading
}

// releasedAnchors returns them by line. People's links hold these ids, so the rule is fixed.
func (a *Article) releasedAnchors(document ast.Node) map[int]releasedAnchor {
	anchors, uses := map[int]releasedAnchor{}, map[string]int{}
	for _, heading := range nodes[*ast.Heading](document) {
		var typed strings.Builder
		for _, node := range nodes[ast.Node](heading) {
			switch node := node.(type) {
			case *ast.Text:
				typed.Write(util.UnescapePunctuations(node.Value(a.body)))
			case *ast.String:
				typed.Write(node.Value)
			case *ast.RawHTML:
				typed.Write(node.Segments.Value(a.body))
			}
		}
		title := html.UnescapeString(typed.String())
		if heading == document.FirstChild() && a.isTitle(heading, title) {
			continue
		}
		id := cmp.Or(slug(title), "section")
		if uses[id]++; uses[id] > 1 || slices.Contains(pageIDs, id) {
			id += "_" + strconv.Itoa(uses[id])
		}
		commented := slices.ContainsFunc(nodes[*ast.Text](heading), func(t *ast.Text) bool {
			return t.Parent().Kind() != ast.KindCodeSpan && commentStart.Match(t.Value(a.body))
		}) || slices.ContainsFunc(nodes[*ast.RawHTML](heading), func(raw *ast.RawHTML) bool { return a.typedHTML(raw) == "" })
		anchors[a.place(heading.Pos()).Line] = releasedAnchor{id, commented}
	}
	return anchors
}

func (a *Article) isTitle(first *ast.Heading, text string) bool {
	return first.Level == 1 && (a.Title == "" || a.Title == text)
}

// nameHeadings gives each heading up to three ids: that of release 1, its own
// {#name}, and GitHub's. Where two headings want one id, that is the precedence.
func (a *Article) nameHeadings(released map[int]releasedAnchor) {
	headings := nodes[*ast.Heading](a.document)
	ids, dormant := make([][]string, len(headings)), make([]string, len(headings))
	a.claimed, a.dormant = map[string]bool{}, map[string]*ast.String{}
	for i, heading := range headings {
		if old := released[a.place(heading.Pos()).Line]; !a.claim(old.id) {
			continue
		} else if old.fromComment {
			dormant[i] = old.id
		} else {
			ids[i] = []string{old.id}
		}
	}
	for i, heading := range headings {
		if id := a.ownID(heading); a.claim(id) {
			ids[i] = slices.Insert(ids[i], 0, id)
		} else if id != "" && !slices.Contains(ids[i], id) {
			a.remarks.add(a.place(heading.Pos()), "{#"+id+"}", "is ignored, as something else on the page has that name; choose another")
		}
	}
	title, uses := a.takeTitle(), map[string]int{}
	for i, heading := range headings {
		id := githubSlug(a.githubText(heading))
		if uses[id]++; uses[id] > 1 {
			id += "-" + strconv.Itoa(uses[id]-1)
		}
		if a.claim(id) {
			ids[i] = append(ids[i], id)
		}
		if heading.Level = max(heading.Level, 2); heading != title && len(ids[i]) > 0 {
			heading.SetAttributeString("id", []byte(ids[i][0]))
			ids[i] = ids[i][1:]
		}
		var parent ast.Node = heading
		if heading == title {
			parent = a.document
		}
		prepend := func(node ast.Node) { parent.InsertBefore(parent, parent.FirstChild(), node) }
		for _, id := range ids[i] {
			prepend(markup(anchorHTML(id)))
		}
		if dormant[i] != "" {
			a.dormant[dormant[i]] = markup("")
			prepend(a.dormant[dormant[i]])
		}
	}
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
			a.remarks.add(a.place(heading.Pos()), string(attribute.Name), `in the braces after a heading is left out, as only {#name} is read; to show the braces, write \{`)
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

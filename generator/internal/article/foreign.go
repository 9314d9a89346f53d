package article

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	footnotes "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// What other programs would act on is shown here as it was typed, with a note.

const (
	shortcodeAdvice = "is a Hugo shortcode, and is shown as typed; write it in Markdown"
	liquidAdvice    = "is a Liquid tag or an unknown figure, and is shown as typed; write it in Markdown"
)

// foreignSyntax is in order of precedence: text gets the first advice that fits.
var foreignSyntax = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`\{\{[<%][^{}\n]*\}*`), shortcodeAdvice},
	{regexp.MustCompile(`\{%[^{}\n]*\}?|\{\{[^{}\n]*\}\}`), liquidAdvice},
	{regexp.MustCompile(`\{(?::|#\w|\.[a-zA-Z])[^{}\n]*\}|\*\[[^\[\]\n]+\]:`), "is a kramdown attribute, " +
		"and is shown as typed; remove it, or name a heading with {#name} at the end of its line"},
	{regexp.MustCompile(`!\[\[[^\[\]\n]+\]\]`),
		"is an Obsidian embed, and is shown as typed; write a picture as ![text](<file name.png>)"},
	{regexp.MustCompile(`\[\[[^\[\]\n]+\]\]`), "is a wiki link, and is shown as typed; write [text](<file name.md>)"},
	{regexp.MustCompile(`\[![\w-]+\]`), "starts a callout, and is shown as typed in a plain quote; use a word in bold"},
	{regexp.MustCompile(`(?m)(?:^#{1,6}|^[-+*]|^\d+\.)\x{a0}`),
		"ends in a no-break space, so it starts no heading or list; type a plain space"},
	{regexp.MustCompile(`(?m)^:::.*`), "starts or ends a container, and is shown as typed; use a quote"},
	{regexp.MustCompile(`\$\$[^$]*\$\$|\$[^$\s]*\\[a-zA-Z][^$\n]*\$`),
		"is TeX, and is not typeset; write it as text or code"},
	{regexp.MustCompile(`==[^=\s](?:[^=\n]*[^=\s])?==`), "is a highlight, and is shown as typed; use bold"},
	{regexp.MustCompile(`\[\^[^\[\]\s]+\]`),
		"is a footnote with no text, and is shown as typed; add a line that starts with it and a colon"},
	{regexp.MustCompile(`!?\[[^\[\]\n]*\]\([^(){}\n]*\)`),
		"is not read as a link or a picture, and is shown as typed; put an address with spaces between < and >"},
	{regexp.MustCompile(`\[[^\[\]\n]*[^\[\]\n\d][^\[\]\n]+\]\[[^\[\]\n]*\]`),
		"is shown as typed; if it is a reference link, add a line such as [name]: https://example.org"},
}

func (a *Article) remarkOnForeignSyntax() {
	shown := make([]bool, len(a.body))
	for _, node := range nodes[*ast.Text](a.document) {
		if node.Parent().Kind() != ast.KindCodeSpan {
			mark(shown, node.Segment)
		}
	}
	for _, syntax := range foreignSyntax {
		for _, match := range syntax.pattern.FindAllIndex(a.body, -1) {
			if start, end := match[0], match[1]; shown[start] && (start == 0 || a.body[start-1] != '\\') {
				a.remarks.add(a.place(start), string(a.body[start:end]), syntax.advice)
				clear(shown[start:end])
			}
		}
	}
}

// htmlAnchor finds the name in a tag such as <a name="top">.
var htmlAnchor = regexp.MustCompile(`(?i)<(?:a\s(?:[^<>]*\s)?name|\w+\s(?:[^<>]*\s)?id)=["']?([^\s"'<>]+)`)

// showHTMLAsText shows raw HTML as it was typed, where goldmark would drop it
// without a word. Links to the anchors in it still lead there.
func (a *Article) showHTMLAsText() {
	for _, node := range nodes[ast.Node](a.document) {
		if node.Kind() != ast.KindRawHTML && node.Kind() != ast.KindHTMLBlock {
			continue
		}
		typed := a.typedHTML(node)
		shown := html.EscapeString(typed)
		if typed != "" {
			a.remarks.add(a.place(node.Pos()), typed,
				"is HTML, and is shown as typed; write it in Markdown, or as `code`")
			var anchors strings.Builder
			for _, match := range htmlAnchor.FindAllStringSubmatch(typed, -1) {
				anchors.WriteString(a.anchor(match[1]))
			}
			if shown = anchors.String() + shown; node.Type() == ast.TypeBlock {
				shown = "<p>" + shown + "</p>\n"
			}
		}
		replace(node, markup(shown))
	}
}

// htmlComment matches the empty comments, and any that the first reading took for code.
var htmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)

// typedHTML returns a node of raw HTML, without its comments.
func (a *Article) typedHTML(node ast.Node) string {
	var typed string
	switch node := node.(type) {
	case *ast.RawHTML:
		typed = string(node.Segments.Value(a.body))
	case *ast.HTMLBlock:
		if typed = string(node.Lines().Value(a.body)); node.HasClosure() {
			typed += string(node.ClosureLine.Value(a.body))
		}
	}
	return strings.TrimSpace(htmlComment.ReplaceAllString(typed, ""))
}

// unusedFootnotes remarks on the footnotes that goldmark is about to drop.
type unusedFootnotes struct{}

func (unusedFootnotes) Transform(document *ast.Document, _ text.Reader, context parser.Context) {
	r := readingOf(context)
	for _, footnote := range nodes[*footnotes.Footnote](document) {
		if footnote.Index < 0 {
			r.remarks.add(r.place(footnote.Pos()), "[^"+string(footnote.Ref)+"]",
				"is a footnote that nothing refers to, and is left out; put its mark in the text")
		}
	}
}

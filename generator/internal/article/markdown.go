package article

import (
	"errors"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// bareURL replaces goldmark's pattern, which ends a link at its first accent.
var bareURL = regexp.MustCompile(`^https?://[\pL\pN](?:[\pL\pN\pM@:%._+~#$!?&/=();,'-]*[\pL\pN\pM_/=)#+-])?`)

var markdown = goldmark.New(
	goldmark.WithExtensions(
		extension.NewLinkify(extension.WithLinkifyURLRegexp(bareURL)),
		quotesTypographer,
		// Alignment by attribute, since the site's policy forbids inline styles.
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Footnote,
		limits{},
	),
	goldmark.WithParserOptions(
		parser.WithHeadingAttribute(),
		parser.WithInlineParsers(
			util.Prioritized(taskParser{extension.NewTaskCheckBoxParser()}, 0),
			util.Prioritized(figureParser{}, 1),
			util.Prioritized(unspacedMarks{parser.NewEmphasisParser()}, beforeEmphasis),
			util.Prioritized(unspacedMarks{twoTildesParser{extension.NewStrikethroughParser()}}, beforeEmphasis),
		),
		parser.WithASTTransformers(util.Prioritized(unusedFootnotes{}, 0), util.Prioritized(unspacedLines{}, 1)),
	),
	goldmark.WithRendererOptions(
		renderer.WithNodeRenderers(util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 0)),
	),
)

// beforeEmphasis is a priority. The lowest comes first, and goldmark's own parser of emphasis has 500.
const beforeEmphasis = 499

// parsed is what an article knows of its body, besides the tree.
type parsed struct {
	remarks remarks
	claimed map[string]bool // the ids in use
}

// A reading is one pass of the parser over an article, and what it found.
type reading struct {
	*Article
	spent
	document ast.Node
	problems []error
	remarks  remarks
}

var readingKey = parser.NewContextKey()

func readingOf(context parser.Context) *reading { return context.Get(readingKey).(*reading) }

// read parses the body. Its error is that of a limit; lesser ones are kept in the reading.
func (a *Article) read() (r *reading, err error) {
	r = &reading{Article: a}
	defer stopAtLimit(&err)
	context := parser.NewContext()
	context.Set(readingKey, r)
	r.document = markdown.Parser().Parse(text.NewReader(a.body), parser.WithContext(context))
	r.limitHeadingsAndLinks()
	return r, nil
}

// parse reads the body. One with comments is read twice, as only a tree tells them from code.
func (a *Article) parse(body string) error {
	a.body = []byte(body)
	for i, c := range a.body {
		if c == '\n' {
			a.newlines = append(a.newlines, i)
		}
	}
	r, err := a.read()
	if err == nil && commentStart.Match(a.body) {
		a.dropComments(r.document)
		r, err = a.read()
	}
	if err != nil {
		return err
	}
	a.document, a.remarks = r.document, append(a.remarks, r.remarks...)
	a.remarkOnForeignSyntax()
	a.nameHeadings()
	a.markWideTables()
	a.showHTMLAsText()
	return errors.Join(r.problems[:min(len(r.problems), maxProblems)]...)
}

// nodes collects the nodes of one type, so that the caller may change the tree.
func nodes[T ast.Node](root ast.Node) (found []T) {
	ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if match, ok := node.(T); ok && entering {
			found = append(found, match)
		}
		return ast.WalkContinue, nil
	})
	return found
}

// markup returns a node that is written out as it is.
func markup(html string) *ast.String {
	node := ast.NewString([]byte(html))
	node.SetCode(true)
	return node
}

func replace(old, with ast.Node) { old.Parent().ReplaceChild(old.Parent(), old, with) }

// plainText returns what a reader sees of a node.
func (a *Article) plainText(root ast.Node) string {
	var plain strings.Builder
	for _, node := range nodes[ast.Node](root) {
		switch node := node.(type) {
		case *ast.Text:
			plain.Write(util.UnescapePunctuations(node.Value(a.body)))
		case *ast.String:
			plain.Write(node.Value)
		case *ast.AutoLink:
			plain.Write(node.Label(a.body))
		case *ast.RawHTML:
			plain.WriteString(a.typedHTML(node))
		}
	}
	return strings.TrimSpace(html.UnescapeString(plain.String()))
}

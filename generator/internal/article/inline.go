package article

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// quotesTypographer curls quotes and joins three dots. It leaves hyphens and angle brackets as
// they were typed, since they are as likely to be an option or an arrow: --ahead, -->, <<.
var quotesTypographer = extension.NewTypographer(extension.WithTypographicSubstitutions(
	map[extension.TypographicPunctuation]string{
		extension.EnDash:          "--",
		extension.EmDash:          "---",
		extension.LeftAngleQuote:  "&lt;&lt;",
		extension.RightAngleQuote: "&gt;&gt;",
	},
))

// twoTildesParser strikes out only between pairs of tildes, since one alone is a range or "about": 2~3, ~5.
type twoTildesParser struct{ parser.InlineParser }

func (p twoTildesParser) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	if line, _ := block.PeekLine(); !bytes.HasPrefix(line, []byte("~~")) {
		return nil
	}
	return p.InlineParser.Parse(parent, block, context)
}

// taskParser reads the box of a task. Goldmark's alone would take the link in
// "- [x](x.md)" for one, and would give screen readers no label.
type taskParser struct{ parser.InlineParser }

func (p taskParser) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if len(line) < len("[x] ") || !util.IsSpace(line[3]) || p.InlineParser.Parse(parent, block, context) == nil {
		return nil
	}
	if util.IsSpace(line[1]) {
		return markup(`<input type="checkbox" disabled aria-label="Not done">`)
	}
	return markup(`<input type="checkbox" disabled checked aria-label="Done">`)
}

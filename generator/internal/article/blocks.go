package article

import (
	"context"
	"errors"
	"strings"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark/ast"

	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// maxBlocks bounds the work of one article, as a block may run a search.
const maxBlocks = 500

// drawBlock checks a fenced block of YAML and returns its HTML, or nil if the
// block is ordinary code.
func drawBlock(kind string, read func() (source.Value, error), page templates.Page) (templ.Component, error) {
	switch kind {
	case "chart", "position", "replay", "exercise":
	default:
		return nil, nil
	}
	block, err := read()
	switch {
	case err != nil:
		return nil, err
	case kind == "chart":
		return chartBlock(block)
	case block.Has("game"):
		return linesBlock(kind, block)
	}
	return patienceBlock(kind, block, page)
}

// drawBlocks replaces the article's diagrams and charts with their HTML.
func (a *Article) drawBlocks(page templates.Page) error {
	var problems []error
	for i, fence := range nodes[*ast.FencedCodeBlock](a.document) {
		place := a.place(fence.Pos())
		if i == maxBlocks {
			return place.Errorf("the article has more than the limit of %d fenced blocks; split it", maxBlocks)
		}
		read := func() (source.Value, error) {
			return source.ParseYAML(string(fence.Lines().Value(a.body)), place, a.notes)
		}
		drawing, err := drawBlock(strings.ToLower(string(fence.Language(a.body))), read, page)
		if drawing != nil && err == nil {
			var html strings.Builder
			err = drawing.Render(context.Background(), &html)
			raw := ast.NewString([]byte(html.String()))
			raw.SetCode(true) // written out as it is
			fence.Parent().ReplaceChild(fence.Parent(), fence, raw)
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// A field is a key of a block that can be checked only once the others are known.
type field struct {
	source.Value
	text string
}

func (f *field) read(v source.Value) error {
	f.Value = v
	return source.Text(&f.text)(v)
}

func (f *field) given() bool { return f.text != "" }

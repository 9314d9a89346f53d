package article

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark/ast"

	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// maxBlocks bounds the work of one article, as a block may run a search.
const maxBlocks = 500

var blockKinds = []string{"chart", "position", "replay", "exercise"}

// drawBlock checks a fenced block of YAML and returns its HTML, or nil if the
// block is ordinary code.
func drawBlock(kind string, read func() (source.Value, error), page templates.Page) (templ.Component, error) {
	if !slices.Contains(blockKinds, kind) {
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

// A drawing is a block that has passed its checks. To render it may take a proof.
type drawing struct {
	templ.Component
	into *ast.String
}

// checkBlocks checks the article's diagrams and charts, and makes room for their HTML.
func (a *Article) checkBlocks(ctx context.Context, page templates.Page) (drawings []drawing, err error) {
	var problems []error
	fences := nodes[*ast.FencedCodeBlock](a.document)
	if len(fences) > maxBlocks {
		return nil, a.place(fences[maxBlocks].Pos()).Errorf("the article has more than the limit of %d fenced blocks; split it", maxBlocks)
	}
	for _, fence := range fences {
		if ctx.Err() != nil {
			break
		}
		read := func() (source.Value, error) {
			return source.ParseYAML(string(fence.Lines().Value(a.body)), a.place(fence.Pos()), a.notes)
		}
		component, err := drawBlock(strings.ToLower(string(fence.Language(a.body))), read, page)
		switch {
		case err != nil:
			problems = append(problems, err)
		case component == nil:
			a.remarkOnCode(fence)
		default:
			into := markup("")
			replace(fence, into)
			drawings = append(drawings, drawing{component, into})
		}
	}
	return drawings, errors.Join(problems...)
}

// blockKey tells a misnamed block from code in a language of a similar name.
var blockKey = regexp.MustCompile(`(?m)^(?:game|seed|grid|card|deck|bars):`)

// remarkOnCode notes a block of code that was likely meant as something else.
func (a *Article) remarkOnCode(fence *ast.FencedCodeBlock) {
	place, lines := a.place(fence.Pos()), fence.Lines()
	if lines.Len() == 0 {
		return
	}
	if language := string(fence.Language(a.body)); language != "" && blockKey.Match(lines.Value(a.body)) {
		if advice := source.Suggest(language, blockKinds); strings.HasPrefix(advice, "did you mean") {
			a.remarks.add(place, language, "is no kind of block, so all in it is shown as code; "+advice)
		}
	}
	after := bytes.TrimLeft(a.body[lines.At(lines.Len()-1).Stop:], " \t>")
	if !bytes.HasPrefix(after, []byte("```")) && !bytes.HasPrefix(after, []byte("~~~")) {
		a.remarks.add(place, "", "a fenced block is never closed, so what follows is shown as code; end it with a line of ```")
	}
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

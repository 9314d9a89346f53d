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

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/templates"
)

// maxBlocks bounds the work of one article, as a block may run a search.
const maxBlocks = 500

// fencesOf returns the names of all the blocks that are not ordinary code.
func fencesOf(kinds kind.List) []string {
	names := []string{"chart"}
	for _, k := range kinds {
		names = append(names, k.Fences...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// drawBlock checks a fenced block of YAML, and returns its HTML.
func (a *Article) drawBlock(
	name string, fence *ast.FencedCodeBlock, kinds kind.List, page templates.Page,
) (templ.Component, error) {
	block, err := source.ParseYAML(string(fence.Lines().Value(a.body)), a.place(fence.Pos()), a.notes)
	if err != nil {
		return nil, err
	}
	k := kinds.OfBlock(name, block)
	if k == nil {
		return chartBlock(a.words, block)
	}
	if !slices.Contains(a.Kinds, k) {
		a.Kinds = append(a.Kinds, k)
	}
	return k.Draw(name, block, page)
}

// A drawing is a block that has passed its checks. To render it may take a proof.
type drawing struct {
	templ.Component
	into *ast.String
}

// checkBlocks checks the article's diagrams and charts, and makes room for their HTML.
func (a *Article) checkBlocks(
	ctx context.Context, kinds kind.List, page templates.Page,
) (drawings []drawing, err error) {
	var problems []error
	fences, names := nodes[*ast.FencedCodeBlock](a.document), fencesOf(kinds)
	if len(fences) > maxBlocks {
		return nil, a.place(fences[maxBlocks].Pos()).Errorf(
			"the article has more than the limit of %d fenced blocks; split it", maxBlocks)
	}
	for _, fence := range fences {
		if ctx.Err() != nil {
			break
		}
		name := strings.ToLower(string(fence.Language(a.body)))
		if !slices.Contains(names, name) {
			a.remarkOnCode(fence, names)
		} else if component, err := a.drawBlock(name, fence, kinds, page); err != nil {
			problems = append(problems, err)
		} else {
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
func (a *Article) remarkOnCode(fence *ast.FencedCodeBlock, names []string) {
	place, lines := a.place(fence.Pos()), fence.Lines()
	if lines.Len() == 0 {
		return
	}
	if language := string(fence.Language(a.body)); language != "" && blockKey.Match(lines.Value(a.body)) {
		if advice := source.Suggest(language, names); strings.HasPrefix(advice, "did you mean") {
			a.remarks.add(place, language, "is no kind of block, so all in it is shown as code; "+advice)
		}
	}
	after := bytes.TrimLeft(a.body[lines.At(lines.Len()-1).Stop:], " \t>")
	if !bytes.HasPrefix(after, []byte("```")) && !bytes.HasPrefix(after, []byte("~~~")) {
		a.remarks.add(place, "",
			"a fenced block is never closed, so what follows is shown as code; end it with a line of ```")
	}
}

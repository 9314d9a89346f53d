package article

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	"threebythree/templates/words"
)

var leadingFigure = regexp.MustCompile("^" + figures.Pattern.String())

// findShare finds a figure that a bar can show.
func findShare(name string) (figures.Figure, error) {
	figure, err := figures.Find(name)
	if figure.Text != "" {
		err = fmt.Errorf("%s is not a percentage, so a chart cannot show it; use a table", name)
	}
	return figure, err
}

// figureParser fills in the figures of running text, but not those in code.
type figureParser struct{}

func (figureParser) Trigger() []byte { return []byte{'{'} }

func (figureParser) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	line, segment := block.PeekLine()
	const longest = 120
	if !bytes.HasPrefix(line, []byte("{{")) {
		return nil
	}
	match := leadingFigure.FindIndex(line[:min(len(line), longest)])
	if match == nil {
		return nil
	}
	filled, err := figures.Fill(readingOf(context).words, string(line[:match[1]]))
	if err != nil {
		r := readingOf(context)
		r.problems = append(r.problems, r.place(segment.Start).Errorf("%w", err))
		r.limit(len(r.problems), maxBadFigures, segment.Start,
			"the article has more than %d figures that do not exist; put them in a code block")
	}
	block.Advance(match[1])
	return ast.NewString([]byte(filled))
}

// chartBlock draws stored figures as bars.
func chartBlock(w *words.Catalogue, block source.Value) (templ.Component, error) {
	var (
		caption string
		bars    []templates.Bar
	)
	readBar := func(item source.Value) error {
		var (
			label  string
			figure figures.Figure
		)
		if err := item.Fields(map[string]source.Reader{"label": figures.Text(w, &label),
			"figure": source.Parsed(&figure, findShare)}); err != nil {
			return err
		}
		if strings.TrimSpace(label) == "" || !item.Has("figure") {
			return item.Errorf("a bar needs both a label and a figure")
		}
		bars = append(bars, figure.Bar(w, label))
		return nil
	}
	if err := block.Fields(map[string]source.Reader{"caption": figures.Text(w, &caption),
		"bars": source.Each(readBar)}); err != nil {
		return nil, err
	}
	if len(bars) == 0 {
		return nil, block.Errorf("the chart has no bars; list them under \"bars:\"")
	}
	return templates.Chart(caption, bars), nil
}

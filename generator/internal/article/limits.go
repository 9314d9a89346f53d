package article

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Goldmark takes quadratic time or memory over each of these, so each has a
// limit that no article written for people comes near.
const (
	maxDepth          = 50      // lists and quotes within each other
	maxCells          = 100_000 // in all tables, with those that fill out short rows
	maxDefinitions    = 2_000   // of footnotes and reference links
	maxParagraphMarks = 2_000
	maxMarks          = 50_000
	maxParagraphLines = 10_000 // of a table too
	maxEscapedPipes   = 5_000
	maxHeadings       = 5_000
	maxHeadingBraces  = 100
	maxBadFigures     = 200     // each takes a search for its nearest name
	maxLinkBytes      = 2 << 20 // a reference link repeats its address at each use

	// marks may each send the parser searching for a partner.
	marks = "*_~`[]<("
)

// spent is how much of each limit a reading has used.
type spent struct {
	cells, escapedPipes, definitions, marks int
	paragraph                               ast.Node
	paragraphMarks                          int
}

// pastLimit unwinds the parser, which has no other way to stop.
type pastLimit struct{ error }

func (r *reading) limit(used, most, offset int, format string) {
	if used > most {
		panic(pastLimit{r.place(offset).Errorf(format, most)})
	}
}

func stopAtLimit(err *error) {
	switch cause := recover().(type) {
	case nil:
	case pastLimit:
		*err = cause.error
	default:
		panic(cause)
	}
}

// limits adds parsers that run before all others, and only count.
type limits struct{}

func (limits) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(
		parser.WithBlockParsers(util.Prioritized(blockCounter{parser.NewBlockquoteParser()}, -1)),
		parser.WithParagraphTransformers(util.Prioritized(cellCounter{}, -1)),
		parser.WithInlineParsers(util.Prioritized(markCounter{}, -1)),
	)
}

// definitionStart matches a label and its colon, or a label that goes on in the next line.
var definitionStart = regexp.MustCompile(`^[ \t]*\[(?:[^\]\\]|\\.)*(?:\]:|$)`)

// blockCounter opens no block, so the parser within it only completes the interface.
type blockCounter struct{ parser.BlockParser }

func (blockCounter) Trigger() []byte { return []byte(">-+*0123456789[#=") }

func (blockCounter) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	r := readingOf(context)
	line, segment := reader.PeekLine()
	depth := 0
	for ; parent.Parent() != nil; parent = parent.Parent() {
		if parent.Kind() != ast.KindList { // its item is the level
			depth++
		}
	}
	r.limit(depth, maxDepth, segment.Start, "lists and quotes are nested deeper than the limit of %d; flatten them")
	if definitionStart.Match(line) {
		r.definitions++
		r.limit(r.definitions, maxDefinitions, segment.Start,
			"the article defines more than the limit of %d footnotes and reference links; split it")
	}
	if headingStart.Match(line) {
		r.limitBraces(segment)
	} else if above, ok := context.LastOpenedBlock().Node.(*ast.Paragraph); ok && headingUnderline.Match(line) {
		r.limitBraces(above.Lines().At(above.Lines().Len() - 1))
	}
	return nil, parser.NoChildren
}

var (
	headingStart     = regexp.MustCompile(`^[ \t]*#{1,6}\s`)
	headingUnderline = regexp.MustCompile(`^[ \t]*(=+|-+)\s*$`)
)

// limitBraces checks the last line of a heading before the parser looks for a {#name} in it.
func (r *reading) limitBraces(line text.Segment) {
	braces := bytes.Count(line.Value(r.body), []byte("{"))
	r.limit(braces, maxHeadingBraces, line.Start, "the heading has more than the limit of %d braces; shorten it")
}

// tableRule matches the line under a table's header.
var tableRule = regexp.MustCompile(`^[\s|:]*-[\s|:-]*$`)

type cellCounter struct{}

func (cellCounter) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	r, lines, columns := readingOf(context), paragraph.Lines(), 0
	r.escapedPipes += bytes.Count(lines.Value(r.body), []byte(`\|`))
	r.limit(r.escapedPipes, maxEscapedPipes, paragraph.Pos(),
		`the article has more than the limit of %d of \|; split it`)
	r.limit(lines.Len(), maxParagraphLines, paragraph.Pos(),
		"the paragraph or table has more than the limit of %d lines; split it")
	for i := 1; i < lines.Len(); i++ {
		segment := lines.At(i)
		line := bytes.TrimSpace(segment.Value(r.body))
		escapedPipes := bytes.Count(line, []byte(`\|`))
		cells := 1 + bytes.Count(bytes.Trim(line, "|"), []byte("|")) - escapedPipes
		if tableRule.Match(line) {
			columns = max(columns, cells)
		} else if columns > 0 && cells > columns {
			r.remarks.add(r.place(segment.Start), "",
				`a row has more cells than the table's header, and the last are left out; write a | in a cell as \|`)
		}
		r.cells += columns
		r.limit(r.cells, maxCells, lines.At(0).Start,
			"the article's tables have more than the limit of %d cells; split it, or link to a file of the data")
	}
}

type markCounter struct{}

func (markCounter) Trigger() []byte { return []byte(marks) }

func (markCounter) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	r := readingOf(context)
	if parent != r.paragraph {
		r.paragraph, r.paragraphMarks = parent, 0
	}
	r.marks++
	r.paragraphMarks++
	_, at := block.Position()
	r.limit(r.paragraphMarks, maxParagraphMarks, at.Start,
		"the paragraph has more than the limit of %d marks such as * and [; split it, or put it in a code block")
	r.limit(r.marks, maxMarks, at.Start, "the article has more than the limit of %d marks such as * and [; split it")
	return nil
}

// limitHeadingsAndLinks checks what is cheap to parse, but not to use.
func (r *reading) limitHeadingsAndLinks() {
	headings, linkBytes := 0, 0
	for _, node := range nodes[ast.Node](r.document) {
		switch node := node.(type) {
		case *ast.Heading:
			headings++
			r.limit(headings, maxHeadings, node.Pos(), "the article has more than the limit of %d headings; split it")
		case *ast.Link:
			linkBytes += len(node.Destination) + len(node.Title)
		case *ast.Image:
			linkBytes += len(node.Destination) + len(node.Title)
		}
		r.limit(linkBytes, maxLinkBytes, node.Pos(),
			"the article's links add up to more than the limit of %d bytes; shorten them")
	}
}

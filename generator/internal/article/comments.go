package article

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// emptyComment stands in for a comment that ends its line, so that it still parts
// the blocks around it.
const emptyComment = "<!---->"

var (
	commentStart     = regexp.MustCompile(`<!--|%%|\{%-?\s*comment\s*-?%\}`)
	htmlCommentEnd   = regexp.MustCompile(`--!?>`)
	percentsEnd      = regexp.MustCompile(`%%`)
	liquidCommentEnd = regexp.MustCompile(`\{%-?\s*endcomment\s*-?%\}`)
	blankLine        = regexp.MustCompile(`\n\s*\n`)
)

// dropComments cuts the comments of HTML, Obsidian and Liquid out of the body. It
// works on the text, since a comment may span any blocks.
func (a *Article) dropComments(document ast.Node) {
	var (
		body     []byte
		newlines []int
		done     int
	)
	// keep copies the body up to an offset, and skips on to another. The line ends
	// that it skips are still listed, so that line numbers hold.
	keep := func(until, skipTo int) {
		shift := len(body) - done
		body = append(body, a.body[done:until]...)
		for _, end := range a.newlines[len(newlines):] {
			if end >= skipTo {
				break
			}
			newlines = append(newlines, min(end+shift, len(body)-1))
		}
		done = skipTo
	}
	for _, comment := range a.findComments(document) {
		keep(comment.Start, comment.Stop)
		rest := bytes.TrimLeft(a.body[done:], " \t")
		if len(rest) == 0 || rest[0] == '\n' {
			body = append(body, emptyComment...)
		} else if len(body) == 0 || util.IsSpace(body[len(body)-1]) {
			done = len(a.body) - len(rest) // or the spaces could add up to a code block's indent
		}
	}
	keep(len(a.body), len(a.body))
	a.body, a.newlines = body, newlines
}

func (a *Article) findComments(document ast.Node) (comments []text.Segment) {
	inCode, opensBlock := a.codeBytes(document), map[int]bool{}
	for _, block := range nodes[*ast.HTMLBlock](document) {
		line := block.Lines().At(0)
		opensBlock[line.TrimLeftSpace(a.body).Start] = true
	}
	done, endless := 0, map[*regexp.Regexp]bool{}
	for _, match := range commentStart.FindAllIndex(a.body, -1) {
		start, inside := match[0], match[1]
		if start < done || inCode[start] || start > 0 && a.body[start-1] == '\\' {
			continue
		}
		ending, closer := liquidCommentEnd, "{% endcomment %}"
		switch a.body[start] {
		case '<':
			ending, closer, inside = htmlCommentEnd, "-->", start+len("<!") // <!--> is whole
		case '%':
			if ending, closer = percentsEnd, "%%"; start > 0 && !util.IsSpace(a.body[start-1]) {
				continue // as in 100%%
			}
		}
		var end []int
		if !endless[ending] {
			end = ending.FindIndex(a.body[inside:])
		}
		place := a.place(start)
		if end == nil {
			endless[ending] = true
			if opensBlock[start] || startsLine(a.body, start) {
				a.remarks.add(place, "", "a comment never ends, so all after it is left out; close it with "+closer)
				return append(comments, text.NewSegment(start, len(a.body)))
			}
			a.remarks.add(place, string(a.body[start:match[1]]),
				"starts a comment that never ends, so it is shown as typed; close it")
			continue
		}
		done = inside + end[1]
		comments = append(comments, text.NewSegment(start, done))
		if ending == percentsEnd {
			a.remarks.add(place, "",
				"text between %% and %% is left out, as a comment is in Obsidian; to show it, write \\%%")
		} else if ending == htmlCommentEnd && !opensBlock[start] && blankLine.Match(a.body[start:done]) {
			a.remarks.add(place, "",
				"a comment runs on past its paragraph, and all up to --> is left out; to show it, write \\<!--")
		}
	}
	return comments
}

func startsLine(body []byte, offset int) bool {
	before := bytes.TrimRight(body[:offset], " \t")
	return len(before) == 0 || before[len(before)-1] == '\n'
}

// codeBytes tells which bytes of the body are code.
func (a *Article) codeBytes(document ast.Node) []bool {
	inCode := make([]bool, len(a.body))
	for _, node := range nodes[ast.Node](document) {
		switch node := node.(type) {
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			for i := range node.Lines().Len() {
				mark(inCode, node.Lines().At(i))
			}
		case *ast.Text:
			if node.Parent().Kind() == ast.KindCodeSpan {
				mark(inCode, node.Segment)
			}
		}
	}
	return inCode
}

func mark(set []bool, segment text.Segment) {
	for i := segment.Start; i < segment.Stop; i++ {
		set[i] = true
	}
}

// inLines returns a copy of the body with the line ends that went with its comments.
func (a *Article) inLines(body []byte) string {
	var whole []byte
	start := 0
	for _, end := range a.newlines {
		whole = append(append(whole, bytes.TrimSuffix(body[start:end+1], []byte("\n"))...), '\n')
		start = end + 1
	}
	return string(append(whole, body[start:]...))
}

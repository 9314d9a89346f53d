package article

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Markdown expects spaces between words. Chinese and Japanese have none, and Korean has none before a particle.

// isUnspaced reports whether a character is a letter or a punctuation mark of Chinese or Japanese.
func isUnspaced(r rune) bool {
	const punctuationFirst, punctuationLast, fullWidthFirst, fullWidthLast = '\u3000', '\u303f', '\uff01', '\uff9f'
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo) || r == 'ー' || r == '・' ||
		punctuationFirst <= r && r <= punctuationLast || fullWidthFirst <= r && r <= fullWidthLast
}

// unspacedMarks lets ** and ~~ open and close between punctuation and a letter of these
// languages, as in **先看，**再放, where Markdown would want a space. A lone * may mark a footnote.
type unspacedMarks struct{ parser.InlineParser }

func (p unspacedMarks) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, _ := block.PeekLine()
	node := p.InlineParser.Parse(parent, block, context)
	marks, ok := node.(*parser.Delimiter)
	if !ok || marks.Char == '_' || marks.Length == 1 || marks.Length == len(line) {
		return node
	}
	after, _ := utf8.DecodeRune(line[marks.Length:])
	needsNoSpace := func(r rune) bool { return isUnspaced(r) || unicode.Is(unicode.Hangul, r) }
	if needsNoSpace(before) || needsNoSpace(after) {
		marks.CanOpen, marks.CanClose = !unicode.IsSpace(after), !unicode.IsSpace(before)
	}
	return node
}

// unspacedLines joins a paragraph's lines with no space where a line ends within Chinese or
// Japanese. Goldmark's own option also joins Korean words, and any word to a link on the next line.
type unspacedLines struct{}

func (unspacedLines) Transform(document *ast.Document, reader text.Reader, _ parser.Context) {
	var (
		last   rune      // the latest character shown
		ending *ast.Text // the end of a line, if no character has come since
	)
	for _, node := range nodes[ast.Node](document) {
		shown := shownBy(node, reader.Source())
		if len(shown) > 0 {
			if first, _ := utf8.DecodeRune(shown); ending != nil && joinWithoutSpace(last, first) {
				ending.SetSoftLineBreak(false)
			}
			last, _ = utf8.DecodeLastRune(shown)
			ending = nil
		}
		if line, ok := node.(*ast.Text); ok && line.SoftLineBreak() {
			ending = line
		}
	}
}

func shownBy(node ast.Node, body []byte) []byte {
	switch node := node.(type) {
	case *ast.Text:
		return node.Value(body)
	case *ast.String:
		return node.Value
	case *ast.AutoLink:
		return node.Label(body)
	}
	return nil
}

func joinWithoutSpace(last, first rune) bool {
	const shared = "“”‘’…—·" // with languages that have spaces
	return isUnspaced(last) && (isUnspaced(first) || strings.ContainsRune(shared, first)) ||
		isUnspaced(first) && strings.ContainsRune(shared, last)
}

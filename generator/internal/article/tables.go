package article

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
)

const (
	pageCharacters    = 66 // about as many as fit across an article, on a screen or on A4
	paddingCharacters = 2  // of a cell
)

// markWideTables gives a class to each table that cannot fit the page unless words are broken.
// A style cannot tell, and to let every table break words would break them in tables that fit.
func (a *Article) markWideTables() {
	for _, table := range nodes[*tables.Table](a.document) {
		longest := make([]int, len(table.Alignments))
		for row := table.FirstChild(); row != nil; row = row.NextSibling() {
			for column, cell := 0, row.FirstChild(); cell != nil; column, cell = column+1, cell.NextSibling() {
				longest[column] = max(longest[column], a.longestWord(cell))
			}
		}
		width := 0
		for _, characters := range longest {
			width += characters + paddingCharacters
		}
		if width > pageCharacters {
			table.SetAttributeString("class", []byte("wide"))
		}
	}
}

func (a *Article) longestWord(cell ast.Node) (characters int) {
	mayEndLine := func(r rune) bool { return r == ' ' || r == '-' || isUnspaced(r) || unicode.Is(unicode.Hangul, r) }
	for word := range strings.FieldsFuncSeq(a.plainText(cell), mayEndLine) {
		characters = max(characters, utf8.RuneCountInString(word))
	}
	return characters
}

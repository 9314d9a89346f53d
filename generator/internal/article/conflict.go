package article

import (
	"bytes"

	"github.com/yuin/goldmark/ast"

	"threebythree/generator/internal/source"
)

// noteConflict tells of an unfinished merge in the parsed body. Fenced code may
// show one on purpose.
func (a *Article) noteConflict() {
	prose := bytes.Clone(a.body)
	for _, fence := range nodes[*ast.FencedCodeBlock](a.document) {
		for _, line := range fence.Lines().Sliced(0, fence.Lines().Len()) {
			clear(bytes.TrimSuffix(prose[line.Start:line.Stop], []byte("\n")))
		}
	}
	if err := source.Conflict(a.inLines(prose), source.Place{File: a.File}); err != nil {
		a.notes.Add("%v", err)
	}
}

//go:build !purego

package engine

// HasVectors reports whether the processor and the system allow AVX2 and FMA. It
// asks them itself, so that a program that uses the coach needs no other module.
var HasVectors = allowsVectors()

func allowsVectors() bool

// vectorSum adds up some of the rows.
//
//go:noescape
func vectorSum(into *sums, table *[Rows]Row, rows []uint16)

// vectorLayers adds some of the rows to the deck's sums, clips them into p.Units,
// puts the head's units in p.Inner, and returns their product with its outputs.
//
//go:noescape
func vectorLayers(p *Pass, deck *sums, table *[Rows]Row, rows []uint16, head *Head) int64

//go:build !amd64 || purego

package engine

// HasVectors reports whether the vector code can run.
const HasVectors = false

func vectorSum(*sums, *[Rows]Row, []uint16) { panic("engine: no vector code") }

func vectorLayers(*Pass, *sums, *[Rows]Row, []uint16, *Head) int64 { panic("engine: no vector code") }

package calendar

import (
	"sync"

	"threebythree/generator/internal/kind"
)

// A Memory holds the picks and proofs of a preview, which stores none of them, so
// that each is worked out once. Its zero value is ready, and a nil one holds nothing.
type Memory struct{ puzzles sync.Map }

// recall returns the puzzle that was found for a key before, or else finds it.
// The key must hold all that the puzzle depends on.
func (m *Memory) recall(key any, find func() (kind.Puzzle, error)) (kind.Puzzle, error) {
	if m == nil {
		return find()
	}
	if known, ok := m.puzzles.Load(key); ok {
		return known.(kind.Puzzle), nil
	}
	puzzle, err := find()
	if err == nil {
		m.puzzles.Store(key, puzzle)
	}
	return puzzle, err
}

func (m *Memory) holds(key any) (held bool) {
	if m != nil {
		_, held = m.puzzles.Load(key)
	}
	return held
}

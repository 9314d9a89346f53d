package site

import (
	"context"
	"fmt"
	"sync"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice"
)

const (
	rateToCome = "Working out the win rate…"
	noRate     = "No simulated player knows this game."
)

// winRates has the simulated solvers try puzzles in the background, one at a time and each once.
type winRates struct {
	ended <-chan struct{}
	turn  chan struct{}
	said  sync.Map // by board
}

func newWinRates(ctx context.Context) *winRates {
	return &winRates{ended: ctx.Done(), turn: make(chan struct{}, 1)}
}

// A winRate says how often a puzzle is expected to be won. It never waits for the solvers.
type winRate struct {
	puzzle kind.Puzzle
	rates  *winRates
}

func (w winRate) String() string {
	switch z := w.puzzle.(type) {
	case kind.Tried:
		return sayWinRate(z.Tally())
	case kind.Simulated:
		board := boardOf(w.puzzle)
		said, begun := w.rates.said.LoadOrStore(board, rateToCome)
		if !begun {
			go w.rates.workOut(board, z)
		}
		return said.(string)
	}
	return noRate
}

func (r *winRates) workOut(board string, z kind.Simulated) {
	select {
	case <-r.ended:
		return
	case r.turn <- struct{}{}:
	}
	r.said.Store(board, sayWinRate(practice.Tally(z.Solvers())))
	<-r.turn
}

func sayWinRate(wins, tries int) string {
	return fmt.Sprintf("Expected win rate: %.0f%%", 100*float64(wins)/float64(tries))
}

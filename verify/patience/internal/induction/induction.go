// Package induction values every position of a game with divisor 5 under perfect play.
//
// With divisor 5 only a card's residue, its value mod 5, matters. A position is
// a grid just after a placement and a tally of the residues still face down.
// Its value is the average, over the card that turns up, of the best position
// that clears, slides and one placement can reach. [Solve] works backward from
// the empty deck, one layer of tallies for each deck size, with two layers live.
//
// Three facts keep the layers small. A clear takes three cards that sum to 0,
// so a tally fixes the grid's class: its card count mod 3 and its sum mod 5.
// Grids that a symmetry of the rules maps to each other have one value. And
// multiplying every residue, in grid and deck, by 2, 3 or 4 changes nothing.
//
// Values are fixed-point integers, so the result is the same on every platform
// and for any number of jobs. The package is not part of the WASM module.
package induction

import (
	"context"
	"math"
	"sync"

	"threebythree/verify/internal/cores"
	"threebythree/verify/patience"
)

// MaxCards is the longest deck.
const MaxCards = maxCards

// A Deck counts the face-down cards by residue.
type Deck = [residues]uint8

// A Grid holds 0 on an empty square, and otherwise the card's residue plus 1.
type Grid = [9]uint8

// A Task says which values to find.
type Task struct {
	Variant patience.Variant
	Deck    Deck // the decks are those that can be drawn from this one
	// Pack is all the cards that may be on the grid. If it is empty, they are those of Deck.
	Pack Deck
	// Keep, if above 0, asks for every deck of up to so many cards, at two bytes a
	// value, and no longer ones. Otherwise only Deck itself is kept, in full precision.
	Keep     int
	Jobs     int
	Progress func(done, total int) // may be nil; called from one goroutine at a time
	// Passing, if it is set, is called for each size of deck, while the table holds the values for that size.
	Passing func(t *Table, size int)
}

// A Table holds the values that a Task asked for.
type Table struct {
	grids  *catalog
	layers []*layer
	kept   [][][]uint16 // by size of deck, then like a layer's values
}

// Solve works backward from the empty deck. Its only error is that of the context.
func Solve(ctx context.Context, task Task) (*Table, error) {
	if task.Pack == (Deck{}) {
		task.Pack = task.Deck
	}
	t := &Table{grids: newCatalog(task.Variant, task.Pack, task.Jobs)}
	t.layers = newLayers(task.Deck, t.grids)
	if task.Keep > 0 {
		t.layers = t.layers[:min(task.Keep+1, len(t.layers))]
	}
	advance := counter(t.layers[1:], task.Progress)
	workers := make([]worker, min(max(task.Jobs, 1), maxWorkers))
	t.grids.markWins(t.layers[0].values[0])
	for size, layer := range t.layers {
		kept := make([][]uint16, len(layer.decks))
		cores.Each(len(layer.decks), len(workers), func(w, i int) {
			if size > 0 && ctx.Err() == nil {
				workers[w].evaluate(t.grids, layer.decks[i], t.layers[size-1], layer.values[i])
				advance()
			}
			if task.Keep > 0 {
				kept[i] = shorten(layer.values[i])
			}
		})
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if task.Keep > 0 {
			t.kept = append(t.kept, kept)
		}
		if task.Passing != nil {
			task.Passing(t, size)
		}
	}
	return t, nil
}

// Longest returns the size of the longest deck that has values.
func (t *Table) Longest() int { return len(t.layers) - 1 }

// A Position is a grid just after a placement, and a deck that was kept.
type Position struct {
	Grid Grid
	Deck Deck
}

// Value returns the chance of winning from one position.
func (t *Table) Value(g Grid, d Deck) float64 { return t.Values([]Position{{g, d}})[0] }

// Values returns the chances of many positions. Each step has a loop of its
// own, so that the processor can wait for many places in memory at once.
func (t *Table) Values(positions []Position) []float64 {
	type address struct{ size, place, code, slot int32 }
	addresses := make([]address, len(positions))
	for i, p := range positions {
		normal, multiplier := tally(p.Deck).normal()
		scaled, size := (*grid)(&p.Grid).times(multiplier), normal.size()
		addresses[i] = address{
			size: int32(size), place: int32(t.layers[size].place[normal]), code: int32(scaled.code()),
		}
		if scaled.class() != normal.class() {
			addresses[i].code = -1 // these cards do not split into lines
		}
	}
	for i, a := range addresses {
		if addresses[i].slot = lostSlot; a.code >= 0 {
			addresses[i].slot = int32(t.grids.slotOf[a.code])
		}
	}
	values := make([]float64, len(positions))
	for i, a := range addresses {
		if t.kept != nil {
			values[i] = lengthen(t.kept[a.size][a.place][a.slot])
		} else {
			values[i] = float64(t.layers[a.size].values[a.place][a.slot]) / certain
		}
	}
	return values
}

// A short value is the chance of losing, plus shortFloor, as a float with four
// bits of exponent and twelve of mantissa. So it is finest near a sure win.
const (
	shortFloor = certain >> 15
	shortShift = 23 - 12
	shortZero  = (127 + 11) << 12 // the float shortFloor, shifted
)

func shorten(values []uint32) []uint16 {
	short := make([]uint16, len(values))
	for i, value := range values {
		short[i] = uint16((math.Float32bits(float32(int32(certain+shortFloor-value)))+
			1<<(shortShift-1))>>shortShift - shortZero)
	}
	return short
}

func lengthen(short uint16) float64 {
	loss := float64(math.Float32frombits((uint32(short)+shortZero)<<shortShift)) - shortFloor
	return max(1-loss/(certain-shortFloor), 0) // a sure loss is rounded to this divisor
}

// maxWorkers bounds the scratch memory, which is a megabyte for each worker.
const maxWorkers = 256

// counter returns a function that reports one more tally of the layers as done.
func counter(layers []*layer, progress func(done, total int)) func() {
	if progress == nil {
		return func() {}
	}
	var (
		lock        sync.Mutex
		done, total int
	)
	for _, l := range layers {
		total += len(l.decks)
	}
	return func() {
		lock.Lock()
		defer lock.Unlock()
		done++
		progress(done, total)
	}
}

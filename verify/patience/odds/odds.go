// Package odds computes the chance of winning 3x3 patience under perfect play,
// for a player who sees one card at a time and counts the cards that have gone.
//
// With divisor 5 only a card's residue, its value mod 5, matters. A position is
// a grid just after a placement and a tally of the residues still face down.
// Its value is the average, over the card that turns up, of the best position
// that clears, slides and one placement can reach. [Chance] works backward from
// the empty deck, one layer of tallies for each deck size, with two layers live.
//
// Three facts keep the layers small. A clear takes three cards that sum to 0,
// so a tally fixes the grid's class: its card count mod 3 and its sum mod 5.
// Grids that a symmetry of the rules maps to each other have one value. And
// multiplying every residue, in grid and deck, by 2, 3 or 4 changes nothing.
//
// Values are fixed-point integers, so the result is the same on every platform
// and for any number of jobs. The package is not part of the WASM module.
package odds

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"threebythree/verify/internal/parallel"
	"threebythree/verify/patience"
)

// Chance returns the chance of winning, to within 0.0000005, when the deck is
// shuffled. The deck is a pack, or up to 54 of any cards, in any order; the
// variant's Jokers switch is not consulted. Divisor 10 is refused.
//
// Chance uses up to jobs threads. It calls progress, unless that is nil, from
// one goroutine at a time. A full pack takes over a gigabyte of memory.
func Chance(ctx context.Context, v patience.Variant, deck []patience.Card, jobs int, progress func(done, total int)) (float64, error) {
	if v.Divisor != residues {
		return 0, errors.New("exact odds need divisor 5; " + v.String() + " has too many positions")
	}
	if len(deck) > maxCards {
		return 0, fmt.Errorf("the deck has %d cards, and the limit is %d", len(deck), maxCards)
	}
	var pack tally
	for i, card := range deck {
		if card == patience.NoCard || card > maxCards {
			return 0, fmt.Errorf("item %d of the deck is not a card", i+1)
		}
		pack[card.Value()%residues]++
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if pack.class() != (class{}) {
		return 0, nil // these cards do not split into lines
	}
	grids := newCatalog(v, pack, jobs)
	layers := newLayers(pack, grids)
	advance := counter(layers[1:], progress)
	workers := make([]worker, min(max(jobs, 1), maxWorkers))

	grids.markWins(layers[0].values[0])
	for size := 1; size < len(layers); size++ {
		layer, below := layers[size], layers[size-1]
		parallel.Each(len(layer.decks), len(workers), func(w, i int) {
			if ctx.Err() == nil {
				workers[w].evaluate(grids, layer.decks[i], below, layer.values[i])
				advance()
			}
		})
		if err := ctx.Err(); err != nil {
			return 0, err
		}
	}
	return float64(layers[len(deck)].values[0][grids.emptySlot]) / certain, nil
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

// Package odds computes the chance of winning 3x3 patience under perfect play,
// for a player who sees one card at a time and counts the cards that have gone.
// docs/internals/patience.md describes the method.
//
// The result is the same on every platform and for any number of jobs. The
// package is not part of the WASM module.
package odds

import (
	"context"
	"errors"
	"fmt"

	"threebythree/verify/patience"
	"threebythree/verify/patience/internal/induction"
)

const (
	residues = 5
	maxCards = induction.MaxCards
)

// Chance returns the chance of winning, to within 0.0000005, when the deck is
// shuffled. The deck is a pack, or up to 54 of any cards, in any order; the
// variant's Jokers switch is not consulted. Divisor 10 is refused.
//
// Chance uses up to jobs threads. It calls progress, unless that is nil, from
// one goroutine at a time. A full pack takes over a gigabyte of memory.
func Chance(
	ctx context.Context, v patience.Variant, deck []patience.Card, jobs int, progress func(done, total int),
) (float64, error) {
	if err := v.Check(); err != nil {
		return 0, err
	}
	if v.Divisor != residues {
		return 0, errors.New("exact odds need divisor 5; " + v.String() + " has too many positions")
	}
	if len(deck) > maxCards {
		return 0, fmt.Errorf("the deck has %d cards, and the limit is %d", len(deck), maxCards)
	}
	var pack induction.Deck
	sum := 0
	for i, card := range deck {
		if card == patience.NoCard || card > maxCards {
			return 0, fmt.Errorf("item %d of the deck is not a card", i+1)
		}
		pack[card.Value()%residues]++
		sum += card.Value()
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if len(deck)%3 != 0 || sum%residues != 0 {
		return 0, nil // these cards do not split into lines
	}
	table, err := induction.Solve(ctx, induction.Task{Variant: v, Deck: pack, Jobs: jobs, Progress: progress})
	if err != nil {
		return 0, err
	}
	return table.Value(induction.Grid{}, pack), nil
}

package endgame

import (
	"fmt"

	"threebythree/generator/deck"
	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/mirror"
)

var practice = &kind.Practice{
	Name: name, Themes: themes,
	Batches: []kind.Batch{batch(4, 340), batch(5, 300), batch(6, 230), batch(7, 110), batch(8, 40)},
	Read: func(r kind.Record) (kind.Exercise, error) {
		z, err := read(r)
		if err != nil {
			return nil, err
		}
		return exercise{z.(*Puzzle)}, nil
	},
}

// batch makes so many endgames of Tens, with so many cards to come.
func batch(cards, count int) kind.Batch {
	tens := patience.Variant{Divisor: 10, Diag: true}
	return kind.Batch{Name: fmt.Sprint(cards), Make: func(keep func(kind.Exercise) bool) error {
		nextSeed := kind.PracticeSeeds(fmt.Sprint(name, cards))
		for kept := 0; kept < count; {
			seed := nextSeed()
			made, err := endgame.Try(deck.Game(seed, tens), cards)
			if err == nil && keep(exercise{&Puzzle{Puzzle: made, Seed: seed}}) {
				kept++
			}
		}
		return nil
	}}
}

func (z *Puzzle) Likeness() string { return mirror.Open(z.Start()) }

// An exercise is an endgame for practice.
type exercise struct{ *Puzzle }

func (z exercise) Served() (kind.Keys, string) { return z.ownKeys(), z.rules() }

func (z exercise) Common() kind.Keys {
	return kind.Keys{"layout": explain.ControlsOf(z.Deal.Variant())}
}

package endgame

import (
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice/thinker"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/explain"
)

// How much each move catches a person's eye.
const (
	anySquare     = 1
	joinsAPartner = 12 // it makes a pair that a card to come will finish
	finishes      = 30
	clears        = 100
)

func (z *Puzzle) Solvers() kind.Solvers { return thinker.Solvers(imagined{z.Start()}) }

// An imagined game is one that a simulated solver thinks about.
type imagined struct{ patience.Game }

func (g imagined) Won() bool      { return g.Result() == patience.Won }
func (g imagined) Winnable() bool { return g.Won() || endgame.Solve(g.Game) != nil }

func (g imagined) Options() (options []thinker.Option) {
	if !explain.CanSplit(g.Game) {
		return nil // a person sees that the cards no longer make threes
	}
	for _, move := range g.Moves() {
		options = append(options, thinker.Option{Appeal: g.appeal(move), Play: func() thinker.Position {
			after, _ := g.Play(move)
			return imagined{after}
		}})
	}
	return options
}

func (g imagined) appeal(move patience.Move) int {
	square, places := move.Square()
	if !places {
		return clears
	}
	appeal, divisor, later := anySquare, g.Variant().Divisor, g.Deck()[1:]
	for _, line := range g.Variant().Lines() {
		if squares := line.Squares(); !slices.Contains(squares[:], square) {
			continue
		}
		sum, cards := g.Grid().Sum(line)
		sum += g.Card().Value()
		finishesIt := func(card patience.Card) bool { return (sum+card.Value())%divisor == 0 }
		if cards == 2 && sum%divisor == 0 {
			appeal += finishes
		} else if cards == 1 && slices.ContainsFunc(later, finishesIt) {
			appeal += joinsAPartner
		}
	}
	return appeal
}

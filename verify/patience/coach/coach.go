// Package coach plays 3x3 patience without peeking. Its only input is a
// [patience.View]: the grid, the face-up card and the counts of unseen cards.
//
// It averages over the next few cards, asks a trained network about the
// positions beyond them, and plays the last cards exactly. All of that is
// integer arithmetic, so it gives the same advice on every platform.
// docs/internals/patience.md describes the method and the training.
package coach

import (
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
	"threebythree/verify/random"
)

// Advice is a move, and the chance from 0 to 1 that the coach wins after it.
type Advice struct {
	Move   patience.Move
	Chance float64
}

// A Coach gives advice. The zero value is ready to use, by one goroutine at a
// time. Reusing one saves work, but an answer depends on the View alone.
type Coach struct {
	// Quick gives up a little strength for speed; docs/internals/patience.md says how much.
	// It may change between calls.
	Quick bool

	net         *engine.Net
	full, quick *engine.Search
}

// Best returns the move that the coach would play. The view must have a legal
// move; if the game is over, Best returns the zero Advice.
func (c *Coach) Best(view patience.View) Advice {
	best, _ := c.searchFor(view.Variant).Best(&view)
	return Advice{best.Move, best.Chance.Float()}
}

// Advise rates every move of [patience.Game.Moves], best first, starting with
// that of [Coach.Best]. The difference between two chances is what the worse
// move costs. The list is empty when the game is over.
func (c *Coach) Advise(view patience.View) []Advice {
	return adviceOf(c.searchFor(view.Variant).Advise(&view))
}

// Draw returns a move at random among those that [Coach.Advise] puts within cost of
// the best, in a fraction of its time. It may overlook one that looks far worse at first.
// The view must have a legal move.
func (c *Coach) Draw(view patience.View, cost float64, dice *random.Source) patience.Move {
	return c.searchFor(view.Variant).Draw(&view, engine.Chance(cost*float64(engine.Certain)), dice)
}

func adviceOf(ratings []engine.Rating) []Advice {
	advice := make([]Advice, len(ratings))
	for i, rating := range ratings {
		advice[i] = Advice{rating.Move, rating.Chance.Float()}
	}
	return advice
}

func (c *Coach) searchFor(v patience.Variant) *engine.Search {
	if net := netFor(v); net != c.net {
		c.net, c.full, c.quick = net, engine.NewSearch(net), nil
	}
	if !c.Quick {
		return c.full
	}
	if c.quick == nil {
		c.quick = c.full.Quick()
	}
	return c.quick
}

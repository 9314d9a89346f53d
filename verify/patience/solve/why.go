package solve

import (
	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// A Cause is a kind of reason why a game cannot be won.
type Cause string

// The four causes. With all but Ending, the grid is sure to fill before the deck is out.
const (
	Opening Cause = "opening" // no three of the first nine cards have the right sum
	Sums    Cause = "sums"    // it would fill even if any three cards with the right sum could go
	Squares Cause = "squares" // the sums would allow more, but the cards cannot be lined up
	Ending  Cause = "ending"  // every card can be placed, but the last ones cannot all be cleared
)

// A Reason says where every way of playing a game stops.
type Reason struct {
	Cause   Cause
	Placed  int           // the most cards of the deck that any play can place
	Card    patience.Card // the last of those
	Divisor int
}

// Why proves a reason why g cannot be won. There is none if g can be won, if no card
// can be placed, or if the proof needs more than budget nodes. Like Solve, it takes up to 54 cards.
func (s *Solver) Why(g patience.Game, budget int) (reason Reason, found bool) {
	if g.Result() != patience.Open || g.Left() == 0 || g.Left() > maxDeck {
		return Reason{}, false
	}
	deck, onGrid := g.Deck(), g.Grid().Count()
	stopsAt := func(cause Cause, placed int) (Reason, bool) {
		if s.spent {
			return Reason{}, false
		}
		return Reason{cause, placed, deck[placed-1], g.Variant().Divisor}, true
	}
	// Clears take three cards, so the grid can be full only at every third card.
	for placed := 9 - onGrid; placed < len(deck); placed += 3 {
		start := s.load(g, budget)
		s.residues, s.mayRemain = s.residues[:placed], 8
		switch {
		case s.search(start, g.MayClear()):
			budget -= s.nodes
		case s.spent:
			return Reason{}, false
		case s.looselyWinnable(tallyOf(&start), onGrid, 0):
			return stopsAt(Squares, placed)
		case onGrid == 0 && placed == 9:
			return stopsAt(Opening, placed)
		default:
			return stopsAt(Sums, placed)
		}
	}
	if s.Solve(g, budget).Verdict != Unwinnable {
		return Reason{}, false
	}
	return stopsAt(Ending, len(deck))
}

// Fact returns the reason, for a site to word.
func (r Reason) Fact() fact.Fact {
	return fact.New("any-deal.why."+string(r.Cause), "number", r.Placed, "card", r.Card.Fact(), "divisor", r.Divisor)
}

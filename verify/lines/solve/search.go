package solve

import (
	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/prover"
)

// A Query says what [Solver.Search] looks for.
type Query struct {
	Within int  // plies; 0 for any number
	Any    bool // the first checked win will do

	// Budget is in nodes. 0 stands for DefaultBudget, and for twice that where a big
	// board is searched both for a long win and for a short, quiet one.
	Budget int

	// Found, if set, is told of each checked win that is faster than the one before,
	// unless it is already known to be the fastest.
	Found func(Answer)
}

// Lengths of wins, in plies.
const (
	nearPlies  = 9  // a search of every move can often reach so far
	exactPlies = 13 // and beyond this it seldom proves a win the fastest
)

// Search is Solve with more ways to find a win on a big board. In five in a row it
// finds far longer ones, by a best-first search.
func (s *Solver) Search(p *lines.Position, q Query) Answer {
	if p.Winner() != lines.Undecided {
		return s.Solve(p, q.Within, q.Budget)
	}
	h := &hunt{Query: q, solver: s, position: p}
	s.threat.Settles = func(a Answer) bool { h.offer(a); return q.Any }
	defer func() { s.threat.Settles = nil }()
	far := s.engineFor(p) == engine(&s.threat) && (q.Within <= 0 || q.Within > nearPlies)
	if h.Budget == 0 {
		if h.Budget = DefaultBudget; far {
			h.Budget *= 2
		}
	}
	switch {
	case !far:
		h.deepen(q.Within, h.Budget)
	case prover.Takes(p.Game()):
		h.prove(h.Budget / 2)
		h.deepen(nearPlies, h.Budget/2)
		if !h.won() || h.best.Plies > nearPlies && h.best.Plies <= exactPlies {
			h.deepen(q.Within, h.Budget/2)
		}
	default:
		h.deepen(q.Within, max(h.Budget/2, DefaultBudget))
		h.deepen(nearPlies, h.Budget)
	}
	h.best.Nodes = h.nodes
	return h.best
}

// A hunt keeps the best answer of several searches that share a budget.
type hunt struct {
	Query
	solver   *Solver
	position *lines.Position
	best     Answer
	nodes    int
}

func (h *hunt) won() bool { return h.best.Winner == lines.First || h.best.Winner == lines.Second }

func (h *hunt) over() bool {
	return h.best.Exact || h.best.NoWinWithin || h.Any && h.won() || h.nodes >= h.Budget
}

// offer keeps an answer that decides the game, unless the best one says more.
func (h *hunt) offer(a Answer) {
	faster := !h.won() || a.Plies < h.best.Plies
	if a.Winner == lines.Undecided || !faster && !a.Exact && (a.Plies > h.best.Plies || a.Line == nil) {
		return
	}
	if h.best = a; faster && !a.Exact && h.won() && h.Found != nil {
		h.Found(a)
	}
}

// prove looks best first for a win, and then for a while for faster ones.
func (h *hunt) prove(budget int) {
	for within, limit := h.Within, budget; !h.over() && h.nodes < limit; within = h.best.Plies - 2 {
		a := prover.Prove(h.position, h.best.Winner, within, limit-h.nodes)
		if h.nodes += a.Nodes; a.Winner == lines.Undecided {
			return
		}
		if h.offer(a); a.Plies <= 2 {
			return
		}
		limit = min(limit, h.nodes+budget/4)
	}
}

// deepen runs Solve, no further than the best win so far.
func (h *hunt) deepen(within, budget int) {
	if h.over() {
		return
	}
	if h.won() && (within <= 0 || within > h.best.Plies) {
		within = h.best.Plies
	}
	a := h.solver.Solve(h.position, within, min(budget, h.Budget-h.nodes))
	h.nodes += a.Nodes
	h.offer(a)
	h.best.NoWinWithin = a.NoWinWithin && within == h.Within && !h.won()
}

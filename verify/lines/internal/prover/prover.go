// Package prover finds long forced wins in five in a row on a flat board, under the
// plain rule, exact and renju.
//
// It is a proof-number search over threats: the attacker plays fours, and moves after
// which a pass would lose to a run of fours. It finds some win rather than the
// fastest, and its failure proves nothing. A win is reported only once the plain
// checker has accepted its proof.
package prover

import (
	"math"
	"slices"

	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/result"
)

// Takes reports whether the prover knows a game.
func Takes(g *lines.Game) bool {
	sides := g.Sides()
	return g.HasThreats() && g.Rule() != lines.Connect6 && g.K() == 5 && g.Wrap() == lines.Flat &&
		len(sides) == 2 && max(sides[0], sides[1]) <= maxSide && len(g.Cells()) == sides[0]*sides[1]
}

// Prove looks for a win in an unfinished position, within some plies unless that is
// 0. The winner may be Undecided, to look for either's. The answer is never Exact.
func Prove(p *lines.Position, winner lines.Winner, within, budget int) result.Answer {
	s := newSearch(p, within)
	mover := side(p.Turn() - lines.First)
	attackers := []side{mover, 1 - mover}
	if winner != lines.Undecided {
		attackers = []side{side(winner - lines.First)}
	}
	var answer result.Answer
	limit := min(budget, math.MaxInt/(4*workPerNode)) * workPerNode
	root := s.settle(mover, attackers, limit)
	if root == 0 && s.work < limit { // the likely threats have run out, so try the rest
		s.sees, s.nodes, s.edges, s.index = unlinked, s.nodes[:1], s.edges[:0], map[uint64]int32{}
		root = s.settle(mover, attackers, limit)
	}
	if root != 0 {
		answer = s.answer(p, root, mover)
	}
	answer.Nodes = min(s.work/workPerNode+1, budget)
	return answer
}

func newSearch(p *lines.Position, within int) *search {
	s := &search{
		horizon: within, sees: linked, nodes: make([]node, 1), index: map[uint64]int32{},
		failures: make([]failure, 1<<10),
	}
	if within <= 0 {
		s.horizon = len(p.Game().Cells())
	}
	s.load(p)
	s.answers = slices.Repeat([]cell{noCell}, len(s.taken))
	return s
}

// firstRound is the work of the first round of settle.
const firstRound = 1 << 16

// settle returns a proved root for one of the attackers, or 0. It shares the work
// among them, and a plunge for a long run, in rounds that double.
func (s *search) settle(mover side, attackers []side, limit int) (root int32) {
	plunging := attackers[0] == mover && !s.hasFour(mover)
	for round, open := firstRound, true; open && s.work < limit && len(s.edges) <= maxEdges; round *= 2 {
		open = false
		for _, s.attacker = range attackers {
			root = s.visit(mover)
			if plunging && s.attacker == mover && s.nodes[root].proof != 0 {
				s.limit = min(limit, s.work+round)
				if s.findRun(mover, (s.horizon-1)/2, unlinked, noCell) {
					s.nodes[root] = node{disproof: infinite, run: s.takeRun(), plies: int32(2*len(s.found) + 1)}
				}
				plunging = s.spent()
			}
			s.limit = min(limit, s.work+round)
			if s.descend(root, mover, infinite, infinite); s.nodes[root].proof == 0 {
				return root
			}
			open = open || plunging || !s.nodes[root].settled()
		}
	}
	return 0
}

package threat

import (
	"iter"
	"slices"

	"threebythree/verify/random"
)

// What a stone is worth in a line, by how many stones the line needs beyond a whole
// turn. Building comes a little before spoiling, but a block comes before all.
var (
	building = [...]int64{1000, 1000, 380, 40, 8, 3}
	spoiling = [...]int64{1 << 24, 1200, 300, 28, 0, 0}
)

// promise scores a cell for a side by the lines that it builds and spoils.
func (s *search) promise(c cell, who side) (score int64) {
	beyond := s.k - s.perTurn
	for _, l := range s.through[c] {
		own, other := int(s.held[l][who&1]), int(s.held[l][who&1^1])
		switch {
		case other == 0 && own == 0:
			if !s.endless() { // where only some of the empty lines are known
				score += building[min(max(beyond, 0), 4)]
			}
		case other == 0 && !(s.exact[who] && s.overlong(l, who)):
			score += building[min(max(beyond-own, 0), 5)]
		case own == 0 && !(s.exact[1-who] && s.overlong(l, 1-who)):
			score += spoiling[min(max(beyond-other, 0), 5)]
		}
	}
	return score
}

// A whim adds up to some percentage to each score, at random.
type whim struct {
	source  random.Source
	percent int
}

// sort orders the stack above base, the most promising cell first.
func (s *search) sort(base int, who side, w *whim) {
	cells := s.stack[base:]
	if len(cells) < 2 {
		return
	}
	const cellBits = 24
	s.order = s.order[:0]
	for _, c := range cells {
		score := 100 * s.promise(c, who)
		if w != nil {
			score += score / 100 * int64(w.source.Below(w.percent+1))
		}
		s.order = append(s.order, -min(score, 1<<38)<<cellBits|int64(c))
	}
	s.nodes += len(cells) * (rankSteps + len(s.through[cells[0]])) / rankStepsPerNode
	slices.Sort(s.order)
	for i, packed := range s.order {
		cells[i] = cell(packed & (1<<cellBits - 1))
	}
}

// ranked returns the legal cells of the side to move, the most promising first.
// On the endless board it returns those that share a line with a stone.
func (s *search) ranked(w *whim) []cell {
	base, who := len(s.stack), s.mover()
	if s.endless() && len(s.played) > 0 {
		for _, c := range s.played {
			s.pushGaps(s.through[c])
		}
		s.keep(base, 1)
	} else {
		s.pushEmpty()
	}
	s.sort(base, who, w)
	cells := slices.DeleteFunc(slices.Clone(s.stack[base:]), func(c cell) bool { return !s.legal(c, who) })
	s.stack = s.stack[:base]
	return cells
}

// turns yields each turn of the side to move, the most promising first, and has it
// played meanwhile. A pair comes once. That side must have no win on the spot.
func (s *search) turns(w *whim) iter.Seq[[]cell] {
	return func(yield func([]cell) bool) {
		ply, who := len(s.played), s.mover()
		defer s.liftTo(ply)
		done := map[cell]bool{}
		for _, first := range s.ranked(w) {
			if s.play(first, who); s.mover() != who || !s.canMove(who) {
				if !yield(s.played[ply:]) {
					return
				}
			} else {
				done[first] = true
				for _, second := range s.ranked(w) {
					if !done[second] {
						if s.play(second, who); !yield(s.played[ply:]) {
							return
						}
						s.lift()
					}
				}
			}
			s.lift()
		}
	}
}

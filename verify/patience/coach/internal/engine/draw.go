package engine

import (
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/random"
)

// hopelessBy is how much further behind than allowed a move may look at a shallow
// depth, in 256ths of a logit, and still be searched as deeply as the best.
var hopelessBy = [...]int{400, 160}

// Draw returns a move at random among those whose chance is within cost of the best.
// It rates only the moves that the dice offer, until one is good enough.
func (s *Search) Draw(view *patience.View, cost Chance, dice *random.Source) patience.Move {
	p := s.pack(view)
	var room [patience.Right + 1]patience.Move
	moves := p.moves(room[:0], view.Variant.Migrate)
	if len(moves) == 1 {
		return moves[0]
	}
	best, depth := s.decide(&p)
	floor := s.shown(&p, best.value, depth) - cost
	for {
		i := dice.Below(len(moves))
		if move := moves[i]; move == best.move || floor <= 0 || !s.looksHopeless(&p, move, best.move, cost, depth) &&
			s.shown(&p, s.moveValue(&p, move, depth, floor-1), depth) >= floor {
			return move
		}
		moves = slices.Delete(moves, i, i+1)
	}
}

func (s *Search) looksHopeless(p *position, move, best patience.Move, cost Chance, depth int) bool {
	_, places := move.Square()
	if _, bestPlaces := best.Square(); !places || !bestPlaces || depth == ToTheEnd {
		return false
	}
	for shallow := range min(depth, len(hopelessBy)) {
		floor := s.moveValue(p, best, shallow, 0) - cost
		if floor > 0 && s.moveValue(p, move, shallow, 0) < floor-margin(floor, hopelessBy[shallow]) {
			return true
		}
	}
	return false
}

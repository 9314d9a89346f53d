package engine

import (
	"cmp"
	"slices"

	"threebythree/verify/patience"
)

// A Rating is a move and the chance of winning after it.
type Rating struct {
	Move   patience.Move
	Chance Chance
	Exact  bool // the search reached the end of every game
	rank   int
}

// Best returns the move to play, and false if the game is over.
func (s *Search) Best(view *patience.View) (Rating, bool) {
	p := s.pack(view)
	if p.over() {
		return Rating{}, false
	}
	best, depth := s.decide(&p)
	return Rating{Move: best.move, Chance: s.shown(&p, best.value, depth), Exact: p.exactAt(depth)}, true
}

func (p *position) over() bool {
	return p.clearable == 0 && (p.card < 0 || p.grid.Taken() == allSquares)
}

func (p *position) exactAt(depth int) bool {
	return depth == ToTheEnd || p.deck.Left-depth < FewestEstimated
}

// Luck estimates how much the card that has just turned up changed the chance
// of winning. Its average over the cards that could have come is zero.
func (s *Search) Luck(view *patience.View) float64 {
	p := s.pack(view)
	after := s.turn(s.openings(nil, p.grid, s.Clearable(p.grid)), p.card, p.deck, 0)
	return (after - s.Average(p.grid, p.deck.With(p.card), 0)).Float()
}

func (s *Search) decide(p *position) (best plan, depth int) {
	if p.card >= 0 {
		return s.choose(p)
	}
	best.value = -1
	for set := p.clearable; set != 0; set &= set - 1 {
		if value := s.finish(p.grid.Without(first(set))); value > best.value {
			best = plan{move: patience.Clear(patience.Line(first(set))), value: value}
		}
	}
	return best, ToTheEnd
}

// shown calibrates a value unless it is exact.
func (s *Search) shown(p *position, value Chance, depth int) Chance {
	if p.exactAt(depth) {
		return value
	}
	return s.corrections[Stage(p.deck.Left)].apply(value)
}

// Advise rates every legal move, best first. All are searched as deeply as the
// best one was. A move that Best dropped early may come out ahead at that
// depth; it is then rated as equal.
func (s *Search) Advise(view *patience.View) []Rating {
	p := s.pack(view)
	if p.over() {
		return nil
	}
	best, depth := s.decide(&p)
	var all []Rating
	for _, move := range p.moves(nil, view.Variant.Migrate) {
		rank, value := -1, best.value
		if move != best.move {
			rank, value = s.rankOf(&p, move), min(value, s.moveValue(&p, move, depth, 0))
		}
		all = append(all, Rating{move, s.shown(&p, value, depth), p.exactAt(depth), rank})
	}
	slices.SortFunc(all, func(a, b Rating) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), a.rank-b.rank, cmp.Compare(a.Move, b.Move))
	})
	return all
}

// moves appends the legal moves.
func (p *position) moves(all []patience.Move, migrate bool) []patience.Move {
	for set := allSquares &^ p.grid.Taken(); set != 0 && p.card >= 0; set &= set - 1 {
		all = append(all, patience.Place(patience.Square(first(set))))
	}
	for set := p.clearable; set != 0; set &= set - 1 {
		all = append(all, patience.Clear(patience.Line(first(set))))
	}
	for way := range slides {
		if migrate && p.grid.canSlide(way) {
			all = append(all, patience.Up+patience.Move(way))
		}
	}
	return all
}

func (r *Rules) rankOf(p *position, move patience.Move) int {
	if square, places := move.Square(); places {
		return r.placeRank(p.grid, int(square), p.card)
	} else if _, clears := move.Line(); clears {
		return rankClear
	}
	return rankSlide
}

// moveValue returns the value of a move, which may exceed the best one's. A search
// to the end may return any value up to floor for a move that is worth no more.
func (s *Search) moveValue(p *position, move patience.Move, depth int, floor Chance) Chance {
	if square, places := move.Square(); places {
		return s.valueAbove(p, s.canonical(p.grid.With(int(square), p.card)), depth, floor)
	} else if line, clears := move.Line(); clears {
		return s.clearValue(*p, int(line), depth, floor)
	}
	return Certain // a slide can be taken back, so it costs nothing
}

func (s *Search) valueAbove(p *position, g Grid, depth int, floor Chance) Chance {
	if depth == ToTheEnd && !p.hopeless && !s.doomed(g, p.deck) {
		return s.exact(g, p.deck, floor)
	}
	return s.valueIn(p, g, depth)
}

// clearValue returns the value of clearing a line and then playing on well.
func (s *Search) clearValue(p position, l, depth int, floor Chance) (value Chance) {
	p.grid = p.grid.Without(l)
	if p.card < 0 {
		return s.finish(p.grid)
	}
	p.clearable = s.ready(p.grid)
	var room [32]plan
	plans := s.plans(room[:0], &p)
	if depth != ToTheEnd {
		plans, _ = s.narrow(plans, p.deck)
	}
	for _, plan := range plans {
		value = max(value, s.valueAbove(&p, plan.grid, depth, max(value, floor)))
	}
	return value
}

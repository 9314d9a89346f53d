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
	rate := func(move patience.Move, rank int, value Chance) {
		if move == best.move {
			rank, value = -1, best.value
		}
		all = append(all, Rating{move, s.shown(&p, min(value, best.value), depth), p.exactAt(depth), rank})
	}
	for set := allSquares &^ p.grid.Taken(); set != 0 && p.card >= 0; set &= set - 1 {
		square := first(set)
		value := s.valueIn(&p, s.canonical(p.grid.With(square, p.card)), depth)
		rate(patience.Place(patience.Square(square)), s.placeRank(p.grid, square, p.card), value)
	}
	for set := p.clearable; set != 0; set &= set - 1 {
		rate(patience.Clear(patience.Line(first(set))), rankClear, s.clearValue(p, first(set), depth))
	}
	for way := range slides {
		if view.Variant.Migrate && p.grid.canSlide(way) {
			// A slide can be taken back, so it costs nothing.
			rate(patience.Up+patience.Move(way), rankSlide, best.value)
		}
	}
	slices.SortFunc(all, func(a, b Rating) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), a.rank-b.rank, cmp.Compare(a.Move, b.Move))
	})
	return all
}

// clearValue returns the value of clearing a line and then playing on well.
func (s *Search) clearValue(p position, l, depth int) (value Chance) {
	p.grid = p.grid.Without(l)
	if p.card < 0 {
		return s.finish(p.grid)
	}
	p.clearable = s.ready(p.grid)
	plans := s.plans(nil, &p)
	if depth != ToTheEnd {
		plans, _ = s.narrow(plans, p.deck)
	}
	for _, plan := range plans {
		value = max(value, s.valueIn(&p, plan.grid, depth))
	}
	return value
}

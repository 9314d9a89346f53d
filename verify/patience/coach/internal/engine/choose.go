package engine

import (
	"cmp"
	"slices"

	"threebythree/verify/patience"
)

// A position is a View in packed form.
type position struct {
	grid      Grid
	card      int // -1 once the deck is out
	deck      Deck
	clearable uint
	hopeless  bool // the cards cannot make up whole lines, in any order
}

func (r *Rules) pack(view *patience.View) (p position) {
	cards, sum := view.Grid.Count(), view.Card.Value()
	for square, card := range view.Grid {
		if card != patience.NoCard {
			p.grid = p.grid.With(square, int(r.residue[card.Value()]))
			sum += card.Value()
		}
	}
	p.card = -1
	if view.Card != patience.NoCard {
		p.card = view.Card.Value() % r.Divisor
		cards++
	}
	for i, count := range view.Unseen {
		p.deck = p.deck.withSome(int(r.residue[i+1]), int(count))
		cards, sum = cards+int(count), sum+(i+1)*int(count)
	}
	if view.MayClear {
		p.clearable = r.ready(p.grid)
	}
	p.hopeless = cards%3 != 0 || sum%r.Divisor != 0
	return p
}

// A plan is a grid that the face-up card can lead to, and the first move there.
type plan struct {
	grid  Grid // canonical, so that plans that play alike are one
	move  patience.Move
	rank  int
	value Chance
}

// Among equal chances the lowest rank is played. Each further slide adds one,
// so a slide brings the coach strictly nearer to its plan and cannot loop.
const (
	rankClear = iota
	rankComplete
	rankPlace
	rankSlide
)

func (r *Rules) placeRank(g Grid, square, card int) int {
	if r.ready(g.With(square, card)) != r.ready(g) {
		return rankComplete
	}
	return rankPlace
}

// plans lists the distinct outcomes of this turn, each by its most natural route.
func (r *Rules) plans(all []plan, p *position) []plan {
	var room [8]opening
	for _, o := range r.openings(room[:0], p.grid, 0) {
		for set := o.squares; set != 0; set &= set - 1 {
			square := first(set)
			route := plan{move: patience.Place(patience.Square(square)), rank: r.placeRank(o.grid, square, p.card)}
			if o.grid != p.grid {
				route = slideToward(p.grid, o.grid)
			}
			all = r.addPlan(all, route, o.grid.With(square, p.card))
		}
	}
	for set := p.clearable; set != 0; set &= set - 1 {
		l := first(set)
		cleared := p.grid.Without(l)
		openings := append(room[:0], opening{cleared, lines[l].set})
		if r.full || r.slides {
			openings = r.openings(room[:0], cleared, r.ready(cleared))
		}
		var children [24]Grid
		for _, child := range r.place(children[:0], openings, p.card) {
			all = r.addPlan(all, plan{move: patience.Clear(patience.Line(l)), rank: rankClear}, child)
		}
	}
	return all
}

func (r *Rules) addPlan(all []plan, route plan, g Grid) []plan {
	route.grid = r.canonical(g)
	for i, known := range all {
		if known.grid == route.grid {
			if route.rank < known.rank {
				all[i] = route
			}
			return all
		}
	}
	return append(all, route)
}

func slideToward(from, to Grid) plan {
	a, b := first(from.Taken()), first(to.Taken())
	up, right := b/3-a/3, b%3-a%3
	route := plan{move: patience.Left, rank: rankSlide + max(up, -up) + max(right, -right)}
	switch {
	case up > 0:
		route.move = patience.Up
	case up < 0:
		route.move = patience.Down
	case right > 0:
		route.move = patience.Right
	}
	return route
}

// choose returns the plan to follow, and the depth at which it was valued.
func (s *Search) choose(p *position) (best plan, depth int) {
	var room [32]plan
	plans := s.plans(room[:0], p)
	switch {
	case p.hopeless:
		depth = ToTheEnd
	case p.deck.Left <= s.effort.exact:
		depth = ToTheEnd
		s.solve(plans, p.deck)
	default:
		plans, depth = s.narrow(plans, p.deck)
	}
	best = slices.MinFunc(plans, func(a, b plan) int { return cmp.Or(cmp.Compare(b.value, a.value), a.rank-b.rank) })
	return s.preferClear(p, best, depth), depth
}

func (s *Search) valueIn(p *position, g Grid, depth int) Chance {
	if p.hopeless {
		return 0
	}
	if depth == 0 {
		s.judge.Look(p.deck)
		return s.judge.Estimate(g)
	}
	return s.Value(g, p.deck, depth)
}

// solve values the best plans exactly, and the others as less. Trying the likely
// ones first lets it give up on the rest sooner.
func (s *Search) solve(plans []plan, d Deck) {
	if d.Left >= FewestEstimated {
		s.estimateAll(plans, d)
		slices.SortFunc(plans, byValue)
	}
	var floor Chance
	for i := range plans {
		if plans[i].value = 0; !s.doomed(plans[i].grid, d) {
			plans[i].value = s.exact(plans[i].grid, d, floor)
			floor = max(floor, plans[i].value-1)
		}
	}
}

func (s *Search) estimateAll(plans []plan, d Deck) {
	s.judge.Look(d)
	for i := range plans {
		plans[i].value = s.judge.Estimate(plans[i].grid)
	}
}

func byValue(a, b plan) int {
	return cmp.Or(cmp.Compare(b.value, a.value), cmp.Compare(a.grid, b.grid))
}

// narrow searches ever deeper among ever fewer plans. It ignores their routes,
// so it keeps the same plans before and after a slide.
func (s *Search) narrow(plans []plan, d Deck) (_ []plan, depth int) {
	s.estimateAll(plans, d)
	if slices.MinFunc(plans, byValue).value == 0 {
		return plans, 1 // all are surely lost, so the most natural is played
	}
	margins := s.effort.early
	if d.Left <= lateFrom {
		margins = s.effort.late
	}
	for _, logit := range margins {
		slices.SortFunc(plans, byValue)
		floor, keep := plans[0].value-margin(plans[0].value, logit), 1
		for keep < min(len(plans), s.effort.beams[depth]) && plans[keep].value >= floor {
			keep++
		}
		if keep == 1 && depth > 0 {
			return plans[:1], depth
		}
		depth++
		// A plan that was to be dropped gets its turn after all, if those before it disappoint.
		var best Chance
		for i := range plans {
			if i >= keep && plans[i].value <= best {
				plans = plans[:i]
				break
			}
			plans[i].value = s.Value(plans[i].grid, d, depth)
			best = max(best, plans[i].value)
		}
	}
	return plans, depth
}

// preferClear clears a ready line first if keeping it gains next to nothing.
// Keeping never hurts, so the search alone would leave lines lying about.
func (s *Search) preferClear(p *position, best plan, depth int) plan {
	square, places := best.move.Square()
	if !places || s.full {
		return best
	}
	floor := best.value
	if depth != ToTheEnd {
		floor -= margin(best.value, 1)
	}
	for set := p.clearable; set != 0; set &= set - 1 {
		l := first(set)
		if s.valueIn(p, s.canonical(p.grid.Without(l).With(int(square), p.card)), depth) >= floor {
			best.move, best.rank = patience.Clear(patience.Line(l)), rankClear
			break
		}
	}
	return best
}

package engine

import (
	"slices"

	"threebythree/verify/patience"
)

// GridOf returns a view's grid, in the form that all grids share that play alike.
func (r *Rules) GridOf(view *patience.View) Grid { return r.canonical(r.pack(view).grid) }

// Options returns the distinct grids that the face-up card can lead to, and the unseen cards.
func (r *Rules) Options(view *patience.View) (grids []Grid, d Deck) {
	p := r.pack(view)
	for _, plan := range r.plans(nil, &p) {
		grids = append(grids, plan.grid)
	}
	return grids, p.deck
}

// Regret returns how much the best option gains on the chosen grid, under perfect play.
func (s *Search) Regret(chosen Grid, options []Grid, d Deck) Chance {
	value := s.Value(chosen, d, ToTheEnd)
	best := value
	for _, option := range options {
		if !s.doomed(option, d) {
			best = max(best, s.exact(option, d, best))
		}
	}
	return best - value
}

// SeemingRegret is Regret by a search of three cards, among all the options that stay near the chosen grid.
func (s *Search) SeemingRegret(chosen Grid, options []Grid, d Deck) (regret Chance) {
	rivals := slices.DeleteFunc(slices.Clone(options), func(g Grid) bool { return g == chosen })
	const depth = 3
	for shallow, logit := range [depth - 1]int{100, 40} {
		value := s.Value(chosen, d, shallow+1)
		rivals = slices.DeleteFunc(rivals, func(g Grid) bool {
			return s.Value(g, d, shallow+1) < value-margin(value, logit)
		})
	}
	for _, rival := range rivals {
		regret = max(regret, s.Value(rival, d, depth)-s.Value(chosen, d, depth))
	}
	return regret
}

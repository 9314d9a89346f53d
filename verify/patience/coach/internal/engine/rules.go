package engine

import (
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/patience/internal/symmetry"
)

// Models is the number of rule sets that need a network of their own.
const Models = 12

// Model returns the number of the network that plays v. Jokers only change the
// counts of unseen cards, and without diagonals a slide only reorders lines, so
// neither needs its own.
func Model(v patience.Variant) (model int) {
	if v.Divisor == 10 {
		model += 6
	}
	if v.Diag {
		model += 2
		if v.Migrate {
			model += 2
		}
	}
	if v.Full {
		model++
	}
	return model
}

// Rules holds one model's rules, and tables that follow from them.
type Rules struct {
	Divisor    int
	model      int
	diag, full bool
	slides     bool      // slides are allowed and can gain something
	need       [32]uint8 // the residue that brings a sum to a multiple of the divisor
	symmetries []symmetry.Map
	complete   [allSquares + 1]uint8 // the lines that a set of squares covers
	shapes     [allSquares + 1]shape
}

// NewRules builds the tables for v's model.
func NewRules(v patience.Variant) *Rules {
	r := &Rules{Divisor: v.Divisor, model: Model(v), diag: v.Diag, full: v.Full, slides: v.Diag && v.Migrate, symmetries: symmetry.All(v.Diag)}
	for sum := range r.need {
		r.need[sum] = uint8((40 - sum) % v.Divisor)
	}
	inPlay := lines[:len(v.Lines())]
	for taken := range r.complete {
		for l, line := range inPlay {
			if line.set&^uint(taken) == 0 {
				r.complete[taken] |= 1 << l
			}
		}
	}
	r.buildShapes(inPlay)
	return r
}

// canonical returns the same grid for all grids that play alike.
func (r *Rules) canonical(g Grid) Grid {
	least := ^Grid(0)
	for i := range r.symmetries {
		turned := g.turned(&r.symmetries[i])
		if r.slides {
			turned = turned.cornered()
		}
		least = min(least, turned)
	}
	return least
}

// ready returns the set of complete lines whose sum the divisor divides.
func (r *Rules) ready(g Grid) (set uint) {
	for rest := uint(r.complete[g.Taken()]); rest != 0; rest &= rest - 1 {
		if l := first(rest) & 7; r.need[g.sum(lines[l].squares)&31] == 0 {
			set |= 1 << l
		}
	}
	return set
}

// Clearable returns the set of lines that may be cleared before the next card
// is placed.
func (r *Rules) Clearable(g Grid) uint {
	if r.full && g.Taken() != allSquares {
		return 0
	}
	return r.ready(g)
}

// finish returns the value of g once the deck is out: Certain or 0.
func (r *Rules) finish(g Grid) Chance {
	if g == 0 {
		return Certain
	}
	for set := r.ready(g); set != 0; set &= set - 1 {
		if r.finish(g.Without(first(set))) == Certain {
			return Certain
		}
	}
	return 0
}

// An opening is a grid after any clears and slides, with the squares on which
// the card is worth trying.
type opening struct {
	grid    Grid
	squares uint
}

// openings appends every way to prepare g for a card, given its clearable lines.
func (r *Rules) openings(all []opening, g Grid, clearable uint) []opening {
	all = r.slid(all, g)
	for ; clearable != 0; clearable &= clearable - 1 {
		l := first(clearable)
		if cleared := g.Without(l); r.full || r.slides {
			all = r.openings(all, cleared, clearable&r.ready(cleared))
		} else {
			// A clear that can wait loses nothing by waiting, so it is only
			// needed now to make room on its own squares.
			all = append(all, opening{cleared, lines[l].set})
		}
	}
	return all
}

// slid appends g in each place to which it can slide.
func (r *Rules) slid(all []opening, g Grid) []opening {
	if !r.slides {
		return append(all, opening{g, allSquares &^ g.Taken()})
	}
	const up, right = 0, 3
	for row := g.cornered(); ; row = row.slide(up) {
		for moved := row; ; moved = moved.slide(right) {
			all = append(all, opening{moved, allSquares &^ moved.Taken()})
			if !moved.canSlide(right) {
				break
			}
		}
		if !row.canSlide(up) {
			return all
		}
	}
}

// Children appends the grids that can follow g when a card turns up.
func (r *Rules) Children(all []Grid, g Grid, card int) []Grid {
	var room [8]opening
	return r.place(all, r.openings(room[:0], g, r.Clearable(g)), card)
}

func (r *Rules) place(all []Grid, openings []opening, card int) []Grid {
	for _, o := range openings {
		for set := o.squares; set != 0; set &= set - 1 {
			child := o.grid.With(first(set), card)
			if r.slides {
				if child = child.cornered(); slices.Contains(all, child) {
					continue
				}
			}
			all = append(all, child)
		}
	}
	return all
}

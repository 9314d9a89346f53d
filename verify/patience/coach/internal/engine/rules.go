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
	lineCount  int
	diag, full bool
	slides     bool      // slides are allowed and can gain something
	need       [32]uint8 // the residue that brings a sum to a multiple of the divisor
	residue    [32]uint8 // of a sum, which is quicker to look up than to divide
	symmetries []symmetry.Map
	complete   [allSquares + 1]uint8 // the lines that a set of squares covers
	shapes     [allSquares + 1]shape
	hopes      [hopeCards][allSquares + 1]uint16 // see findHopes
	leastTurns [allSquares + 1][]uint8
}

// NewRules builds the tables for v's model.
func NewRules(v patience.Variant) *Rules {
	r := &Rules{
		Divisor: v.Divisor, diag: v.Diag, full: v.Full, slides: v.Diag && v.Migrate, symmetries: symmetry.All(v.Diag),
	}
	for sum := range r.need {
		r.need[sum] = uint8((40 - sum) % v.Divisor)
		r.residue[sum] = uint8(sum % v.Divisor)
	}
	inPlay := lines[:len(v.Lines())]
	r.lineCount = len(inPlay)
	for taken := range r.complete {
		for l, line := range inPlay {
			if line.set&^uint(taken) == 0 {
				r.complete[taken] |= 1 << l
			}
		}
	}
	r.buildShapes(inPlay)
	r.findLeastTurns()
	r.findHopes(inPlay)
	return r
}

// ready returns the set of complete lines whose sum the divisor divides.
func (r *Rules) ready(g Grid) uint {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	// A sum is under three times the divisor. Only a byte of 0 leaves its top bit standing.
	sums, divisor := g.lineSums(), uint64(r.Divisor)*ones
	divided := ((tops - sums) | (tops - (sums ^ divisor)) | (tops - (sums ^ 2*divisor))) & tops
	return uint(divided>>7*0x0102040810204080>>56) & uint(r.complete[g.Taken()])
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
	return r.finishSquares(g.Taken(), r.ready(g))
}

func (r *Rules) finishSquares(taken, ready uint) Chance {
	if taken == 0 {
		return Certain
	}
	for ; ready != 0; ready &= ready - 1 {
		if line := lines[first(ready)&7].set; line&^taken == 0 && r.finishSquares(taken&^line, ready) == Certain {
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

// Stuck reports whether g is full and allows no clear.
func (r *Rules) Stuck(g Grid) bool { return g.Taken() == allSquares && r.ready(g) == 0 }

// Turned returns one of the grids that play like g, picked by any number.
func (r *Rules) Turned(g Grid, pick uint64) Grid {
	return g.turned(&r.symmetries[pick%uint64(len(r.symmetries))])
}

// canonical returns the same grid for all grids that play alike.
func (r *Rules) canonical(g Grid) Grid {
	least := ^Grid(0)
	for _, i := range r.leastTurns[g.Taken()] {
		least = min(least, r.settled(g.turned(&r.symmetries[i])))
	}
	return least
}

// settled corners g if slides can undo that.
func (r *Rules) settled(g Grid) Grid {
	if r.slides {
		return g.cornered()
	}
	return g
}

// findLeastTurns lists the symmetries that give the least set of taken squares.
// That set is the top of a Grid, so no other can give the canonical one.
func (r *Rules) findLeastTurns() {
	for taken := range r.leastTurns {
		least := ^Grid(0)
		for i := range r.symmetries {
			turned := r.settled((Grid(taken) << takenShift).turned(&r.symmetries[i]))
			if turned < least {
				least, r.leastTurns[taken] = turned, nil
			}
			if turned == least {
				r.leastTurns[taken] = append(r.leastTurns[taken], uint8(i))
			}
		}
	}
}

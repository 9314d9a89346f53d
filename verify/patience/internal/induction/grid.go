package induction

import (
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/patience/internal/symmetry"
)

// A grid holds 0 on an empty square, and otherwise the card's residue plus 1.
type grid [9]uint8

// gridCodes is 6 to the 9th, the number of grids.
const gridCodes = 10077696

var placeValues = [9]int{1, 6, 36, 216, 1296, 7776, 46656, 279936, 1679616}

// code reads the grid as a number in base 6.
func (g *grid) code() (code int) {
	for s, cell := range g {
		code += int(cell) * placeValues[s]
	}
	return code
}

func (g *grid) times(m int) (scaled grid) {
	for s, cell := range g {
		if cell != 0 {
			scaled[s] = uint8((int(cell)-1)*m%residues + 1)
		}
	}
	return scaled
}

func (g *grid) count() (cards int) {
	for _, cell := range g {
		cards += int(min(cell, 1))
	}
	return cards
}

func (g *grid) class() class {
	sum := 0
	for _, cell := range g {
		sum += int(cell)
	}
	cards := g.count()
	return class{cards % 3, (sum - cards) % residues}
}

// A geometry is what a variant allows on the grid.
type geometry struct {
	lines [][3]patience.Square
	// Each symmetry lists the place values that the squares take in the image.
	symmetries [][9]int
	slides     bool
	full       bool
}

func newGeometry(v patience.Variant) *geometry {
	// Without diagonals rows and columns may be put in any order, and a slide
	// is only one more reordering.
	geo := &geometry{slides: v.Migrate && v.Diag, full: v.Full}
	for _, to := range symmetry.All(v.Diag) {
		var values [9]int
		for s := range values {
			values[s] = placeValues[to[s]]
		}
		geo.symmetries = append(geo.symmetries, values)
	}
	for _, l := range v.Lines() {
		geo.lines = append(geo.lines, l.Squares())
	}
	return geo
}

// appendSlides appends g and every grid that slides can make of it.
func (geo *geometry) appendSlides(list []grid, g grid) []grid {
	if !geo.slides || g == (grid{}) {
		return append(list, g)
	}
	bottom, top, left, right := 2, 0, 2, 0
	for s, cell := range g {
		if cell != 0 {
			bottom, top, left, right = min(bottom, s/3), max(top, s/3), min(left, s%3), max(right, s%3)
		}
	}
	for up := -bottom; up <= 2-top; up++ {
		for across := -left; across <= 2-right; across++ {
			var moved grid
			for s, cell := range g {
				if cell != 0 {
					moved[s+3*up+across] = cell
				}
			}
			list = append(list, moved)
		}
	}
	return list
}

// eachImage calls visit with the code of every grid that has the same value as g.
func (geo *geometry) eachImage(g grid, visit func(code int)) {
	var room [9]grid
	for _, moved := range geo.appendSlides(room[:0], g) {
		for i := range geo.symmetries {
			code := 0
			for s, value := range &geo.symmetries[i] {
				code += int(moved[s]) * value
			}
			visit(code)
		}
	}
}

// appendClears appends every grid that one or more clears make of g. A slide
// between clears adds nothing, since it neither makes nor breaks a line.
func (geo *geometry) appendClears(list []grid, g grid) []grid {
	for _, l := range geo.lines {
		a, b, c := g[l[0]], g[l[1]], g[l[2]]
		if a == 0 || b == 0 || c == 0 || (a+b+c-3)%residues != 0 {
			continue
		}
		rest := g
		rest[l[0]], rest[l[1]], rest[l[2]] = 0, 0, 0
		if !slices.Contains(list, rest) {
			list = geo.appendClears(append(list, rest), rest)
		}
	}
	return list
}

// appendChoices appends what can follow a placement that left g, while cards
// remain: the grids to place on without a clear, and the grids that clears leave.
func (geo *geometry) appendChoices(slid, cleared []grid, g grid) (_, _ []grid) {
	if !geo.full || g.count() == len(g) {
		cleared = geo.appendClears(cleared, g)
	}
	return geo.appendSlides(slid, g), cleared
}

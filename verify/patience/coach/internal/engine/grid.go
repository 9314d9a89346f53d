// Package engine is the coach's machinery, which its trainer shares: a packed
// form of the rules, a small integer network that estimates the chance of
// winning, and an expectimax search over that network.
//
// Cards are reduced to their residues modulo the divisor. Unless a comment says
// otherwise, a grid is valued just after a card was placed and before the next
// one turns up, so any clear is still to be decided.
package engine

import (
	"math/bits"

	"threebythree/verify/patience"
	"threebythree/verify/patience/internal/symmetry"
)

// A Grid holds a four-bit residue for each square, and above those one bit for
// each square that is taken.
type Grid uint64

const (
	takenShift = 36
	allSquares = 1<<9 - 1
)

// Taken returns the set of squares that hold a card.
func (g Grid) Taken() uint { return uint(g>>takenShift) & allSquares }

func (g Grid) count() int { return bits.OnesCount(g.Taken()) }

// With returns g with a card of the given residue on an empty square.
func (g Grid) With(square, residue int) Grid {
	return g | Grid(residue)<<(4*square&63) | 1<<((takenShift+square)&63)
}

func (g Grid) at(square uint8) int { return int(g>>(4*square&63)) & 15 }

// Residue returns the card on a square, and false if there is none.
func (g Grid) Residue(square int) (int, bool) { return g.at(uint8(square)), g.Taken()>>square&1 != 0 }

// lineParts gives, for each byte of a Grid, what its two squares add to each line's sum.
var lineParts = func() (table [5][256]uint64) {
	for l, line := range lines {
		for _, square := range line.squares {
			for residues := range 256 {
				table[square/2][residues] += uint64(residues>>(square%2*4)&15) << (8 * l)
			}
		}
	}
	return table
}()

// lineSums returns the sum of each line, a byte apiece.
func (g Grid) lineSums() uint64 {
	return lineParts[0][uint8(g)] + lineParts[1][uint8(g>>8)] + lineParts[2][uint8(g>>16)] +
		lineParts[3][uint8(g>>24)] + lineParts[4][uint8(g>>32)]
}

// Without returns g with a line removed.
func (g Grid) Without(l int) Grid { return g &^ lines[l].bits }

// A line is a patience.Line in packed form.
type line struct {
	squares [3]uint8
	set     uint
	bits    Grid
}

var lines = func() (all [8]line) {
	for l := range all {
		for i, s := range patience.Line(l).Squares() {
			all[l].squares[i] = uint8(s)
			all[l].set |= 1 << s
			all[l].bits = all[l].bits.With(int(s), 15)
		}
	}
	return all
}()

// slides lists, from patience.Up to patience.Right, the squares that must be
// empty and how far each card's square number changes.
var slides = [4]struct {
	edge uint
	step int
}{{0o700, 3}, {0o007, -3}, {0o111, -1}, {0o444, 1}}

const slideDown, slideLeft = 1, 2

func (g Grid) canSlide(way int) bool { return g != 0 && g.Taken()&slides[way].edge == 0 }

func (g Grid) slide(way int) Grid {
	step := slides[way].step
	residues, taken := g&(1<<takenShift-1), g>>takenShift
	if step > 0 {
		return residues<<(4*step) | taken<<(takenShift+step)
	}
	return residues>>(4*-step) | taken>>-step<<takenShift
}

// cornered slides g as far down and left as it goes.
func (g Grid) cornered() Grid {
	for g.canSlide(slideDown) {
		g = g.slide(slideDown)
	}
	for g.canSlide(slideLeft) {
		g = g.slide(slideLeft)
	}
	return g
}

func (g Grid) turned(to *symmetry.Map) (turned Grid) {
	for set := g.Taken(); set != 0; set &= set - 1 {
		square := first(set)
		turned = turned.With(int(to[square]), g.at(uint8(square)))
	}
	return turned
}

// first returns the lowest member of a set.
func first(set uint) int { return bits.TrailingZeros(set) }

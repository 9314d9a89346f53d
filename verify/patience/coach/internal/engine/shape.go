package engine

import (
	"slices"

	"threebythree/verify/patience/internal/symmetry"
)

// maxShapes is the number of sets of squares, up to the symmetries of the square.
const maxShapes = 102

// A shape lists what to look at on a grid with a given set of taken squares.
// Its numbers are those of the grid turned to a standard orientation.
type shape struct {
	number                      uint16
	cards, ones, twos, complete []part
	crossings                   []part // empty squares on two or more lines of two
}

// A part is a square or a line. A line's taken squares come first.
type part struct {
	number  uint8
	squares [3]uint8
}

func (r *Rules) buildShapes(inPlay []line) {
	var classes []Grid
	for taken := range r.shapes {
		g := Grid(taken) << takenShift
		if r.slides && g != g.cornered() {
			continue // a grid is cornered before it is described
		}
		standard, to := ^Grid(0), symmetry.Map{}
		for _, turn := range r.symmetries {
			turned := g.turned(&turn)
			if r.slides && turned != turned.cornered() {
				turn = corneredTurn(turned, turn)
				turned = turned.cornered()
			}
			if turned < standard {
				standard, to = turned, turn
			}
		}
		if !slices.Contains(classes, standard) {
			classes = append(classes, standard)
		}
		r.shapes[taken] = newShape(uint(taken), &to, inPlay)
		r.shapes[taken].number = uint16(slices.Index(classes, standard))
	}
}

// corneredTurn follows a turn with the slides that corner the turned grid. The
// empty edge wraps round.
func corneredTurn(turned Grid, turn symmetry.Map) symmetry.Map {
	taken := turned.Taken()
	down, left := uint8(first(taken)/3), uint8(first(taken|taken>>3|taken>>6))
	for s, to := range turn {
		turn[s] = (to/3+3-down)%3*3 + (to+3-left)%3
	}
	return turn
}

func newShape(taken uint, to *symmetry.Map, inPlay []line) (s shape) {
	var from symmetry.Map
	for square, standard := range to {
		from[standard] = uint8(square)
	}
	var crossing [9]int
	for l, line := range inPlay {
		p := part{number: uint8(l)}
		cards := 0
		for _, standard := range line.squares {
			if square := from[standard]; taken>>square&1 != 0 {
				p.squares[cards] = square
				cards++
			} else {
				p.squares[2] = square
			}
		}
		switch cards {
		case 1:
			s.ones = append(s.ones, p)
		case 2:
			s.twos = append(s.twos, p)
			crossing[p.squares[2]]++
		case 3:
			s.complete = append(s.complete, p)
		}
	}
	for square, standard := range to {
		p := part{number: standard, squares: [3]uint8{uint8(square)}}
		if taken>>square&1 != 0 {
			s.cards = append(s.cards, p)
		} else if crossing[square] > 1 {
			s.crossings = append(s.crossings, p)
		}
	}
	return s
}

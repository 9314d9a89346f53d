package endgame

import (
	"math/bits"

	"threebythree/verify/patience"
)

// A board is a grid as the search sees it.
type board struct {
	cells  uint64 // four bits a square: 0 if it is empty, and otherwise from 1 to the divisor
	held   uint16 // a bit for each square with a card
	filled bool   // the latest card filled the grid
}

const allHeld = 1<<9 - 1

// A line is three squares, as they lie in a board.
type line struct {
	shifts [3]uint8
	held   uint16
}

func (b board) cards() int              { return bits.OnesCount16(b.held) }
func (b board) isEmpty(square int) bool { return b.held&(1<<square) == 0 }

func (b board) place(square int, value uint8) board {
	held := b.held | 1<<square
	return board{b.cells | uint64(value)<<(4*square), held, held == allHeld}
}

func (b board) clear(l line) board {
	return board{b.cells &^ (15<<l.shifts[0] | 15<<l.shifts[1] | 15<<l.shifts[2]), b.held &^ l.held, b.filled}
}

// rules is a variant as the search sees it.
type rules struct {
	full  bool
	lines []line
	sums  uint32 // a bit for each sum that clears

	// hopeful says, by the cards to come and the squares held, whether the grid could be emptied if every sum cleared.
	hopeful [MostCards + 1][allHeld + 1]bool
}

func rulesOf(v patience.Variant) rules {
	r := rules{full: v.Full}
	for sum := 0; sum <= 30; sum += v.Divisor {
		r.sums |= 1 << sum
	}
	for _, each := range v.Lines() {
		var l line
		for i, square := range each.Squares() {
			l.shifts[i], l.held = uint8(4*square), l.held|1<<square
		}
		r.lines = append(r.lines, l)
	}
	for left := range r.hopeful {
		for held := range uint16(allHeld + 1) {
			hopeful := left == 0 && held == 0
			for _, l := range r.lines {
				hopeful = hopeful || held&l.held == l.held && r.hopeful[left][held&^l.held]
			}
			for square := range 9 {
				hopeful = hopeful || left > 0 && held&(1<<square) == 0 && r.hopeful[left-1][held|1<<square]
			}
			r.hopeful[left][held] = hopeful
		}
	}
	return r
}

func (r *rules) complete(b board, l line) bool {
	return b.held&l.held == l.held &&
		r.sums>>(b.cells>>l.shifts[0]&15+b.cells>>l.shifts[1]&15+b.cells>>l.shifts[2]&15)&1 != 0
}

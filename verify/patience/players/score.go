package players

import (
	"math/bits"

	"threebythree/verify/patience"
)

// prospects holds what a grid would read with one more card on it. A square decides which
// row, column and diagonals take the card, so the three are read apart, once for all squares.
type prospects struct {
	rows, columns [3]uint16
	diagonals     [4]uint16 // with the card on neither, the rising, the falling, and both
	completing    uint      // the empty squares that leave a line ready, if the judge cares
}

// crossings gives each square's row, column and diagonals, as prospects numbers them.
var crossings = [9]struct{ row, column, diagonals uint8 }{
	{0, 0, 1}, {0, 1, 0}, {0, 2, 2},
	{1, 0, 0}, {1, 1, 3}, {1, 2, 0},
	{2, 0, 2}, {2, 1, 0}, {2, 2, 1},
}

// reading joins the readings of all the lines, with the card on a square.
func (p *prospects) reading(square int) uint16 {
	on := crossings[square]
	return p.rows[on.row] | p.columns[on.column] | p.diagonals[on.diagonals]
}

// foresee fills in p, and returns the squares that could be the best. A ready line outweighs any outs.
func (j *judge) foresee(p *prospects, t *table, card uint8) (contenders uint) {
	r, without, with := j.reading, t.lines&j.inPlay, (t.lines+everyLine*uint64(oneCard+card))&j.inPlay
	p.rows[0], p.rows[1], p.rows[2] = r.parallel(without, with)
	p.columns[0], p.columns[1], p.columns[2] = r.parallel(without>>24, with>>24)
	rising, falling, risingWith, fallingWith := r[byte(without>>48)], r[without>>56], r[byte(with>>48)], r[with>>56]
	p.diagonals[0], p.diagonals[1] = rising|falling, risingWith|falling
	p.diagonals[2], p.diagonals[3] = rising|fallingWith, risingWith|fallingWith

	// In octal, a digit is a row of squares.
	readies := func(reading uint16, squares uint) uint { return uint(reading/readyBit) * squares }
	p.completing = t.empty() & (readies(p.rows[0], 0o007) | readies(p.rows[1], 0o070) | readies(p.rows[2], 0o700) |
		readies(p.columns[0], 0o111) | readies(p.columns[1], 0o222) | readies(p.columns[2], 0o444) |
		readies(p.diagonals[0], 0o252) | readies(p.diagonals[1], 0o421) | readies(p.diagonals[2], 0o124))
	if !j.completes || p.completing == 0 {
		p.completing = 0
		return t.empty()
	}
	return p.completing
}

// parallel reads three parallel lines, in the low bytes of two words, with a card on each in turn.
func (r *readings) parallel(without, with uint64) (first, second, third uint16) {
	a, b, c := r[byte(without)], r[byte(without>>8)], r[byte(without>>16)]
	return r[byte(with)] | b | c, a | r[byte(with>>8)] | c, a | b | r[byte(with>>16)]
}

// outs values the cards that would complete a line of a reading.
func (j *judge) outs(reading uint16) int {
	return int(j.worth[0][reading%32] + j.worth[1][reading/32%32])
}

// completion values putting a card on a square where it leaves a line ready.
func (j *judge) completion(t *table, square int, card uint8) int {
	after := *t
	after.put(square, card)
	ready := j.ready(after.lines)
	// Outs are judged on what will be left once the line has gone.
	after.clear(patience.Line(bits.TrailingZeros(ready)))
	return 2*allOuts*max(1, bits.OnesCount(ready&rows), bits.OnesCount(ready&columns)) + j.outs(j.read(after.lines))
}

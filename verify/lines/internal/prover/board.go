package prover

import (
	"math/bits"

	"threebythree/verify/lines"
	"threebythree/verify/random"
)

// A cell equals the lines.Cell.
type cell = int16

const noCell cell = -1

// A side is 0 for Black and 1 for White.
type side = uint

// A row is a whole rank, file or diagonal. Each word has a bit for each of its cells:
// Black's in the low half, and White's in the high half.
//
// A window is five cells in a row that a side can still make a line of. It is known
// by its first cell.
type row struct {
	stones  uint64
	room    uint64    // the cells that the other side has not taken
	windows [4]uint64 // by the stones in them, from one to four
}

// Indexes of row.windows.
const (
	holdingOne = iota
	holdingTwo
	holdingThree
	holdingFour
)

// maxSide leaves room in half a word for a window's reach.
const maxSide = 21

// A rowSet has a bit for each row.
type rowSet [2]uint64

// A spot is a cell's place in a row.
type spot struct{ row, bit uint8 }

// reach returns the windows that would have the spot in them.
func (at spot) reach() uint32 { return 31 << (at.bit & 31) >> 4 }

// A track leads from a row's bits back to cells.
type track struct{ origin, step cell }

// A summary is what a board knows beyond its rows.
type summary struct {
	hash          uint64
	threes, fours [2]rowSet // by side, the rows that have a window holding so many
}

// A change is what it takes to lift a stone.
type change struct {
	cell    cell
	rows    [4]row
	summary summary
}

// A board keeps the patterns of a flat game of five in a row. A stone changes four
// rows, and each of those takes a few operations on words.
type board struct {
	summary
	rows    [128]row
	tracks  [128]track
	count   int       // of rows
	spots   [][4]spot // by cell, like the next two
	keys    [][2]uint64
	taken   []bool
	changes []change

	exact uint64 // the halves of a word whose side does not win by an overline
	renju bool

	work     int  // done so far; see workPerNode
	delicate bool // a foul has been judged that a distant stone could change
}

func half(word uint64, who side) uint32 { return uint32(word >> (who & 1 * 32)) }

func (b *board) load(p *lines.Position) {
	g := p.Game()
	width, height := g.Sides()[0], g.Sides()[1]
	b.renju = g.Rule() == lines.Renju
	b.exact = map[lines.Rule]uint64{lines.Renju: 1<<32 - 1, lines.Exact: 1<<64 - 1}[g.Rule()]
	b.count = 3*(width+height) - 2
	b.spots = make([][4]spot, width*height)
	b.keys = make([][2]uint64, width*height)
	b.taken = make([]bool, width*height)
	steps, source := [4]int{1, width, width + 1, 1 - width}, random.Source(0)
	for c := range b.spots {
		x, y := c%width, c/width
		rows := [4]int{y, height + x, width + 2*height - 1 + x - y, 2*(width+height) - 1 + x + y}
		for i, bit := range [4]int{x, y, x, x} {
			r := &b.rows[rows[i]]
			b.spots[c][i] = spot{uint8(rows[i]), uint8(bit)}
			b.tracks[rows[i]] = track{cell(c - bit*steps[i]), cell(steps[i])}
			r.room |= (1<<32 | 1) << bit
		}
		b.keys[c] = [2]uint64{source.Next(), source.Next()}
	}
	b.changes = make([]change, 0, 32)
	for _, c := range g.Cells() {
		if mark := p.At(c); mark != lines.Empty {
			b.place(cell(c), side(mark-lines.X))
			b.changes = b.changes[:0]
		}
	}
}

func (b *board) place(c cell, who side) {
	b.work += stoneWork
	if len(b.changes) == cap(b.changes) {
		b.changes = append(b.changes, change{})[:len(b.changes)]
	}
	b.changes = b.changes[:len(b.changes)+1]
	undo := &b.changes[len(b.changes)-1]
	undo.cell, undo.summary = c, b.summary
	b.taken[c] = true
	b.hash ^= b.keys[c][who&1]
	for i, at := range &b.spots[c] {
		r, was := &b.rows[at.row&127], &undo.rows[i]
		*was = *r
		r.stones |= 1 << ((uint(at.bit) + who*32) & 63)
		r.room &^= 1 << ((uint(at.bit) + 32 - who*32) & 63)
		r.findWindows(b.exact)
		if r.windows[holdingThree] != was.windows[holdingThree] {
			file(&b.threes, at.row, r.windows[holdingThree])
		}
		if r.windows[holdingFour] != was.windows[holdingFour] {
			file(&b.fours, at.row, r.windows[holdingFour])
		}
	}
}

// findWindows counts the stones of every window at once, with an adder for each bit.
func (r *row) findWindows(exact uint64) {
	s, room := r.stones, r.room
	pairs := room & (room >> 1)
	open := pairs & (pairs >> 2) & (room >> 4) &^ ((s<<1 | s>>5) & exact)
	a, b, c, d, e := s, s>>1, s>>2, s>>3, s>>4
	sum, carry := a^b^c, a&b|(a^b)&c
	ones, nextCarry := sum^d^e, sum&d|(sum^d)&e
	twos, fours := carry^nextCarry, carry&nextCarry
	r.windows[holdingOne] = open & ones &^ (twos | fours)
	r.windows[holdingTwo] = open & twos &^ ones
	r.windows[holdingThree] = open & twos & ones
	r.windows[holdingFour] = open & fours &^ ones
}

// file records for each side whether a row has any of some windows.
func file(sets *[2]rowSet, row uint8, windows uint64) {
	word, bit := row>>6&1, uint64(1)<<(row&63)
	for who := range side(2) {
		sets[who][word] &^= bit
		if half(windows, who) != 0 {
			sets[who][word] |= bit
		}
	}
}

// lift takes back the last stone.
func (b *board) lift() {
	undo := &b.changes[len(b.changes)-1]
	for i, at := range &b.spots[undo.cell] {
		b.rows[at.row&127] = undo.rows[i]
	}
	b.summary, b.taken[undo.cell], b.changes = undo.summary, false, b.changes[:len(b.changes)-1]
}

func (b *board) liftTo(stones int) {
	for len(b.changes) > stones {
		b.lift()
	}
}

// gaps returns the empty cells of some of a side's windows.
func (r *row) gaps(windows uint32, who side) uint32 {
	pairs := windows | windows<<1
	return (pairs | pairs<<2 | windows<<4) &^ half(r.stones, who)
}

// through returns a side's windows of one kind that have a spot in them.
func (b *board) through(at spot, kind int, who side) uint32 {
	return half(b.rows[at.row&127].windows[kind], who) & at.reach()
}

// first returns the cell of a row's lowest bit among some.
func (b *board) first(row int, cells uint32) cell {
	t := b.tracks[row&127]
	return t.origin + t.step*cell(bits.TrailingZeros32(cells))
}

// fives returns up to two cells on which a side would make a line.
func (b *board) fives(who side) (one, other cell) {
	one = noCell
	for word, set := range &b.fours[who&1] {
		for ; set != 0; set &= set - 1 {
			i := word*64 + bits.TrailingZeros64(set)
			r := &b.rows[i&127]
			for gaps := r.gaps(half(r.windows[holdingFour], who), who); gaps != 0; gaps &= gaps - 1 {
				if c := b.first(i, gaps); one == noCell {
					one = c
				} else if c != one {
					return one, c
				}
			}
		}
	}
	return one, noCell
}

func (b *board) hasFour(who side) bool { return b.fours[who&1] != rowSet{} }

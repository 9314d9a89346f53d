package players

import (
	"math/bits"

	"threebythree/verify/patience"
)

// A table is a grid of card values, with every line's total kept up to date. A
// year's ratings take a million games, so all eight totals share one word.
type table struct {
	values [9]uint8 // 0 for an empty square
	taken  uint16   // a bit for each square
	lines  uint64   // a byte for each line: its sum, plus oneCard for each card
}

const (
	oneCard = 32

	everyLine = 0x0101010101010101 // a 1 in each line's byte

	rows, columns = 0b000111, 0b111000 // as bits of a set of lines

	// readyBit marks a complete line in a reading. The bits below it are residues.
	readyBit = 1 << 15
)

// through has, for each square, a 1 in the byte of each line through it.
var through = func() (bytes [9]uint64) {
	for line := range patience.Line(8) {
		for _, square := range line.Squares() {
			bytes[square] |= 1 << (8 * line)
		}
	}
	return bytes
}()

// readings tells what a line's byte means: the residue that would complete it, or that it is complete.
type readings [256]uint16

// readingsBy holds those for divisors 5 and 10.
var readingsBy = func() (all [2]readings) {
	for i, divisor := range []int{5, 10} {
		for sum := range oneCard {
			all[i][2*oneCard+sum] = 1 << ((40 - sum) % divisor)
			if sum%divisor == 0 {
				all[i][3*oneCard+sum] = readyBit
			}
		}
	}
	return all
}()

func tableOf(grid patience.Grid) (t table) {
	for square, card := range grid {
		if card != patience.NoCard {
			t.put(square, uint8(card.Value()))
		}
	}
	return t
}

func (t *table) put(square int, value uint8) {
	t.values[square] = value
	t.taken |= 1 << square
	t.lines += through[square] * uint64(oneCard+value)
}

func (t *table) clear(line patience.Line) {
	for _, square := range line.Squares() {
		t.lines -= through[square] * uint64(oneCard+t.values[square])
		t.values[square] = 0
		t.taken &^= 1 << square
	}
}

// empty returns a bit for each empty square.
func (t *table) empty() uint { return uint(t.taken) ^ (1<<len(t.values) - 1) }

func (t *table) full() bool { return t.empty() == 0 }

// shifted returns the table with every card moved. They must all stay on the grid.
func (t *table) shifted(up, right int) (moved table) {
	for taken := t.taken; taken != 0; taken &= taken - 1 {
		square := bits.TrailingZeros16(taken)
		moved.put(square+3*up+right, t.values[square])
	}
	return moved
}

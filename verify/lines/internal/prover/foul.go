package prover

import "math/bits"

// legal reports whether a side may play on an empty cell.
func (b *board) legal(c cell, who side) bool {
	return !b.renju || who != 0 || !b.foul(c) || b.makesFive(c)
}

func (b *board) makesFive(c cell) bool {
	for _, at := range &b.spots[c] {
		if b.through(at, holdingFour, 0) != 0 {
			return true
		}
	}
	return false
}

// foul reports whether a black stone would make an overline, a double four or a
// double three. Two windows side by side are one straight four, or one three.
func (b *board) foul(c cell) bool {
	b.work += foulWork
	fours, threes := 0, 0
	for _, at := range &b.spots[c] {
		stones := uint32(b.rows[at.row&127].stones) | 1<<(at.bit&31)
		if pairs := stones & (stones >> 1); pairs&(pairs>>2)&(pairs>>4) != 0 {
			return true
		}
		if windows := b.through(at, holdingThree, 0); windows != 0 {
			fours += bits.OnesCount32(windows &^ (windows >> 1))
		}
		if windows := b.through(at, holdingTwo, 0); windows&(windows>>1) != 0 {
			threes++
		}
	}
	if fours > 1 || threes < 2 {
		return fours > 1
	}
	b.delicate = true
	return b.trueThrees(c) > 1
}

// trueThrees counts the threes of a black stone that a legal move, which is no
// five, would turn into a straight four.
func (b *board) trueThrees(c cell) (threes int) {
	b.place(c, 0)
	for _, at := range &b.spots[c] {
		windows := b.through(at, holdingThree, 0)
		shared := windows & (windows << 1) // the first of the four cells that two windows share
		gaps := (shared | shared<<1 | shared<<2 | shared<<3) &^ uint32(b.rows[at.row&127].stones)
		for ; gaps != 0; gaps &= gaps - 1 {
			if gap := b.first(int(at.row), gaps); !b.makesFive(gap) && !b.foul(gap) {
				threes++
				break
			}
		}
	}
	b.lift()
	return threes
}

// anyMove returns a side's first legal cell. If there is none, the game is drawn.
func (b *board) anyMove(who side) cell {
	for c, taken := range b.taken {
		if !taken && b.legal(cell(c), who) {
			return cell(c)
		}
	}
	return noCell
}

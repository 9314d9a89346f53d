package prover

import "math/bits"

// A cellSet has a bit for each cell.
type cellSet [(maxSide*maxSide + 63) / 64]uint64

func (set *cellSet) add(c cell) { set[c>>6] |= 1 << (c & 63) }

func (set *cellSet) all(yield func(cell) bool) {
	for word, cells := range set {
		for ; cells != 0; cells &= cells - 1 {
			if !yield(cell(word*64 + bits.TrailingZeros64(cells))) {
				return
			}
		}
	}
}

// addGaps adds the empty cells of a side's windows of one kind in some rows.
func (b *board) addGaps(to *cellSet, rows rowSet, kind int, who side) {
	for word, set := range rows {
		for ; set != 0; set &= set - 1 {
			i := word*64 + bits.TrailingZeros64(set)
			r := &b.rows[i&127]
			b.addCells(to, i, r.gaps(half(r.windows[kind], who), who))
		}
	}
}

func (b *board) addCells(to *cellSet, row int, cells uint32) {
	for ; cells != 0; cells &= cells - 1 {
		to.add(b.first(row, cells))
	}
}

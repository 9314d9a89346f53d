package engine

// hopeCards is one more than the longest deck for which the shape of a grid can rule out a win.
const hopeCards = 7

// findHopes lists, for each number of cards that will be left and each set of
// taken squares, where a card can go if the grid is ever to be emptied. It
// supposes that any complete line can be cleared, whatever its sum.
func (r *Rules) findHopes(inPlay []line) {
	var open [allSquares + 1]bool // a win is possible, after a placement
	for left := range r.hopes {
		for taken := range uint(len(open)) { // what a clear leaves comes first
			open[taken] = left == 0 && taken == 0 || left > 0 && (r.slides || r.hopes[left-1][taken] != 0)
			for _, line := range inPlay {
				open[taken] = open[taken] || line.set&^taken == 0 && open[taken&^line.set]
			}
		}
		for taken := range len(open) {
			for square := range 9 {
				if taken>>square&1 == 0 && open[taken|1<<square] {
					r.hopes[left][taken] |= 1 << square
				}
			}
		}
	}
}

// hopeful returns the squares of an opening that are worth trying when so many cards will be left.
func (r *Rules) hopeful(o opening, left int) uint {
	if left >= hopeCards {
		return o.squares
	}
	return o.squares & uint(r.hopes[left][o.grid.Taken()])
}

// couldClear reports whether a player who chose the order of the deck could clear g away.
// Such a player fills each line only when about to clear it. The cards must sum to a multiple of the divisor.
func (s *splitter) couldClear(g Grid, deck pool, cards int) bool {
	taken := g.Taken()
	if taken == 0 {
		return s.splits(deck) > 0
	}
	sums := g.lineSums()
	for l := range s.lineCount {
		line := &lines[l&7]
		filled, need := squareCount[line.set&taken&allSquares], int(s.need[sums>>(8*l&63)&31])
		if cards == 3 {
			if taken&^line.set == 0 {
				return true
			}
			continue
		}
		switch rest := g &^ line.bits; filled {
		case 3:
			if need == 0 && s.couldClear(rest, deck, cards-3) {
				return true
			}
		case 2:
			if deck.count(need) > 0 && s.couldClear(rest, deck-one(need), cards-3) {
				return true
			}
		case 1:
			for kinds := deck.kinds(); kinds != 0; kinds &= kinds - 1 {
				a := kinds.least()
				b := int(s.need[(s.Divisor-need+a)&31])
				if a <= b && (deck-one(a)).count(b) > 0 && s.couldClear(rest, deck-one(a)-one(b), cards-3) {
					return true
				}
			}
		}
	}
	return false
}

var squareCount = func() (table [allSquares + 1]uint8) {
	for set := 1; set < len(table); set++ {
		table[set] = table[set&(set-1)] + 1
	}
	return table
}()

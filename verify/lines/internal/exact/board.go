// Package exact solves line games on finite boards of up to 64 cells, under any
// rule but renju.
//
// Everything rests on one question: can the attacker force a win by a deadline?
// A deadline, like the end of a game, is a number of marks on the board. The
// search answers it depth first on bitboards, and a table keeps the bounds it
// has proved. Distances and best moves come from asking again with other
// deadlines. docs/internals/lines.md says why each prune is sound.
package exact

import (
	"math/bits"

	"threebythree/verify/lines"
)

const (
	maxCells = 64

	// Any subset of the symmetries is sound, and more would cost more than they save.
	maxSymmetries = 128
)

// Takes reports whether the engine can play a game.
func Takes(g *lines.Game) bool {
	return !g.Endless() && len(g.Cells()) <= maxCells && g.Rule() != lines.Renju
}

// A stones holds the cells of X and of O, one bit each.
type stones [2]uint64

// A board is a game in bitboards.
type board struct {
	game  *lines.Game
	rule  lines.Rule
	size  int
	all   uint64
	bit   []uint64   // by cell
	lines []uint64   // the cells of each line
	ends  [][]uint64 // by line and run, under the rule exact only

	// By ply: who moves, the mark due, and how many earlier plies may place each mark.
	mover  [maxCells + 3]lines.Winner
	mark   [maxCells + 3]int
	placed [maxCells + 1][2]int

	// images maps each byte of a bitboard through each symmetry but the identity.
	images [][][256]uint64
}

func newBoard(g *lines.Game) *board {
	cells := g.Cells()
	b := &board{game: g, rule: g.Rule(), size: len(cells), bit: make([]uint64, cells[len(cells)-1]+1)}
	for i, cell := range cells {
		b.bit[cell] = 1 << i
	}
	b.all = b.set(cells)
	for _, line := range g.Lines() {
		b.lines = append(b.lines, b.set(line.Cells))
		if b.rule == lines.Exact {
			var runs []uint64
			for _, ends := range line.Ends() {
				runs = append(runs, b.set(ends))
			}
			b.ends = append(b.ends, runs)
		}
	}
	for ply := range b.mover {
		b.mover[ply], b.mark[ply] = g.Mover(ply), int(g.MarkAt(ply))-int(lines.X)
	}
	for ply := range b.size {
		for mark, count := range b.placed[ply] {
			if g.EitherMark() || b.mark[ply] == mark {
				count++
			}
			b.placed[ply+1][mark] = count
		}
	}
	return b
}

func (b *board) set(cells []lines.Cell) (set uint64) {
	for _, cell := range cells {
		set |= b.bit[cell]
	}
	return set
}

func (b *board) stones(p *lines.Position) (s stones) {
	for _, m := range p.History() {
		s[m.Mark-lines.X] |= b.bit[m.Cell]
	}
	return s
}

// anyLineIsFirsts is true for the rules in which the second player wins only by filling the board.
func (b *board) anyLineIsFirsts() bool { return b.rule == lines.Maker || b.rule == lines.Silverman }

// overlong reports whether own stones lengthen every run through a line, under the rule exact.
func (b *board) overlong(line int, own uint64) bool {
	for _, ends := range b.ends[line] {
		if ends&own == 0 {
			return false
		}
	}
	return true
}

func (b *board) findImages() {
	b.images = [][][256]uint64{}
	if len(b.game.Sides()) > 4 {
		return // listing the symmetries would take longer than the search
	}
	symmetries := b.game.Symmetries()
	for _, symmetry := range symmetries[1:min(len(symmetries), maxSymmetries)] {
		image := make([][256]uint64, (b.size+7)/8)
		for i := range image {
			for value := 1; value < 256; value++ {
				if low := 8*i + bits.TrailingZeros(uint(value)); low < b.size {
					image[i][value] = image[i][value&(value-1)] | b.bit[symmetry[b.game.Cells()[low]]]
				}
			}
		}
		b.images = append(b.images, image)
	}
}

// canonical returns the least of a position's images.
func (b *board) canonical(s stones) stones {
	// Occupied cells come first, so that exchanging the marks changes only the second word.
	taken, exchange := s[0]|s[1], b.game.EitherMark()
	leastTaken, least := taken, s[0]
	if exchange {
		least = min(s[0], s[1])
	}
	for _, image := range b.images {
		if cells := apply(image, taken); cells <= leastTaken {
			crosses := apply(image, s[0])
			if exchange {
				crosses = min(crosses, cells^crosses)
			}
			if cells < leastTaken || crosses < least {
				leastTaken, least = cells, crosses
			}
		}
	}
	return stones{least, leastTaken ^ least}
}

func apply(image [][256]uint64, set uint64) (moved uint64) {
	for i := range image {
		moved |= image[i][uint8(set)]
		set >>= 8
	}
	return moved
}

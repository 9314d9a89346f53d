// Package count measures the whole game tree of a small line game. It plays by
// package lines, and visits each position once, up to symmetry.
package count

import (
	"errors"
	"slices"

	"threebythree/verify/lines"
)

const (
	maxCells = 16 // so that a position fits 32 bits, and every count 64

	// maxClasses bounds 3^cells / symmetries, and so the memory. It admits a 4x4 board.
	maxClasses = 6_000_000
)

// Totals describes a game tree.
type Totals struct {
	First, Second, Drawn uint64 // complete games, by result
	Nodes                uint64 // sequences of moves, with the empty one

	Positions    int // that legal play can reach, with the empty board
	Unfinished   int // those among them in which the game goes on
	UpToSymmetry int // positions that differ by [lines.Position.Key]
}

// Games returns the number of complete games.
func (t Totals) Games() uint64 { return t.First + t.Second + t.Drawn }

// A subtree counts the games below a position by winner, and its nodes in the place of Undecided.
type subtree [4]uint64

const nodes = lines.Undecided

type counter struct {
	p *lines.Position

	// bits gives, for each move, its bit in the position's image under each symmetry.
	bits   [][3][]uint32
	images []uint32

	known  map[uint32]subtree // by least image
	totals Totals
}

// Tree counts a game of up to 16 cells. Past 14 cells the board must be symmetric
// enough: in 3 ways for 15 cells, and in 8 for 16.
func Tree(g *lines.Game) (Totals, error) {
	tooLarge := errors.New(g.String() +
		" is too large to count: the limit is 14 cells, or 15 with 3 symmetries, or 16 with 8, as 4x4 has")
	if g.Endless() || len(g.Cells()) > maxCells {
		return Totals{}, tooLarge
	}
	symmetries, fillings := g.Symmetries(), 1
	for range g.Cells() {
		fillings *= 3
	}
	if fillings/len(symmetries) > maxClasses {
		return Totals{}, tooLarge
	}
	c := newCounter(g, symmetries)
	root := c.visit()
	c.totals.First = root[lines.First]
	c.totals.Second = root[lines.Second]
	c.totals.Drawn = root[lines.None]
	c.totals.Nodes = root[nodes]
	c.totals.UpToSymmetry = len(c.known)
	return c.totals, nil
}

func newCounter(g *lines.Game, symmetries [][]lines.Cell) *counter {
	c := &counter{p: g.Start(), bits: make([][3][]uint32, len(symmetries[0])), known: map[uint32]subtree{}}
	for _, cell := range g.Cells() {
		for _, mark := range []lines.Mark{lines.X, lines.O} {
			bits := &c.bits[cell][mark]
			for _, symmetry := range symmetries {
				shift := 2 * slices.Index(g.Cells(), symmetry[cell])
				if *bits = append(*bits, uint32(mark)<<shift); g.EitherMark() {
					*bits = append(*bits, uint32(lines.X+lines.O-mark)<<shift)
				}
			}
			c.images = make([]uint32, len(*bits))
		}
	}
	return c
}

func (c *counter) toggle(m lines.Move) {
	for i, bit := range c.bits[m.Cell][m.Mark] {
		c.images[i] ^= bit
	}
}

func (c *counter) visit() subtree {
	key := slices.Min(c.images)
	tree := subtree{nodes: 1}
	if c.p.Winner() == lines.Undecided {
		c.totals.Unfinished += c.distinctImages(key)
	} else {
		tree[c.p.Winner()] = 1
	}
	c.totals.Positions += c.distinctImages(key)
	for _, m := range c.p.Moves() {
		c.toggle(m)
		below, ok := c.known[slices.Min(c.images)]
		if !ok && c.p.Play(m) == nil {
			below = c.visit()
			c.p.Undo()
		}
		c.toggle(m)
		for i, n := range below {
			tree[i] += n
		}
	}
	c.known[key] = tree
	return tree
}

// distinctImages relies on the symmetries being a group, so that each image occurs equally often.
func (c *counter) distinctImages(one uint32) int {
	repeats := 0
	for _, image := range c.images {
		if image == one {
			repeats++
		}
	}
	return len(c.images) / repeats
}

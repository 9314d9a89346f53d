package engine

import "math/bits"

// A pool counts the cards still in play, on the grid or unseen, in six bits a
// residue. A game can only be won if its pool splits into triples whose sums the
// divisor divides, and late in a game many pools do not.
type pool uint64

const (
	// largestPool is the most cards whose splits are counted.
	largestPool = 18
	splitLevels = 12
	splitBits   = 12

	oneOfEach pool = 0x041041041041041
)

func one(card int) pool { return 1 << (6 * card & 63) }

func (p pool) count(card int) uint32 { return uint32(p>>(6*card&63)) & maxCount }

// twoCards gives the pool of the two squares in a byte of a Grid.
var twoCards = func() (table [256]pool) {
	for residues := range table {
		table[residues] = one(residues&15) + one(residues>>4)
	}
	return table
}()

// pool returns the cards of g.
func (g Grid) pool() pool {
	all := twoCards[uint8(g)] + twoCards[uint8(g>>8)] + twoCards[uint8(g>>16)] + twoCards[uint8(g>>24)] + one(g.at(8))
	return all - pool(9-g.count()) // an empty square reads as residue 0
}

// A splitter counts splits, and remembers them.
type splitter struct {
	*Rules
	known [1 << splitBits]struct {
		pool pool
		ways uint32
	}
}

// splits counts the ways to split p into triples that could be cleared.
func (s *splitter) splits(p pool) (ways uint32) {
	if p == 0 {
		return 1
	}
	slot := &s.known[p*0x9e3779b97f4a7c15>>(64-splitBits)]
	if slot.pool == p {
		return slot.ways
	}
	a := p.least()
	rest := p - one(a)
	for b := a; b < s.Divisor; b++ {
		c := int(s.need[a+b])
		pairs := rest.count(b) * rest.count(c)
		if b == c {
			pairs = (pairs - rest.count(b)) / 2
		}
		if b <= c && pairs > 0 {
			ways += pairs * s.splits(rest-one(b)-one(c))
		}
	}
	slot.pool, slot.ways = p, ways
	return ways
}

// allSplits[n] is the number of ways to split 3n cards into triples.
var allSplits = [...]uint64{1, 1, 10, 280, 15400, 1401400, 190590400}

// splitLevel turns splits into a level, in 32nds of what random cards give.
var splitLevel = levels(1, 8, 14, 20, 25, 30, 36, 45, 64, 100, 180)

// splitLevelOf rates a pool of so many cards. Level 0 means that it is lost.
func (s *splitter) splitLevelOf(p pool, cards int) uint16 {
	ways := uint64(s.splits(p))
	if ways == 0 {
		return 0
	}
	for range cards/3 - 1 {
		ways *= uint64(s.Divisor)
	}
	return uint16(splitLevel[min(1+32*ways/allSplits[cards/3], 255)])
}

// doomed reports whether the cards in play are few and cannot be split.
func (s *splitter) doomed(g Grid, d Deck) bool {
	return d.Left+g.count() <= largestPool && s.splits(g.pool()+d.cards) == 0
}

// kinds returns one card of each residue that p has.
func (p pool) kinds() pool {
	p |= p>>1 | p>>2
	return (p | p>>3) & oneOfEach
}

// least returns the lowest residue in a pool that is not empty.
func (p pool) least() int { return int(uint(bits.TrailingZeros64(uint64(p))) / 6) }

// size counts a pool of up to 63 cards. It ignores the bits above the residues.
func (p pool) size() int { return int(p * oneOfEach >> 54 & maxCount) }

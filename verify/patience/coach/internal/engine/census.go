package engine

// How many values each measure of a deck takes.
const (
	outLevels    = 13 // share of unseen cards that complete a line of two
	pairLevels   = 9  // share of unseen pairs that complete a line of one
	squareLevels = 7  // share of unseen cards that complete a line on one square
	unionLevels  = 26 // share of unseen cards that complete any line
	leftLevels   = 24
)

// Each table turns a quantity into a level.
var (
	outLevel    = levels(1, 8, 13, 18, 23, 30, 38, 48, 61, 77, 95, 123) // in 256ths
	squareLevel = levels(20, 36, 54, 80, 110, 145)                      // in 256ths
	pairLevel   = levels(1, 32, 44, 51, 57, 64, 73, 90)                 // 64 is what an even deck gives

	// in cards
	leftLevel = levels(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 17, 19, 21, 24, 27, 30, 33, 36, 39, 42, 45, 48)
)

func levels(steps ...int) (table [256]uint8) {
	for _, step := range steps {
		for i := step; i < len(table); i++ {
			table[i]++
		}
	}
	return table
}

// A census measures a deck, for all the grids that go with it.
type census struct {
	Deck
	share     [16]uint16 // of each residue, in 4096ths
	out, pair [16]uint8  // levels, by the residue needed and by the residue held
	triple    uint8      // the level of the share of triples that clear
	kinds     uint8      // how many residues there are
}

// takeCensus measures a deck of at least three cards.
func (r *Rules) takeCensus(d Deck) census {
	c := census{Deck: d}
	var counts, pairs [16]int // pairs are ordered, and by the residue that would complete them
	for card := range r.Divisor {
		count := d.Count(card)
		counts[card&15] = count
		pairs[r.need[2*card&31]&15] += count * (count - 1)
		for other := range card {
			pairs[r.need[(card+other)&31]&15] += 2 * count * counts[other&15]
		}
	}
	perCard := 1 << 24 / uint32(d.Left)
	perPair := uint64(r.Divisor) << 38 / uint64(d.Left*(d.Left-1))
	triples := 0
	for card, count := range counts[:r.Divisor] {
		c.share[card] = uint16(uint32(count) * perCard >> 12)
		c.out[card] = outLevel[min(c.share[card]>>4, 255)]
		c.pair[card] = pairLevel[min(uint64(pairs[card])*perPair>>32, 255)]
		c.kinds += uint8(min(count, 1))
		// A card cannot also be one of the pair that completes it.
		third := int(r.need[2*card&31])
		partners := counts[third]
		if third == card {
			partners--
		}
		triples += count * (pairs[card] - 2*partners)
	}
	c.triple = pairLevel[min(uint64(triples)*perPair>>32/uint64(d.Left-2), 255)]
	return c
}

// shareOf returns the share of the deck that a set of residues has, in 256ths
// and at most 255.
func (c *census) shareOf(residues uint) int {
	share := 0
	for ; residues != 0; residues &= residues - 1 {
		share += int(c.share[first(residues)&15])
	}
	return min(share>>4, 255)
}

// unionLevel rates the share of the deck that a set of residues has.
func (c *census) unionLevel(residues uint) uint16 {
	return uint16((c.shareOf(residues) + 9) * (unionLevels - 1) / (255 + 9))
}

package players

import (
	"math/bits"

	"threebythree/verify/patience"
	"threebythree/verify/random"
)

const (
	wholeDeck = 54
	allOuts   = 1024 // the score of a grid on which any card would complete a line
)

var freshPack = [10]uint8{4, 4, 4, 4, 4, 4, 4, 4, 4, 15}

// habits is a player that looks one card ahead at most.
type habits struct {
	completes  bool   // it completes a line when it can
	keepsOuts  bool   // it prefers the square that leaves the most outs
	countsFrom int    // with more unseen cards than this, it assumes a fresh pack
	blur       int    // how far it may misjudge outs, out of allOuts
	lapse      int    // how often in 1,024 it places a card anywhere
	dice       uint64 // tells one try from another
}

// A judge applies some habits to one variant.
type judge struct {
	habits
	variant patience.Variant
	reading *readings
	inPlay  uint64 // masks out the diagonals of a variant without them
	worth   outsWorth
}

// outsWorth is what each set of residues adds to the score as outs: the sets of 0 to 4, and those of 5 to 9.
type outsWorth [2][32]int16

func (h habits) judge(v patience.Variant) judge {
	j := judge{habits: h, variant: v, reading: &readingsBy[v.Divisor/10], inPlay: 1<<(8*len(v.Lines())) - 1}
	j.weigh(freshPack, 51)
	return j
}

func (h habits) choose(view patience.View) patience.Move {
	j, t, left := h.judge(view.Variant), tableOf(view.Grid), 0
	for _, n := range view.Unseen {
		left += int(n)
	}
	if left <= h.countsFrom {
		j.weigh(view.Unseen, left)
	}
	move, _ := j.decide(&t, uint8(view.Card.Value()), left, view.MayClear)
	return move
}

func (j *judge) weigh(unseen [10]uint8, total int) {
	if !j.keepsOuts {
		return
	}
	each := int16(allOuts / max(total, 1))
	for residue := range j.variant.Divisor {
		outs := int16(unseen[(residue+9)%10])
		if j.variant.Divisor == 5 {
			outs += int16(unseen[residue+4])
		}
		sets, bit := &j.worth[residue/5], 1<<(residue%5)
		for others, worth := range sets[:bit] {
			sets[bit+others] = worth + each*outs
		}
	}
}

// decide picks a move, or reports that there is none. A card of 0 means that the deck is out.
func (j *judge) decide(t *table, card uint8, unseen int, mayClear bool) (move patience.Move, ok bool) {
	dice := random.Source((j.dice<<16+uint64(unseen)<<8+uint64(card))*0x100000001b3 ^ t.lines)
	if mayClear && j.read(t.lines)&readyBit != 0 {
		ready := j.ready(t.lines)
		for range dice.Below(bits.OnesCount(ready)) {
			ready &= ready - 1
		}
		return patience.Clear(patience.Line(bits.TrailingZeros(ready))), true
	}
	if card == 0 || t.full() {
		return 0, false
	}
	if j.variant.Migrate && j.completes {
		if slide, gains := j.bestSlide(t, card); gains {
			return slide, true
		}
	}
	var p prospects
	thinks, contenders := dice.Below(1024) >= j.lapse, t.empty()
	if thinks {
		contenders = j.foresee(&p, t, card)
	}
	if contenders&(contenders-1) == 0 {
		return patience.Place(patience.Square(bits.TrailingZeros(contenders))), true
	}
	best := 0
	for empty := t.empty(); empty != 0; empty &= empty - 1 {
		square := bits.TrailingZeros(empty)
		// From the top: the score as misjudged, a random tie-break, and the square.
		roll := dice.Next()
		score := int(roll >> 48 * uint64(j.blur) >> 16)
		if p.completing == 0 {
			score += j.outs(p.reading(square))
		} else if p.completing>>square&1 != 0 {
			score += j.completion(t, square, card)
		}
		best = max(best, score<<16|int(roll&0xfff0)|square)
	}
	return patience.Place(patience.Square(best & 15)), true
}

// read joins the readings of all the lines.
func (j *judge) read(lines uint64) uint16 {
	r, l := j.reading, lines&j.inPlay
	return r[byte(l)] | r[byte(l>>8)] | r[byte(l>>16)] | r[byte(l>>24)] |
		r[byte(l>>32)] | r[byte(l>>40)] | r[byte(l>>48)] | r[byte(l>>56)]
}

// ready returns a bit for each complete line that is worth clearing: of lines
// that cross, only one can go, so two or more parallel ones come first.
func (j *judge) ready(lines uint64) (ready uint) {
	for complete := lines & (lines >> 1) & j.inPlay & (oneCard * everyLine); complete != 0; complete &= complete - 1 {
		line := bits.TrailingZeros64(complete) / 8
		ready |= uint(j.reading[byte(lines>>(8*line))]/readyBit) << line
	}
	if inRows, inColumns := bits.OnesCount(ready&rows), bits.OnesCount(ready&columns); inRows > 1 &&
		inRows >= inColumns {
		return ready & rows
	} else if inColumns > 1 {
		return ready & columns
	}
	return ready
}

package engine

import (
	"slices"

	"threebythree/verify/patience/internal/symmetry"
)

// How many values each kind of feature takes.
const (
	outLevels    = 13 // share of unseen cards that complete a line of two
	pairLevels   = 9  // share of unseen pairs that complete a line of one
	squareLevels = 7  // share of unseen cards that complete a line on one square
	unionLevels  = 26 // share of unseen cards that complete any line
	restLevels   = 4  // outs of the two cards that a crossing clear would leave of a line
	leftLevels   = 24
	maxShapes    = 102

	// A line's rows: two cards, one card, ready, what is left after a crossing
	// clear, and the splits that are left after its own.
	afterRow   = outLevels + pairLevels + 1 + 3*restLevels
	lineRows   = afterRow + splitLevels/3
	squareRows = 10 + squareLevels // a card's residue, or an empty square's outs
)

// Where each kind of feature starts among a network's rows.
const (
	shapeRow  = 0
	lineRow   = shapeRow + maxShapes
	squareRow = lineRow + 8*lineRows
	unionRow  = squareRow + 9*squareRows
	leftRow   = unionRow + unionLevels
	zeroRow   = leftRow + leftLevels
	tripleRow = zeroRow + outLevels
	splitRow  = tripleRow + pairLevels
	kindsRow  = splitRow + 4*splitLevels

	// Rows is the number of features.
	Rows = kindsRow + 10
	// Stages is the number of phases of a game that have their own output weights.
	Stages = leftLevels / 2
	// Heads is the number of outputs: for each stage a value, then for each a
	// bonus for a clear in hand.
	Heads = 2 * Stages
)

// Each table turns a quantity into a level.
var (
	outLevel  = levels(1, 8, 13, 18, 23, 30, 38, 48, 61, 77, 95, 123)                                        // in 256ths
	pairLevel = levels(1, 32, 44, 51, 57, 64, 73, 90)                                                        // 64 is what an even deck gives
	leftLevel = levels(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 17, 19, 21, 24, 27, 30, 33, 36, 39, 42, 45, 48) // in cards
	restLevel = levels(1, 22, 50)                                                                            // in 256ths
	// squareLevel is in 256ths.
	squareLevel = levels(20, 36, 54, 80, 110, 145)
)

func levels(steps ...int) (table [256]uint8) {
	for _, step := range steps {
		for i := step; i < len(table); i++ {
			table[i]++
		}
	}
	return table
}

// A shape lists what to look at on a grid with a given set of taken squares.
// Its rows are those of the grid turned to a standard orientation.
type shape struct {
	row                         uint16
	cards, ones, twos, complete []part
	crossings                   []part // empty squares on two or more lines of two
}

// A part is a square or a line. A line's taken squares come first.
type part struct {
	row     uint16
	squares [3]uint8
}

func (r *Rules) buildShapes(inPlay []line) {
	var classes []Grid
	for taken := range r.shapes {
		g := Grid(taken) << takenShift
		if r.slides && g != g.cornered() {
			continue // Features corners a grid first
		}
		standard, to := ^Grid(0), symmetry.Map{}
		for _, turn := range r.symmetries {
			turned := g.turned(&turn)
			if r.slides && turned != turned.cornered() {
				turn = corneredTurn(turned, turn)
				turned = turned.cornered()
			}
			if turned < standard {
				standard, to = turned, turn
			}
		}
		if !slices.Contains(classes, standard) {
			classes = append(classes, standard)
		}
		r.shapes[taken] = newShape(uint(taken), &to, inPlay)
		r.shapes[taken].row = uint16(shapeRow + slices.Index(classes, standard))
	}
}

// corneredTurn follows a turn with the slides that corner the turned grid. The
// empty edge wraps round.
func corneredTurn(turned Grid, turn symmetry.Map) symmetry.Map {
	taken := turned.Taken()
	down, left := uint8(first(taken)/3), uint8(first(taken|taken>>3|taken>>6))
	for s, to := range turn {
		turn[s] = (to/3+3-down)%3*3 + (to+3-left)%3
	}
	return turn
}

func newShape(taken uint, to *symmetry.Map, inPlay []line) (s shape) {
	var from symmetry.Map
	for square, standard := range to {
		from[standard] = uint8(square)
	}
	var crossing [9]int
	for l, line := range inPlay {
		p := part{row: uint16(lineRow + l*lineRows)}
		cards := 0
		for _, standard := range line.squares {
			if square := from[standard]; taken>>square&1 != 0 {
				p.squares[cards] = square
				cards++
			} else {
				p.squares[2] = square
			}
		}
		switch cards {
		case 1:
			p.row += outLevels
			s.ones = append(s.ones, p)
		case 2:
			s.twos = append(s.twos, p)
			crossing[p.squares[2]]++
		case 3:
			p.row += outLevels + pairLevels
			s.complete = append(s.complete, p)
		}
	}
	for square, standard := range to {
		p := part{row: squareRow + uint16(standard)*squareRows, squares: [3]uint8{uint8(square)}}
		if taken>>square&1 != 0 {
			s.cards = append(s.cards, p)
		} else if crossing[square] > 1 {
			p.row += 10
			s.crossings = append(s.crossings, p)
		}
	}
	return s
}

// An Outlook is what the features need to know of a deck. Many grids share one.
type Outlook struct {
	stage, left int
	unseen      pool
	share       [16]uint16 // of each residue, in 4096ths
	out, pair   [16]uint8  // levels, by the residue needed and by the residue held
	rest        [16]uint8  // by the residue needed
	rows        [4]uint16
}

// Survey fills o from a deck of at least three cards.
func (r *Rules) Survey(o *Outlook, d *Deck) {
	perCard := 1 << 24 / uint32(d.Left)
	perPair := uint64(r.Divisor) << 38 / uint64(d.Left*(d.Left-1))
	kinds, triples := 0, 0
	for card, count := range d.Count[:r.Divisor] {
		o.share[card] = uint16(uint32(count) * perCard >> 12)
		o.out[card] = outLevel[min(o.share[card]>>4, 255)]
		o.rest[card] = restLevel[min(o.share[card]>>4, 255)]
		o.pair[card] = pairLevel[min(uint64(d.pairs[card])*perPair>>32, 255)]
		if count > 0 {
			kinds++
			// A card cannot also be one of the pair that completes it.
			third := int(r.need[2*card&31])
			partners := int(d.Count[third])
			if third == card {
				partners--
			}
			triples += int(count) * (int(d.pairs[card]) - 2*partners)
		}
	}
	left := uint16(leftLevel[min(d.Left, 255)])
	o.stage, o.left, o.unseen = int(left/2), d.Left, d.key
	o.rows = [4]uint16{
		leftRow + left,
		zeroRow + uint16(o.out[0]),
		tripleRow + uint16(pairLevel[min(uint64(triples)*perPair>>32/uint64(d.Left-2), 255)]),
		kindsRow + uint16(kinds-1),
	}
}

// An Input lists the features that a position has, and the output to read.
type Input struct {
	Rows  [64]uint16
	Count uint8
	Head  uint8
}

// features describes g. It reads the value head unless a clear is in hand. It
// returns false if the cards in play cannot be split into triples.
func (s *Search) features(in *Input, g Grid, o *Outlook, inHand bool) bool {
	r := s.Rules
	if r.slides {
		g = g.cornered()
	}
	shape := &r.shapes[g.Taken()]
	*(*[4]uint16)(in.Rows[:]) = o.rows
	n := len(o.rows)
	add := func(row uint16) {
		in.Rows[n&63] = row
		n++
	}
	add(shape.row)
	var inPlay pool
	cards := o.left + len(shape.cards)
	if cards <= largestPool {
		inPlay = o.unseen + g.pool()
		level := s.splitLevelOf(inPlay, cards)
		if level == 0 {
			return false
		}
		add(splitRow + uint16(max(cards/3-3, 0))*splitLevels + level)
	}
	for _, p := range shape.cards {
		add(p.row + uint16(g.at(p.squares[0])))
	}
	for _, p := range shape.ones {
		add(p.row + uint16(o.pair[g.at(p.squares[0])]))
	}
	var outs uint
	var outsOn [16]uint16
	for _, p := range shape.twos {
		a, b := g.at(p.squares[0]), g.at(p.squares[1])
		need := r.need[(a+b)&31] & 15
		if cards <= largestPool && o.share[need] > 0 {
			level := s.splitLevelOf(inPlay-one(a)-one(b)-one(int(need)), cards-3)
			if level == 0 {
				add(p.row) // clearing this line would lose, so it has no outs
				continue
			}
			add(p.row + afterRow + level/3)
		}
		add(p.row + uint16(o.out[need]))
		outs |= 1 << need
		outsOn[p.squares[2]&15] |= 1 << need
	}
	for _, p := range shape.crossings {
		add(p.row + uint16(squareLevel[o.shareOf(uint(outsOn[p.squares[0]&15]))]))
	}
	for _, p := range shape.complete {
		a, b, c := g.at(p.squares[0]), g.at(p.squares[1]), g.at(p.squares[2])
		if r.need[(a+b+c)&31] == 0 && (cards > largestPool || s.splits(inPlay-one(a)-one(b)-one(c)) > 0) {
			add(p.row)
			continue
		}
		add(p.row + 1 + uint16(o.rest[r.need[(b+c)&31]&15]))
		add(p.row + 1 + restLevels + uint16(o.rest[r.need[(a+c)&31]&15]))
		add(p.row + 1 + 2*restLevels + uint16(o.rest[r.need[(a+b)&31]&15]))
	}
	add(unionRow + uint16((o.shareOf(outs)+9)*(unionLevels-1)/(255+9)))
	in.Count, in.Head = uint8(n), uint8(o.stage)
	if inHand {
		in.Head += Stages
	}
	return true
}

// shareOf returns the share of the deck that a set of residues has, in 256ths
// and at most 255.
func (o *Outlook) shareOf(residues uint) int {
	share := 0
	for ; residues != 0; residues &= residues - 1 {
		share += int(o.share[first(residues)&15])
	}
	return min(share>>4, 255)
}

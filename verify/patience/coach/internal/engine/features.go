package engine

// The rows of one line, and of one square.
const (
	afterLevels = splitLevels / 3 // the splits that are left once a line is cleared
	restKinds   = 15              // what the two cards need that a crossing clear would leave

	twoRow   = 0
	oneRow   = twoRow + outLevels
	afterRow = oneRow + pairLevels
	readyRow = afterRow + afterLevels
	needRow  = readyRow + afterLevels - 1 // the rests follow; see rowPlan

	crossingRow = 0
	cardRow     = crossingRow + squareLevels
)

// Where each kind of feature starts among a network's rows. The rest depends on the divisor.
const (
	shapeRow  = 0
	unionRow  = shapeRow + maxShapes
	splitRow  = unionRow + unionLevels
	leftRow   = splitRow + 4*(splitLevels-1)
	tripleRow = leftRow + leftLevels
	zeroRow   = tripleRow + pairLevels
	countRow  = zeroRow + zeroCounts

	zeroCounts  = 18
	otherCounts = 45 // shared among the other residues
	squareRow   = countRow + otherCounts

	// Rows is the most features that a network has.
	Rows = squareRow + 9*(cardRow+5) + 8*(needRow+5+3*restKinds)
)

// A rowPlan sizes the features that depend on the divisor. With five residues
// there is room to say which one a pair needs, as well as how common that is.
type rowPlan struct {
	squareRows, lineRow, lineRows, restRow, restKinds uint16
}

var (
	fivesRestLevel = levels(1, 50)                          // in 256ths
	tensRestLevel  = levels(1, 12, 19, 26, 36, 52, 76, 104) // in 256ths
)

func newRowPlan(divisor int) rowPlan {
	l := rowPlan{squareRows: cardRow + uint16(divisor), restRow: needRow + uint16(divisor), restKinds: restKinds}
	if divisor == 10 {
		l.restKinds = uint16(tensRestLevel[255]) + 1
	}
	l.lineRow, l.lineRows = squareRow+9*l.squareRows, l.restRow+3*l.restKinds
	return l
}

// An outlook is what the features need to know of a deck.
type outlook struct {
	census
	label [16]uint8 // each residue's name, once the deck is in standard form
	rest  [32]uint8 // the kind of a pair, by its sum
	head  uint8
	rows  RowList
	sums  sums // of rows
}

// A RowList names some of a network's features.
type RowList struct {
	Count uint8
	Rows  [63]uint16
}

// All returns the rows.
func (l *RowList) All() []uint16 { return l.Rows[:l.Count] }

func (l *RowList) add(row int) {
	l.Rows[l.Count] = uint16(row)
	l.Count++
}

// multipliers keep every sum that the divisor divides, so they change nothing in the game.
var multipliers = [2][4]int{{1, 2, 3, 4}, {1, 3, 7, 9}}

// survey fills o from a deck of at least three cards.
func (n *Net) survey(o *outlook, d Deck) {
	o.census = n.takeCensus(d)
	// Of the four decks that play alike, the network sees the one with most of residue 1, and so on.
	greatest, multiplier := -1, 1
	for _, m := range multipliers[n.Divisor/10] {
		order := 0
		for name, card := 1, m; name < 5; name, card = name+1, card+m {
			if card >= n.Divisor {
				card -= n.Divisor
			}
			order = order<<6 | d.Count(card)
		}
		if order > greatest {
			greatest, multiplier = order, m
		}
	}
	o.head, o.rows.Count = headOf[min(d.Left, 255)], 0
	o.rows.add(leftRow + int(leftLevel[min(d.Left, 255)]))
	o.rows.add(tripleRow + int(o.triple))
	o.rows.add(zeroRow + min(d.Count(0), zeroCounts-1))
	counts := otherCounts / (n.Divisor - 1)
	for name, card := 1, multiplier; name < n.Divisor; name, card = name+1, card+multiplier {
		if card >= n.Divisor {
			card -= n.Divisor
		}
		o.label[card] = uint8(name)
		o.rows.add(countRow + (name-1)*counts + min(d.Count(card), counts-1))
	}
	for sum, need := range n.need[:2*n.Divisor] {
		if share := min(o.share[need]>>4, 255); n.Divisor == 10 {
			o.rest[sum] = tensRestLevel[share]
		} else {
			o.rest[sum] = 3*o.label[need] + fivesRestLevel[share]
		}
	}
	n.sum(&o.sums, o.rows.All())
}

// features lists what the network sees of g, beyond the deck. It returns false
// if the cards in play cannot be split into triples.
func (j *NetJudge) features(list *RowList, g Grid) bool {
	r, o, l := j.Rules, j.outlook, j.net.rowPlan
	g = r.settled(g)
	shape := &r.shapes[g.Taken()]
	n := 0
	add := func(row uint16) {
		list.Rows[n] = row
		n++
	}
	add(shapeRow + shape.number)
	var inPlay pool
	cards := o.Left + len(shape.cards)
	late := cards <= j.lateFrom
	if late {
		inPlay = o.cards + g.pool()
	}
	if cards <= largestPool {
		level := j.splitLevelOf(inPlay, cards)
		if level == 0 {
			return false
		}
		add(splitRow + uint16(max(cards/3-3, 0))*(splitLevels-1) + level - 1)
	}
	for _, p := range shape.cards {
		add(squareRow + uint16(p.number)*l.squareRows + cardRow + uint16(o.label[g.at(p.squares[0])]))
	}
	for _, p := range shape.ones {
		add(l.lineRow + uint16(p.number)*l.lineRows + oneRow + uint16(o.pair[g.at(p.squares[0])]))
	}
	var outs uint
	var outsOn [16]uint16
	for _, p := range shape.twos {
		row := l.lineRow + uint16(p.number)*l.lineRows
		a, b := g.at(p.squares[0]), g.at(p.squares[1])
		need := r.need[(a+b)&31] & 15
		if late && o.share[need] > 0 {
			level := j.splitLevelOf(inPlay-one(a)-one(b)-one(int(need)), cards-3)
			if level == 0 {
				add(row + twoRow) // clearing this line would lose, so it has no outs
				continue
			}
			add(row + afterRow + level/3)
		}
		add(row + twoRow + uint16(o.out[need]))
		add(row + needRow + uint16(o.label[need]))
		outs |= 1 << need
		outsOn[p.squares[2]&15] |= 1 << need
	}
	for _, p := range shape.crossings {
		add(squareRow + uint16(p.number)*l.squareRows + crossingRow +
			uint16(squareLevel[o.shareOf(uint(outsOn[p.squares[0]&15]))]))
	}
	for _, p := range shape.complete {
		row := l.lineRow + uint16(p.number)*l.lineRows
		a, b, c := g.at(p.squares[0]), g.at(p.squares[1]), g.at(p.squares[2])
		if r.need[(a+b+c)&31] == 0 {
			if !late {
				add(row + readyRow + 1)
			} else if level := j.splitLevelOf(inPlay-one(a)-one(b)-one(c), cards-3); level > 0 {
				add(row + readyRow + level/4)
			}
		}
		row += l.restRow
		add(row + uint16(o.rest[(b+c)&31]))
		add(row + l.restKinds + uint16(o.rest[(a+c)&31]))
		add(row + 2*l.restKinds + uint16(o.rest[(a+b)&31]))
	}
	add(unionRow + o.unionLevel(outs))
	list.Count = uint8(n)
	return true
}

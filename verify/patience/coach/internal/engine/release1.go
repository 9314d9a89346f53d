package engine

// Release 1's network and efforts. They are frozen: a site may have pinned any deal that they win.

const (
	// The rows of one line: two cards, one card, ready, what a crossing clear
	// would leave, and the splits that are left after its own.
	firstReadyRow   = outLevels + pairLevels
	firstRestLevels = 4
	firstAfterRow   = firstReadyRow + 1 + 3*firstRestLevels
	firstLineRows   = firstAfterRow + afterLevels
	firstSquareRows = 10 + squareLevels

	firstLineRow   = maxShapes
	firstSquareRow = firstLineRow + 8*firstLineRows
	firstUnionRow  = firstSquareRow + 9*firstSquareRows
	firstLeftRow   = firstUnionRow + unionLevels
	firstZeroRow   = firstLeftRow + leftLevels
	firstTripleRow = firstZeroRow + outLevels
	firstSplitRow  = firstTripleRow + pairLevels
	firstKindsRow  = firstSplitRow + 4*splitLevels
	firstHeadRow   = firstKindsRow + 10
)

var firstRestLevel = levels(1, 22, 50) // in 256ths

// NewRelease1Search returns the search of release 1, given its file of weights for these rules:
// a version, the width, the corrections, and then a row for each feature and each output.
func NewRelease1Search(r *Rules, file []byte) *Search {
	judge := &firstJudge{splitter: &splitter{Rules: r}, sigmoid: sharedSigmoid(), blocks: make([]firstBlock, file[1]/16)}
	for i, b := range file[2+2*Stages:] {
		row, unit, weight := i/int(file[1]), i%int(file[1]), int64(int8(b))
		if block := &judge.blocks[unit/16]; row < firstHeadRow {
			block.rows[row][unit%16/4] += uint64(weight << (unit % 4 * 16))
		} else {
			block.heads[row-firstHeadRow][unit%16/4][unit%2] += weight << (32 - unit%4/2*32)
		}
	}
	return &Search{splitter: judge.splitter, judge: judge, effort: r.firstEffort(), endings: make([]bucket, 1<<endingBits)}
}

func (r *Rules) firstEffort() *effort {
	beams := []int{4, 3, 2}
	switch {
	case r.full && r.diag && !r.slides && r.Divisor == 5:
		return &effort{[]int{300, 150, 80}, []int{400, 160, 60}, beams, 64, 7, true}
	case r.full:
		return &effort{[]int{220, 90}, []int{400, 160, 60}, beams, 64, 7, true}
	case r.slides:
		return &effort{[]int{80}, []int{200}, beams, 0, 5, true}
	case r.Divisor == 5:
		return &effort{[]int{200}, []int{400, 150}, beams, 16, 5, true}
	case r.diag:
		return &effort{[]int{100, 20}, []int{200, 70, 12}, beams, 12, 6, true}
	}
	return &effort{[]int{100, 30}, []int{250, 100, 30}, beams, 24, 6, true}
}

// A firstJudge is a network with one hidden layer.
type firstJudge struct {
	*splitter
	census
	sigmoid *sigmoid
	blocks  []firstBlock
}

// A firstBlock is 16 hidden units, four to a word.
type firstBlock struct {
	rows  [firstHeadRow][4]uint64
	heads [2 * Stages][4][2]int64 // the weights of a word's even lanes, and of its odd ones
}

func (j *firstJudge) Look(d Deck) { j.census = j.takeCensus(d) }

func (j *firstJudge) Estimate(g Grid) Chance {
	if logit, open := j.logit(g); open {
		return j.sigmoid.chance(logit)
	}
	return 0
}

func (j *firstJudge) logit(g Grid) (logit int, open bool) {
	base, inHand := j.afterClear(j, g, j.Clearable(g))
	var list RowList
	if !inHand && g.Taken() == allSquares || !j.features(&list, j.settled(g)) {
		return 0, false
	}
	head := Stage(j.Left)
	if inHand {
		head += Stages
	}
	var sum int64 // in the upper half; the lower is a by-product too small to reach it
	for i := range j.blocks {
		block := &j.blocks[i]
		var w, x, y, z uint64 = laneZero, laneZero, laneZero, laneZero
		for _, row := range list.All() {
			r := &block.rows[row]
			w, x, y, z = w+r[0], x+r[1], y+r[2], z+r[3]
		}
		for word, lanes := range [...]uint64{w, x, y, z} {
			const alternate = 0x0000_ffff_0000_ffff
			positive, weights := lanes&laneZero, &block.heads[head][word]
			lanes &= positive - positive>>15
			sum += int64(lanes&alternate)*weights[0] + int64(lanes>>16&alternate)*weights[1]
		}
	}
	const unit = RowOne * WeightOne / LogitOne
	return base + int((sum+unit<<31)/(1<<32)/unit), true
}

func (j *firstJudge) features(list *RowList, g Grid) bool {
	shape := &j.shapes[g.Taken()]
	list.add(firstLeftRow + int(leftLevel[min(j.Left, 255)]))
	list.add(firstZeroRow + int(j.out[0]))
	list.add(firstTripleRow + int(j.triple))
	list.add(firstKindsRow + int(j.kinds) - 1)
	list.add(int(shape.number))
	inPlay, cards := j.cards+g.pool(), j.Left+len(shape.cards)
	late := cards <= largestPool
	if late {
		level := int(j.splitLevelOf(inPlay, cards))
		if level == 0 {
			return false
		}
		list.add(firstSplitRow + max(cards/3-3, 0)*splitLevels + level)
	}
	ofLine := func(p part, row int) { list.add(firstLineRow + int(p.number)*firstLineRows + row) }
	ofSquare := func(p part, row int) { list.add(firstSquareRow + int(p.number)*firstSquareRows + row) }
	for _, p := range shape.cards {
		ofSquare(p, g.at(p.squares[0]))
	}
	for _, p := range shape.ones {
		ofLine(p, outLevels+int(j.pair[g.at(p.squares[0])]))
	}
	var outs uint
	var outsOn [9]uint
	for _, p := range shape.twos {
		need := j.needs(g, p)
		if late && j.share[need] > 0 {
			level := int(j.splitLevelOf(inPlay-one(g.at(p.squares[0]))-one(g.at(p.squares[1]))-one(need), cards-3))
			if level == 0 {
				ofLine(p, 0)
				continue
			}
			ofLine(p, firstAfterRow+level/3)
		}
		ofLine(p, int(j.out[need]))
		outs |= 1 << need
		outsOn[p.squares[2]] |= 1 << need
	}
	for _, p := range shape.crossings {
		ofSquare(p, 10+int(squareLevel[j.shareOf(outsOn[p.squares[0]])]))
	}
	for _, p := range shape.complete {
		a, b, c := g.at(p.squares[0]), g.at(p.squares[1]), g.at(p.squares[2])
		if j.need[a+b+c] == 0 && (!late || j.splits(inPlay-one(a)-one(b)-one(c)) > 0) {
			ofLine(p, firstReadyRow)
			continue
		}
		for i, sum := range [...]int{b + c, a + c, a + b} {
			ofLine(p, firstReadyRow+1+i*firstRestLevels+int(firstRestLevel[min(j.share[j.need[sum]]>>4, 255)]))
		}
	}
	list.add(firstUnionRow + int(j.unionLevel(outs)))
	return true
}

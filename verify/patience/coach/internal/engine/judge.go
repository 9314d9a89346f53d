package engine

import (
	"math"
	"math/bits"
)

const outlookBits, knownBits = 8, 14

// A NetJudge estimates chances with a network, for one goroutine.
type NetJudge struct {
	*splitter
	net      *Net
	lateFrom int // the most cards in play with which a line is judged by the splits that clearing it leaves
	sigmoid  *sigmoid
	outlook  *outlook
	outlooks [1 << outlookBits]outlook  // a search meets the same few decks again and again
	known    [1 << knownBits]knownLogit // and reaches most grids by several orders of the same cards
	input    Input
	pass     Pass
}

// A knownLogit is the network's answer for one grid and deck.
type knownLogit struct {
	deck  pool
	grid  uint32 // the low bits
	rest  uint16 // the others
	logit int16  // or surelyLost
}

const surelyLost = math.MinInt16

// NewNetJudge returns a judge that asks n.
func NewNetJudge(n *Net) *NetJudge {
	return &NetJudge{splitter: &splitter{Rules: n.Rules}, net: n, lateFrom: largestPool + 3, sigmoid: sharedSigmoid()}
}

// AsInTraining makes j judge clears by their splits only from the point where the networks learn
// to. In play it starts one clear sooner, where the same weights serve and a clear can already lose.
func (j *NetJudge) AsInTraining() { j.lateFrom = largestPool }

// Look sets the deck.
func (j *NetJudge) Look(d Deck) {
	if j.outlook = &j.outlooks[mix(0, d.cards)>>(64-outlookBits)]; j.outlook.Deck != d {
		j.net.survey(j.outlook, d)
	}
}

// Forget must follow a change of the network's weights.
func (j *NetJudge) Forget() {
	for i := range j.outlooks {
		j.outlooks[i].Deck = Deck{}
	}
	clear(j.known[:])
}

// DeckRows returns the features of the deck.
func (j *NetJudge) DeckRows() RowList { return j.outlook.rows }

// An Input is a grid as the network sees it.
type Input struct {
	RowList
	Head uint8
	// Base is the logit to which the output is added. It is 0 unless a line is
	// clearable. Then it is the logit after the best clear, and the network only
	// has to say what it is worth to see the next card first.
	Base int32
}

// Estimate returns the network's chance for g.
func (j *NetJudge) Estimate(g Grid) Chance {
	logit, open := j.logit(g)
	if !open {
		return 0
	}
	return j.sigmoid.chance(logit)
}

func (j *NetJudge) logit(g Grid) (logit int, open bool) {
	deck := j.outlook.cards
	slot := &j.known[mix(uint64(g), deck)>>(64-knownBits)]
	if slot.deck != deck || slot.grid != uint32(g) || slot.rest != uint16(g>>32) {
		if logit = surelyLost; j.Describe(&j.input, g) {
			logit = max(surelyLost+1, min(j.net.forward(&j.pass, &j.outlook.sums, &j.input), math.MaxInt16))
		}
		*slot = knownLogit{deck, uint32(g), uint16(g >> 32), int16(logit)}
	}
	return int(slot.logit), slot.logit != surelyLost
}

// Describe fills in the network's input for g. It returns false if g is surely lost.
func (j *NetJudge) Describe(in *Input, g Grid) (open bool) {
	clearable, full := j.Clearable(g), g.Taken() == allSquares
	if full && bits.OnesCount(clearable) == 1 {
		g, clearable, full = g.Without(first(clearable)), 0, false // there is no choice
	}
	base, inHand := 0, false
	if clearable != 0 {
		base, inHand = j.afterClear(j, g, clearable)
	}
	in.Base, in.Head = int32(base), j.outlook.head
	if inHand {
		in.Head = valueHeads + in.Head/(valueHeads/bonusHeads)
	}
	return (inHand || !full) && j.features(&in.RowList, g)
}

// A network gives the logit of a grid, and false if it is surely lost.
type network interface {
	logit(g Grid) (logit int, open bool)
}

// afterClear returns the logit after the best clear, if any leaves hope.
func (r *Rules) afterClear(n network, g Grid, clearable uint) (best int, found bool) {
	for ; clearable != 0; clearable &= clearable - 1 {
		cleared := g.Without(first(clearable))
		logit, open := n.logit(cleared)
		if !open {
			continue
		}
		if r.full {
			if further, ok := r.afterClear(n, cleared, clearable&r.ready(cleared)); ok {
				logit = max(logit, further)
			}
		}
		if !found || logit > best {
			best, found = logit, true
		}
	}
	return best, found
}

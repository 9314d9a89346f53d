package engine

const (
	// Hidden and Inner are the widths of the two layers.
	Hidden, Inner = 128, 16

	// The stored forms of 1: in a feature's row, in a unit of the first layer, in
	// a weight of the second, in a unit of the second, and in an output weight.
	RowOne, UnitOne, WeightOne, InnerOne, OutputOne = 128, 64, 64, UnitOne * WeightOne, 1024
	// MaxUnit is where a unit of the first layer is clipped.
	MaxUnit = 127

	// Heads is the number of second layers: each phase of the game has one for
	// its values, and each half has one for the bonus of a clear in hand.
	Heads                  = valueHeads + bonusHeads
	valueHeads, bonusHeads = 8, 2
)

// headOf gives the phase for a number of unseen cards.
var headOf = levels(6, 8, 10, 13, 17, 23, 33)

// A Net is a network that is ready to play by its Rules. All its arithmetic is
// in integers, so the vector code and the portable code agree to the last bit.
type Net struct {
	*Rules
	*Weights
	rowPlan rowPlan
	lanes   *lanes // nil where the vector code runs
}

// NewNet prepares weights for play. It does not copy them.
func NewNet(r *Rules, w *Weights) *Net {
	n := &Net{Rules: r, Weights: w, rowPlan: newRowPlan(r.Divisor)}
	if !HasVectors {
		n.lanes = new(lanes)
	}
	n.Refresh()
	return n
}

// Refresh must follow a change of the weights.
func (n *Net) Refresh() {
	if n.lanes != nil {
		n.lanes.load(n.Weights)
	}
}

// sums holds a 16-bit sum for each unit of the first layer.
type sums [Hidden / 4]uint64

// A Pass holds what the layers made of one input.
type Pass struct {
	Units [Hidden]uint8
	Inner [Inner]int32
}

func (n *Net) sum(into *sums, rows []uint16) {
	if n.lanes != nil {
		n.lanes.sum(into, &zeroLanes, rows)
	} else {
		vectorSum(into, &n.Rows, rows)
	}
}

// forward returns the logit of an input, given the sums of its deck's rows.
func (n *Net) forward(p *Pass, deck *sums, in *Input) int {
	head := &n.Heads[in.Head]
	var sum int64
	if n.lanes != nil {
		n.lanes.layers(p, deck, in)
		for i := range p.Inner {
			p.Inner[i] = max(p.Inner[i]+int32(head.Biases[i]), 0)
			sum += int64(p.Inner[i]) * int64(head.Outputs[i])
		}
	} else {
		sum = vectorLayers(p, deck, &n.Rows, in.All(), head)
	}
	const unit = InnerOne * OutputOne / LogitOne
	return int(in.Base) + int(head.Bias) + int(sum/unit)
}

// Forward returns the logit of an input with a deck, and leaves the layers in p.
func (n *Net) Forward(p *Pass, deck *RowList, in *Input) int {
	var deckSums sums
	n.sum(&deckSums, deck.All())
	return n.forward(p, &deckSums, in)
}

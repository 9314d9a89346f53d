package train

import (
	"math"

	"threebythree/verify/patience/coach/internal/engine"
	"threebythree/verify/random"
)

const (
	maxRivals = 3
	// sharedError is how much of the error that rivals have in common is
	// overlooked. It changes no choice between them.
	sharedError = 0.7
	// firstInnerRow is where the heads' rows follow those of the features.
	firstInnerRow = engine.Rows
	allRows       = firstInnerRow + engine.Heads*engine.Inner
)

// A lesson is some rival grids, which one card could lead to, and their chances.
type lesson struct {
	deck    engine.RowList
	rivals  int
	inputs  [maxRivals]engine.Input
	targets [maxRivals]float32
}

// A scalar is one of a head's 16-bit weights, in units of its stored form.
type scalar struct{ weight, mean, meanSquare, gradient float32 }

func (s *scalar) step(terms *adamTerms) int16 {
	terms.step(&s.weight, &s.mean, &s.meanSquare, s.gradient)
	s.gradient = 0
	return int16(math.Round(float64(s.weight)))
}

// A learner improves a network with Adam. The forward pass is the network's
// own, so training makes up for the rounding of its weights.
type learner struct {
	net       *engine.Net
	rows      [allRows]moments
	gradients [allRows]vector
	touched   [allRows]bool // in this batch
	heads     [engine.Heads]struct {
		biases, outputs [engine.Inner]scalar
		bias            scalar
	}
	units, back, deckBack vector
}

func newLearner(rules *engine.Rules, source *random.Source) *learner {
	l := &learner{net: engine.NewNet(rules, new(engine.Weights))}
	for row := range l.rows {
		for i := range engine.Hidden {
			l.rows[row].weights[i] = float32(source.Below(2001)-1000) * 0.01
		}
		// Every head starts alike, so they start by learning together.
		if row >= firstInnerRow+engine.Inner {
			l.rows[row] = l.rows[row-engine.Inner]
		}
		l.touched[row] = true
	}
	for h := range l.heads {
		for i := range engine.Inner {
			l.heads[h].biases[i].weight = 0.4 * engine.InnerOne
			l.heads[h].outputs[i].weight = (0.5 - float32(i%2)) * engine.OutputOne
		}
	}
	l.update(0)
	return l
}

// study adds a lesson's gradient.
func (l *learner) study(lesson *lesson) {
	var passes [maxRivals]engine.Pass
	var slopes, weights [maxRivals]float32
	var totalSlope, totalWeight float32
	for i := range lesson.rivals {
		logit := l.net.Forward(&passes[i], &lesson.deck, &lesson.inputs[i])
		// Cross-entropy alone would all but ignore the difference between 99.9% and
		// 99.99%. Weighing by the prediction leaves the best fit where it was.
		p := 1 / (1 + math.Exp(-float64(logit)/engine.LogitOne))
		weights[i] = float32(math.Sqrt(p*(1-p) + 1e-5))
		slopes[i] = max(-1, min((float32(p)-lesson.targets[i])/weights[i], 1))
		totalSlope, totalWeight = totalSlope+slopes[i], totalWeight+weights[i]
	}
	l.deckBack = vector{}
	for i := range lesson.rivals {
		l.backward(&passes[i], &lesson.inputs[i], slopes[i]-sharedError*weights[i]*totalSlope/totalWeight)
		addScaled(&l.deckBack, &l.back, 1)
	}
	l.blame(lesson.deck.All(), &l.deckBack)
}

// follows is 1 for the units that would follow a change of their sums.
var follows = func() (table [256]float32) {
	for unit := 1; unit < engine.MaxUnit; unit++ {
		table[unit] = 1
	}
	return table
}()

// backward passes the slope of the loss back through the layers. Adam ignores
// a constant factor in any weight's gradient, so none is converted to real units.
func (l *learner) backward(pass *engine.Pass, in *engine.Input, slope float32) {
	head := &l.heads[in.Head]
	head.bias.gradient += slope
	for i, unit := range &pass.Units {
		l.units[i] = float32(unit)
	}
	l.back = vector{}
	for i, inner := range &pass.Inner {
		if inner == 0 {
			continue
		}
		row := firstInnerRow + int(in.Head)*engine.Inner + i
		innerSlope := slope * head.outputs[i].weight / engine.OutputOne
		head.outputs[i].gradient += slope * float32(inner)
		head.biases[i].gradient += innerSlope
		addScaled(&l.gradients[row], &l.units, innerSlope)
		addScaled(&l.back, &l.rows[row].weights, innerSlope)
		l.touched[row] = true
	}
	for i, unit := range &pass.Units {
		l.back[i] *= follows[unit]
	}
	l.blame(in.All(), &l.back)
}

func (l *learner) blame(rows []uint16, gradient *vector) {
	for _, row := range rows {
		addScaled(&l.gradients[row], gradient, 1)
		l.touched[row] = true
	}
}

// update takes one step in the rows that the batch touched.
func (l *learner) update(rate float32) {
	const innerPace = 0.5 // the second layer's weights all move its units the same way
	w := l.net.Weights
	terms := newAdamTerms(rate*engine.RowOne, math.MaxInt8)
	innerTerms := newAdamTerms(rate*innerPace*engine.WeightOne, math.MaxInt8)
	for row, touched := range &l.touched {
		if inner := row - firstInnerRow; touched && inner < 0 {
			adam(&l.rows[row], &l.gradients[row], &w.Rows[row], terms)
		} else if touched {
			adam(&l.rows[row], &l.gradients[row], &w.Heads[inner/engine.Inner].Rows[inner%engine.Inner], innerTerms)
		}
	}
	clear(l.touched[:])
	biasTerms := newAdamTerms(rate*engine.InnerOne, math.MaxInt16)
	outputTerms := newAdamTerms(rate*engine.OutputOne, math.MaxInt16)
	logitTerms := newAdamTerms(rate*engine.LogitOne, math.MaxInt16)
	for h := range l.heads {
		head := &l.heads[h]
		for i := range engine.Inner {
			w.Heads[h].Biases[i] = head.biases[i].step(biasTerms)
			w.Heads[h].Outputs[i] = head.outputs[i].step(outputTerms)
		}
		w.Heads[h].Bias = head.bias.step(logitTerms)
	}
	l.net.Refresh()
}

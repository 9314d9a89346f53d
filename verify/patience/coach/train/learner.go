package train

import (
	"math"

	"threebythree/verify/patience/coach/internal/engine"
	"threebythree/verify/random"
)

const maxHidden = 64

// A learner holds a network in floating point and improves it with Adam. The
// forward pass uses the weights as they will be stored, so training makes up
// for their rounding.
type learner struct {
	hidden, step     int
	master, rounded  []float32
	gradient         []float32
	mean, meanSquare []float32
	used             [engine.Rows + engine.Heads]bool // ever
	touched          [engine.Rows + engine.Heads]bool // in this batch
}

func newLearner(r recipe, source *random.Source) *learner {
	floats := func() []float32 { return make([]float32, r.hidden*(engine.Rows+engine.Heads)) }
	l := &learner{hidden: r.hidden, step: r.step, master: floats(), rounded: floats(), gradient: floats(), mean: floats(), meanSquare: floats()}
	for i := range l.master {
		l.master[i] = float32(source.Below(2001)-1000) * 0.00005
		// Every stage starts with the same output weights, so they start by
		// learning together.
		if row := i / r.hidden; row >= engine.Rows {
			l.master[i] = 0.4 - 0.8*float32(i%2)
			if row >= engine.Rows+engine.Stages {
				l.master[i] = 0
			}
		}
		l.rounded[i] = l.master[i]
	}
	return l
}

func (l *learner) row(values []float32, row int) []float32 {
	return values[row*l.hidden:][:l.hidden]
}

// addTo adds b to a, whose length is a multiple of 8.
func addTo(a, b []float32) {
	for i := 0; i+8 <= len(a); i += 8 {
		x, y := (*[8]float32)(a[i:]), (*[8]float32)(b[i:])
		x[0] += y[0]
		x[1] += y[1]
		x[2] += y[2]
		x[3] += y[3]
		x[4] += y[4]
		x[5] += y[5]
		x[6] += y[6]
		x[7] += y[7]
	}
}

// accumulate adds one sample's gradient.
func (l *learner) accumulate(s *sample) {
	var room [maxHidden]float32
	units := room[:l.hidden]
	rows := s.input.Rows[:s.input.Count]
	for _, row := range rows {
		addTo(units, l.row(l.rounded, int(row)))
	}
	headRow := engine.Rows + int(s.input.Head)
	head, headGradient := l.row(l.rounded, headRow), l.row(l.gradient, headRow)
	logit := s.base
	for i := range units {
		units[i] = max(units[i], 0)
		logit += units[i] * head[i]
	}
	// Cross-entropy alone would all but ignore the difference between 99.9% and
	// 99.99%. Weighing by the prediction leaves the best fit where it was.
	p := 1 / (1 + math.Exp(-float64(logit)))
	slope := float32((p - float64(s.target)) / math.Sqrt(p*(1-p)+1e-4))
	slope = max(-3, min(slope, 3))
	for i, unit := range units {
		headGradient[i] += slope * unit
		if unit > 0 {
			units[i] = slope * head[i]
		}
	}
	l.touched[headRow] = true
	for _, row := range rows {
		addTo(l.row(l.gradient, int(row)), units)
		l.touched[row] = true
	}
}

// grain returns a row's stored form of 1, and the step between stored values.
func (l *learner) grain(row int) (one, step float32) {
	if row < engine.Rows {
		return engine.RowOne, float32(l.step)
	}
	return engine.HeadOne, 1
}

// update takes one step in the rows that the batch touched.
func (l *learner) update(rate float32) {
	for row, touched := range l.touched {
		if !touched {
			continue
		}
		l.touched[row], l.used[row] = false, true
		one, step := l.grain(row)
		limit, toSteps, fromSteps := (128-step)/one, one/step, step/one
		for i := row * l.hidden; i < (row+1)*l.hidden; i++ {
			g := l.gradient[i]
			l.gradient[i] = 0
			// The tiny terms keep an idle unit's averages from becoming
			// subnormal, which is slow.
			l.mean[i] += 0.2 * (g - l.mean[i] + 1e-12)
			l.meanSquare[i] += 0.005 * (g*g - l.meanSquare[i] + 1e-8)
			w := l.master[i] - rate*l.mean[i]/float32(math.Sqrt(float64(l.meanSquare[i])))
			if w > limit {
				w = limit
			} else if w < -limit {
				w = -limit
			}
			l.master[i] = w
			l.rounded[i] = float32(int(w*toSteps+256.5)-256) * fromSteps
		}
	}
}

// export returns the weights to store. Rows that never came up are zero.
func (l *learner) export() *engine.Weights {
	w := &engine.Weights{Hidden: l.hidden, Values: make([]int8, len(l.master))}
	for row, used := range l.used {
		one, _ := l.grain(row)
		for i := row * l.hidden; used && i < (row+1)*l.hidden; i++ {
			w.Values[i] = int8(l.rounded[i] * one)
		}
	}
	return w
}

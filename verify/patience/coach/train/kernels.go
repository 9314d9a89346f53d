package train

import (
	"math"

	"threebythree/verify/patience/coach/internal/engine"
)

// A vector has a number for each unit of the first layer.
type vector [engine.Hidden]float32

// moments holds a row of weights in floating point, in units of their stored
// form, with Adam's running averages of their gradients.
type moments struct{ weights, mean, meanSquare vector }

// adamTerms are the numbers of a step of Adam, in the order that the vector code reads them.
type adamTerms struct {
	rate, meanRate, squareRate float32
	// The tiny terms keep an idle unit's averages from becoming subnormal, which is slow.
	tinyMean, tinySquare float32
	low, high            float32
}

func newAdamTerms(rate, limit float32) *adamTerms {
	return &adamTerms{rate, 0.15, 0.004, 1e-12, 1e-8, -limit, limit}
}

// step moves one weight against its gradient.
func (a *adamTerms) step(weight, mean, meanSquare *float32, gradient float32) {
	*mean += a.meanRate * (gradient + a.tinyMean - *mean)
	*meanSquare += a.squareRate * (gradient*gradient + a.tinySquare - *meanSquare)
	*weight = max(a.low, min(*weight-a.rate**mean/float32(math.Sqrt(float64(*meanSquare))), a.high))
}

// plainAddScaled adds a multiple of one vector to another.
func plainAddScaled(to, from *vector, times float32) {
	for i := range to {
		to[i] += times * from[i]
	}
}

// plainAdam takes a step in a row, zeroes its gradient and stores it rounded.
func plainAdam(m *moments, gradient *vector, stored *engine.Row, terms *adamTerms) {
	for i := range gradient {
		terms.step(&m.weights[i], &m.mean[i], &m.meanSquare[i], gradient[i])
		gradient[i], stored[i] = 0, int8(math.RoundToEven(float64(m.weights[i])))
	}
}

// The vector code replaces these where the processor has it.
var addScaled, adam = plainAddScaled, plainAdam

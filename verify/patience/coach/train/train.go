// Package train makes the coach's networks. Each is trained by seeded self-play
// on one thread, so a run repeats byte for byte on amd64. "make train" stores them.
package train

import (
	"fmt"
	"slices"
	"strings"

	"threebythree/verify/patience"
)

// A recipe says how one model is trained.
type recipe struct {
	name      string
	hidden    int
	step      int     // row weights are multiples of this; coarser ones compress better
	positions float64 // millions of self-play positions
	games     int     // games that the calibration is fitted to
}

var recipes = []recipe{
	{"5", 16, 8, 0.8, 200},
	{"5-full", 16, 8, 0.8, 200},
	{"5-diag", 16, 4, 1.5, 200},
	{"5-diag-full", 32, 2, 15, 1200},
	{"5-diag-migrate", 16, 4, 0.6, 100},
	{"5-diag-migrate-full", 16, 8, 0.6, 200},
	{"10", 32, 2, 18, 1000},
	{"10-full", 16, 8, 0.8, 200},
	{"10-diag", 32, 2, 5, 400},
	{"10-diag-full", 16, 8, 0.8, 200},
	{"10-diag-migrate", 16, 8, 0.5, 100},
	{"10-diag-migrate-full", 16, 8, 0.6, 200},
}

// Models names the networks, each by a variant that it plays.
func Models() (names []string) {
	for _, r := range recipes {
		names = append(names, r.name)
	}
	return names
}

// Weights trains a model, and returns its file of weights. Scale multiplies the length of training.
func Weights(model string, scale float64) ([]byte, error) {
	i := slices.Index(Models(), model)
	if i < 0 {
		return nil, fmt.Errorf("no model is named %q; use one of %s", model, strings.Join(Models(), ", "))
	}
	if !(scale > 0) {
		return nil, fmt.Errorf("the scale is %v, but must be above 0", scale)
	}
	variant, err := patience.ParseVariant(model)
	if err != nil {
		return nil, err
	}
	weights := train(variant, recipes[i], int(recipes[i].positions*scale*1e6))
	calibrate(variant, weights, recipes[i].games)
	return weights.Encode(), nil
}

// Package train makes the coach's networks. Each is trained by seeded self-play
// on one thread, so a run repeats byte for byte on amd64. "make train" stores them.
package train

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"threebythree/verify/patience"
	"threebythree/verify/patience/internal/induction"
)

// A recipe says how one model is trained.
type recipe struct {
	name    string
	lessons float64 // in millions
	uses    int     // how often each is studied, on average
	endings int     // how often each game's ending is played again
	exact   int     // for divisor 5, the longest deck whose targets come from the exact table
	games   int     // games that the calibration is fitted to
}

const wholePack = induction.MaxCards

var recipes = []recipe{
	{"5", 1.5, 1, 4, wholePack, 0},
	{"5-full", 5, 1, 1, wholePack, 0},
	{"5-diag", 24, 1, 4, wholePack, 0},
	{"5-diag-full", 108, 1, 2, wholePack, 0},
	{"5-diag-migrate", 12, 1, 4, wholePack, 0},
	{"5-diag-migrate-full", 1, 2, 3, 16, 0},
	{"10", 32, 3, 1, 0, 400},
	{"10-full", 0.3, 4, 1, 0, 200},
	{"10-diag", 16, 3, 1, 0, 300},
	{"10-diag-full", 0.4, 4, 1, 0, 200},
	{"10-diag-migrate", 0.4, 4, 1, 0, 100},
	{"10-diag-migrate-full", 0.3, 4, 1, 0, 200},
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
	weights := train(variant, recipes[i], int(recipes[i].lessons*scale*1e6), exactTable(variant, recipes[i].exact))
	calibrate(variant, weights, recipes[i].games)
	return weights.Encode(), nil
}

// exactTable returns the values of all positions with up to so many cards unseen, or nil for none.
func exactTable(v patience.Variant, longest int) *induction.Table {
	if longest == 0 {
		return nil
	}
	task := induction.Task{Variant: v, Keep: longest, Jobs: 1}
	for _, card := range patience.Pack(true) {
		task.Deck[card.Value()%v.Divisor]++
	}
	table, _ := induction.Solve(context.Background(), task) // only the context can fail it
	return table
}

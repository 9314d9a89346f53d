package practice

import (
	"math"
	"slices"

	"threebythree/generator/internal/kind"
)

const (
	tries  = 24 // by each solver at each puzzle
	middle = 1500

	rounds = 30 // of the fit, by which it has settled to within a point
)

// A tally counts the tries in which each simulated solver solved a puzzle, from the weakest up.
type tally [kind.Strengths]int

// rate gives puzzles and solvers the ratings that make the tallies most likely, if 400 points
// multiply the odds by ten, as they do for players. It then puts the median puzzle at 1500.
//
// The fit is Newton's method, for each puzzle and each solver in turn, on the odds against an opponent of 1500.
func rate(items []Item) {
	puzzles := slices.Repeat([]float64{1}, len(items))
	solvers := slices.Repeat([]float64{1}, kind.Strengths)
	for range rounds {
		for i := range items {
			// One imagined draw with a middling solver keeps finite the rating of a puzzle that all or none solved.
			var fit estimate
			fit.add(puzzles[i], 1, 0.5, 1)
			for strength, solved := range items[i].solved {
				fit.add(puzzles[i], solvers[strength], float64(tries-solved), tries)
			}
			puzzles[i] *= fit.step()
		}
		for strength := range solvers {
			var fit estimate
			for i := range items {
				fit.add(solvers[strength], puzzles[i], float64(items[i].solved[strength]), tries)
			}
			solvers[strength] *= fit.step()
		}
	}
	median := slices.Sorted(slices.Values(puzzles))[len(puzzles)/2]
	for i := range items {
		items[i].Rating = middle + int(math.Round(400*math.Log10(puzzles[i]/median)))
	}
}

// An estimate sums up how the results of a puzzle or a solver differ from what its odds predict.
type estimate struct{ surplus, variance float64 }

func (e *estimate) add(odds, opponent, wins, games float64) {
	chance := odds / (odds + opponent)
	e.surplus += wins - games*chance
	e.variance += games * chance * (1 - chance)
}

// step returns what to multiply the odds by. It is bounded, since a long step can overshoot.
func (e estimate) step() float64 { return math.Exp(max(-1, min(1, e.surplus/e.variance))) }

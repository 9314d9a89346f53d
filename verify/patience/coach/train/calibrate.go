package train

import (
	"math"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
	"threebythree/verify/random"
)

// A forecast is a chance that the coach gave, and an unbiased estimate of how
// often it wins from there.
type forecast struct {
	stage           int
	chance, outcome float64
}

// calibrate plays games with the full search and fits each stage's correction.
// The search plays better than the lookahead that trained the network, so its
// raw chances tend to be too low.
func calibrate(v patience.Variant, w *engine.Weights, games int) {
	search := engine.NewSearch(engine.NewNet(engine.NewRules(v), w))
	var all []forecast
	for game := range games {
		all = append(all, playOut(search, v, random.Source(2*firstSeed+game))...)
	}
	for stage := range w.Corrections {
		w.Corrections[stage] = fit(all, stage)
	}
}

// playOut returns the forecasts of one game. Each outcome is the result less
// the luck of the later cards. Luck averages zero, so taking it out biases
// nothing, and it removes most of the noise.
func playOut(search *engine.Search, v patience.Variant, source random.Source) (all []forecast) {
	cards := patience.Pack(false)
	for i := len(cards) - 1; i > 0; i-- {
		j := source.Below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
	game := patience.NewGame(v, cards)
	var luck, result float64
	for game.Result() == patience.Open {
		view := game.View()
		best, _ := search.Best(&view)
		if result = best.Chance.Float(); best.Exact {
			break
		}
		all = append(all, forecast{engine.Stage(game.Left() - 1), result, luck})
		game, _ = game.Play(best.Move)
		if _, placed := best.Move.Square(); placed {
			view = game.View()
			luck += search.Luck(&view)
		}
	}
	if game.Result() == patience.Lost {
		result = 0
	}
	for i := range all {
		all[i].outcome += result - luck
	}
	return all
}

// fit is a logistic regression of outcomes on forecasts by Newton's method,
// held back a little toward no correction.
func fit(all []forecast, stage int) engine.Correction {
	const slopeRestraint, shiftRestraint = 30.0, 2.0
	var slope, shift float64
	for range 12 {
		xx, x1, ones := slopeRestraint, 0.0, shiftRestraint
		bySlope, byShift := -xx*slope, -ones*shift
		for _, f := range all {
			if f.stage != stage || f.chance <= 0 || f.chance >= 1 {
				continue
			}
			x := math.Log(f.chance / (1 - f.chance))
			p := 1 / (1 + math.Exp(-x*(1+slope)-shift))
			weight := p * (1 - p)
			xx, x1, ones = xx+weight*x*x, x1+weight*x, ones+weight
			bySlope, byShift = bySlope+(f.outcome-p)*x, byShift+f.outcome-p
		}
		determinant := xx*ones - x1*x1
		slope = max(-0.5, min(slope+(ones*bySlope-x1*byShift)/determinant, 0.5))
		shift = max(-1.5, min(shift+(xx*byShift-x1*bySlope)/determinant, 1.5))
	}
	return engine.Correction{Slope: int8(math.Round(64 * slope)), Shift: int8(math.Round(64 * shift))}
}

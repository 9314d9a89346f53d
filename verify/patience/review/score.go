package review

import (
	"math"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
)

// A tally sets what a player's moves gave up beside what moves picked blindly
// would have given up in the same positions. That yardstick makes a score mean
// the same in a forgiving variant as in a harsh one, and in a short game as in a long one.
type tally struct{ player, blind float64 }

// add counts one move. Slides are left out: they cost nothing, so they could pad the yardstick.
func (t *tally) add(judged Judgement, advice []coach.Advice) {
	if judged.Move >= patience.Up || judged.Best.Chance == 0 {
		return
	}
	sum, moves := 0.0, 0.0
	for _, each := range advice {
		if each.Move < patience.Up {
			sum += fault(each.Chance, judged.Best.Chance)
			moves++
		}
	}
	t.player += fault(judged.Chance, judged.Best.Chance)
	t.blind += sum / moves
}

// fault grows with the share of the best chance that a move gives up. The root
// keeps one blunder from drowning out all the small decisions.
func fault(chance, best float64) float64 { return math.Sqrt(max(0, best-chance) / best) }

// blindScore is the share of the full score that blind picks earn.
const blindScore = 0.2

func (t tally) score() int {
	if t.player == 0 {
		return 100
	}
	return int(math.Round(100 * math.Pow(blindScore, t.player/t.blind)))
}

package endgame

import "threebythree/verify/fact"

// What help costs, in points.
const missCost, hintCost = 25, 15

// Score rates a win from 0 to 100. A miss is an undo or a fresh try. A player who saw the solution scores nothing.
func Score(misses, hints int, sawSolution bool) int {
	if sawSolution {
		return 0
	}
	return max(0, 100-missCost*misses-hintCost*hints)
}

// Scoring explains a win's score or, after a loss, what the next try can still earn.
func Scoring(misses, hints int, sawSolution, won bool) fact.Fact {
	rule := fact.New("endgame.scoring.rule", "hint", hintCost, "miss", missCost)
	switch {
	case sawSolution:
		return fact.New("endgame.scoring.solution")
	case won:
		return rule
	}
	return fact.New("endgame.scoring.lost", "rule", rule, "score", Score(misses+1, hints, false))
}

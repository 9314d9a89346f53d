package endgame

// What help costs, in points.
const missCost, hintCost = 25, 15

// Score rates a win from 0 to 100. A miss is an undo or a fresh try. A player who saw the solution scores nothing.
func Score(misses, hints int, sawSolution bool) int {
	if sawSolution {
		return 0
	}
	return max(0, 100-missCost*misses-hintCost*hints)
}

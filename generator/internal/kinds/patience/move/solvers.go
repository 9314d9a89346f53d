package move

import (
	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
	"threebythree/verify/random"
)

// A simulated solver scores each move partly by habit and partly by its true chance, and misjudges both.
// So a puzzle is hard if its answer looks unnatural, or if a wrong move is nearly as good.
var judges = [kind.Strengths]struct {
	insight int // the true chance's part of the score, in percent
	blur    int // the most that each of three errors adds to a score
}{
	{10, 60 * point}, {30, 45 * point}, {50, 32 * point}, {68, 22 * point}, {82, 14 * point}, {93, 8 * point},
}

func (z *Puzzle) Solvers() kind.Solvers {
	habits := make([]int, len(z.rated))
	for i, r := range z.rated {
		habits[i] = habit(z.game, r.move)
	}
	return func(strength int, dice *random.Source) bool {
		judge, chosen, highest := judges[strength], z.usual, -1
		for i, r := range z.rated {
			score := (judge.insight*r.chance + (100-judge.insight)*habits[i]) / 100
			score += dice.Below(judge.blur) + dice.Below(judge.blur) + dice.Below(judge.blur)
			if score > highest {
				chosen, highest = r.move, score
			}
		}
		return z.cost(chosen) <= accepted
	}
}

// habit says how natural a move looks, on the scale of chances: a clear, then a finished line, then the most outs.
func habit(before patience.Game, move patience.Move) int {
	after := outcomeOf(before, move)
	switch outs, cards := explain.Outs(after.Game); {
	case !after.places:
		return certain
	case !after.quiet:
		return 80 * point
	default:
		return 60 * point * outs / cards
	}
}

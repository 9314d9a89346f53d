package referee

import (
	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

// farAway is a coordinate of the endless board that no puzzle comes near.
const farAway = 1 << 20

// JudgesEveryFirstTurn reports whether Reply, with a budget for each, proves of every
// legal first turn that it wins in time or that it does not.
//
// The pairs of connect6 are too many to try, so there the puzzle must be Unique. On
// the endless board, one distant stone stands for all that share no line with another.
// They differ only if such a stone's own lines can be filled in time.
func JudgesEveryFirstTurn(z lines.Puzzle, solver *solve.Solver, budget int) bool {
	p, err := z.Game.Replay(z.Setup)
	if err != nil || z.Game.Endless() && z.N >= z.Game.K() {
		return false
	}
	if z.Game.Rule() == lines.Connect6 {
		return z.Unique
	}
	moves, plies := p.Moves(), p.Horizon(z.N)-1
	if z.Game.Endless() {
		far, _ := z.Game.At(farAway, farAway)
		moves = append(moves, lines.Move{Cell: far, Mark: z.Game.MarkAt(len(p.History()))})
	}
	for _, m := range moves {
		if len(z.Solution) > 0 && m == z.Solution[0] {
			continue
		}
		if p.Play(m) != nil {
			return false
		}
		_, verdict := solver.Defend(p, plies, budget)
		if p.Undo(); verdict == solve.Unknown {
			return false
		}
	}
	return true
}

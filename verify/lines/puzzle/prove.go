package puzzle

import (
	"errors"
	"strconv"

	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

// Prove has the plain checker confirm a puzzle that came with no Proof, such as one
// that was typed: the first turn of its solution wins in N against every defence
// and, if it is Unique, no other does. A search that runs out of budget is an error.
func Prove(z lines.Puzzle) error {
	if err := z.CheckSolution(); err != nil {
		return err
	}
	p, _ := z.Game.Replay(z.Setup) // CheckSolution has just accepted it
	attacker, plies := p.Turn(), p.Horizon(z.N)

	// The solver is far quicker than the checker to find that a claim is false.
	var solver solve.Solver
	for i, m := range z.Solution {
		turnEnds := z.Game.Mover(len(p.History())) == attacker && z.Game.Mover(len(p.History())+1) != attacker
		if err := p.Play(m); err != nil {
			return err
		}
		if !turnEnds {
			continue
		}
		if _, verdict := solver.Defend(p, plies-i-1, refuteBudget); verdict == solve.No {
			return errors.New("after " + z.Game.FormatMoves(z.Solution[:i+1]) + ", the defender can prevent a win in " +
				strconv.Itoa(z.N))
		}
	}
	switch {
	case z.Unique:
		return z.Check()
	case !z.Game.HasThreats() || !z.Game.Endless() && len(z.Game.Cells()) <= maxSmallCells:
		return z.CheckKey()
	}
	return proveByThreats(z, &solver)
}

// refuteBudget is small, since a claim that survives it still goes to the checker.
const refuteBudget = 200_000

// proveByThreats finds a Proof for the key, and checks it.
func proveByThreats(z lines.Puzzle, solver *solve.Solver) error {
	p, _ := z.Game.Replay(z.Setup)
	attacker, plies := p.Turn(), p.Horizon(z.N)
	for _, m := range z.Solution {
		if p.Turn() != attacker || p.Play(m) != nil {
			break
		}
		plies--
	}
	if p.Winner() == attacker {
		return nil
	}
	// A search spends what it is given on seeking a faster win, so it gets little at first.
	for nodes := refuteBudget; nodes <= 2*budget; nodes *= 5 {
		if answer := solver.Solve(p, plies, nodes); answer.Winner == attacker {
			return answer.Proof.Check(p, attacker, plies)
		} else if answer.Winner != lines.Undecided || answer.NoWinWithin {
			break
		}
	}
	return errors.New("no forced win in " + strconv.Itoa(z.N) + " was found after the first turn of the solution")
}

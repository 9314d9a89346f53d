package review

import (
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/solve"
)

func mustBeOpen(game patience.Game) error {
	if err := game.Variant().Check(); err != nil {
		return err
	}
	if game.Result() != patience.Open {
		return fact.Refuse("bad-moves.illegal", "cause", fact.New("illegal.over"))
	}
	return nil
}

// Play is [patience.Game.Play] for a person at the table: once the game is over,
// that is the reason to give for any move.
func Play(game patience.Game, move patience.Move) (patience.Game, error) {
	if err := mustBeOpen(game); err != nil {
		return game, err
	}
	return game.Play(move)
}

// A Hint is a move to play, and a nudge toward it that does not name it.
type Hint struct {
	coach.Advice
	Nudge fact.Fact
}

// Hint returns the coach's move in an open game.
func (r *Reviewer) Hint(game patience.Game) (Hint, error) {
	if err := mustBeOpen(game); err != nil {
		return Hint{}, err
	}
	best := r.Coach.Best(game.View())
	return Hint{best, explain.NudgeFact(game, best.Move)}, nil
}

// Peek is the hint for a deck that lies face up: the solver's move, if its verdict is that the game can be won.
func (r *Reviewer) Peek(game patience.Game) (Hint, solve.Verdict, error) {
	if err := mustBeOpen(game); err != nil {
		return Hint{}, solve.Undecided, err
	}
	result := r.Solver.Solve(game, solve.DefaultBudget)
	if result.Verdict != solve.Winnable {
		return Hint{}, result.Verdict, nil
	}
	return Hint{coach.Advice{Move: result.Moves[0], Chance: 1},
		explain.FaceUpNudgeFact(game, result.Moves)}, result.Verdict, nil
}

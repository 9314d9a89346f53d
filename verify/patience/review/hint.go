package review

import (
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/solve"
)

func mustBeOpen(game patience.Game) error {
	if game.Result() != patience.Open {
		return fact.Refuse("the game is over", "bad-moves.illegal", "cause", fact.New("illegal.over"))
	}
	return nil
}

// Play is [patience.Game.Play] for a person at the table: once the game is over, that is the reason to give for any move.
func Play(game patience.Game, move patience.Move) (patience.Game, error) {
	if err := mustBeOpen(game); err != nil {
		return game, err
	}
	return game.Play(move)
}

// Hint returns the coach's move in an open game.
func (r *Reviewer) Hint(game patience.Game) (coach.Advice, error) {
	if err := mustBeOpen(game); err != nil {
		return coach.Advice{}, err
	}
	return r.Coach.Best(game.View()), nil
}

// Peek is the hint for a deck that lies face up: the solver's move, if its verdict is that the game can be won.
func (r *Reviewer) Peek(game patience.Game) (coach.Advice, solve.Verdict, error) {
	if err := mustBeOpen(game); err != nil {
		return coach.Advice{}, solve.Undecided, err
	}
	result := r.Solver.Solve(game, solve.DefaultBudget)
	if result.Verdict != solve.Winnable {
		return coach.Advice{}, result.Verdict, nil
	}
	return coach.Advice{Move: result.Moves[0], Chance: 1}, result.Verdict, nil
}

package survey

import (
	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
	"threebythree/verify/patience/solve"
)

// Hindsight names the solver among the players. It alone knows the deck.
const Hindsight = "hindsight"

// Players returns the names that [NewJudge] takes, weakest first.
func Players() []string { return append(players.Names(), Hindsight) }

// NewJudge returns a judge that plays each seed as one of [Players]. The budget
// is the solver's, in nodes for each deal. It panics if the name or the variant is invalid.
func NewJudge(name string, v patience.Variant, budget int) Judge {
	v.MustBeValid()
	if player := players.New(name); player != nil {
		return func(seed uint64) Outcome {
			if _, won := players.Play(deck.Game(seed, v), player); won {
				return Won
			}
			return Lost
		}
	}
	if name != Hindsight {
		panic("survey: no player is called " + name)
	}
	var solver solve.Solver
	return func(seed uint64) Outcome {
		switch solver.Solve(deck.Game(seed, v), budget).Verdict {
		case solve.Winnable:
			return Won
		case solve.Unwinnable:
			return Lost
		}
		return Undecided
	}
}

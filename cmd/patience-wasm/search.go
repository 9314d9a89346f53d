package main

import (
	"strconv"

	"threebythree/cmd/internal/bridge"
	"threebythree/generator/deck/fair"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
	"threebythree/verify/patience/review"
	"threebythree/verify/patience/solve"
)

var reviewer review.Reviewer

func coachMove(view patience.View) patience.Move { return reviewer.Coach.Best(view).Move }

// coached answers {"needs": name} until it is called with that file as the argument "weights".
func coached(call gameCall) gameCall {
	return func(g game) (bridge.Object, error) {
		if v, file := g.start.Variant(), g.args("weights"); file != "" {
			if err := coach.Load(v, []byte(file)); err != nil {
				return nil, err
			}
		} else if !coach.Ready(v) {
			return bridge.Object{"needs": coach.WeightsName(v)}, nil
		}
		return call(g)
	}
}

func solveDeal(g game) (bridge.Object, error) {
	result := reviewer.Solver.Solve(g.now, solve.DefaultBudget)
	answer := bridge.Object{"verdict": string(result.Verdict), "moves": patience.FormatMoves(result.Moves)}
	if result.Verdict == solve.Unwinnable {
		if reason, found := reviewer.Solver.Why(g.now, solve.DefaultBudget); found {
			answer["why"] = bridge.Fact(reason.Fact())
		}
	}
	return answer, nil
}

func playDeal(g game) (bridge.Object, error) {
	moves, won := players.Play(g.now, coachMove)
	return bridge.Object{"won": won, "moves": patience.FormatMoves(moves)}, nil
}

func fairSeed(g game) (bridge.Object, error) {
	dice, err := input.Seed(g.args("dice"))
	if err != nil {
		return nil, err
	}
	seed, err := fair.Quick(g.start.Variant(), &reviewer.Coach, dice)
	return bridge.Object{"seed": strconv.FormatUint(seed, 10)}, err
}

func hinted(game patience.Game, h review.Hint) bridge.Object {
	return withMove(bridge.Object{"chance": h.Chance, "nudge": bridge.Fact(h.Nudge)}, game, h.Move)
}

func hint(g game) (bridge.Object, error) {
	h, err := reviewer.Hint(g.now)
	return hinted(g.now, h), err
}

func peek(g game) (bridge.Object, error) {
	h, verdict, err := reviewer.Peek(g.now)
	if verdict != solve.Winnable {
		return bridge.Object{"verdict": string(verdict)}, err
	}
	return hinted(g.now, h), nil
}

func lastWinnable(g game) (bridge.Object, error) {
	kept, certain, err := reviewer.LastWinnable(g.start, g.moves)
	return bridge.Object{"kept": kept, "certain": certain}, err
}

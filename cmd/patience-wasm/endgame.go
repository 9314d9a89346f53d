package main

import (
	"strconv"

	"threebythree/cmd/internal/bridge"
	"threebythree/generator/deck"
	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

// makeEndgame makes and proves the endgame of a variant, seed and number of cards, as a person typed them.
func makeEndgame(args bridge.Args) (bridge.Object, error) {
	v, err := patience.ParseVariant(args("variant"))
	if err != nil {
		return nil, err
	}
	seed, err := input.Seed(args("seed"))
	if err != nil {
		return nil, err
	}
	cards := endgame.UsualCards
	if typed := args("cards"); typed != "" {
		if cards, err = endgame.ParseCards(typed); err != nil {
			return nil, err
		}
	}
	z, err := endgame.Make(deck.Game(seed, v), cards)
	if err != nil {
		return nil, err
	}
	start := z.Start()
	return bridge.Object{
		"variant": v.String(), "seed": strconv.FormatUint(seed, 10), "cards": start.Left(),
		"squares": endgame.FormatSquares(start.Grid()),
		"deck":    patience.FormatCards(start.Deck()), "solution": patience.FormatMoves(z.Solution),
		"layout": controls(v),
	}, nil
}

// onEndgame refuses a game that is too large to search without a budget.
func onEndgame(call gameCall) func(bridge.Args) (bridge.Object, error) {
	return onGame(func(g game) (bridge.Object, error) {
		if _, err := endgame.ParseCards(strconv.Itoa(g.start.Left())); err != nil {
			return nil, err
		}
		if err := endgame.CheckVariant(g.start.Variant()); err != nil {
			return nil, err
		}
		return call(g)
	})
}

// endgameFailure answers with "why" if no win is left.
func endgameFailure(g game) (bridge.Object, error) {
	if why, failed := endgame.Failure(g.now); failed {
		return bridge.Object{"why": bridge.Fact(why)}, nil
	}
	return bridge.Object{}, nil
}

// checkedWin returns the win that is left in an endgame, once the plain checker has replayed it.
func checkedWin(game patience.Game) ([]patience.Move, error) {
	win := endgame.Solve(game)
	if win == nil {
		return nil, fact.Refuse("bad-moves.illegal", "cause", fact.New("illegal.over"))
	}
	return win, game.CheckWin(win)
}

func endgameHint(g game) (bridge.Object, error) {
	win, err := checkedWin(g.now)
	if err != nil {
		return nil, err
	}
	return bridge.Object{
		"move": win[0].String(), "text": bridge.Fact(endgame.Steps(g.now, win)[0]),
		"nudge": bridge.Fact(endgame.Nudge(g.now, win)),
	}, nil
}

// endgameSolution finds and tells the solution of a daily endgame that came without one.
func endgameSolution(g game) (bridge.Object, error) {
	win, err := checkedWin(g.now)
	if err != nil {
		return nil, err
	}
	answer := bridge.Object{
		"moves": patience.FormatMoves(win),
		"plan":  bridge.Map(endgame.Plan(g.now, win), bridge.Fact),
		"steps": bridge.Map(endgame.Steps(g.now, win), bridge.Fact),
	}
	if trap, found := endgame.Trap(g.now); found {
		answer["trap"] = bridge.Fact(trap)
	}
	return answer, nil
}

// endgameSteps says what each of the moves does, for a replay.
func endgameSteps(g game) (bridge.Object, error) {
	return bridge.Object{"steps": bridge.Map(endgame.Commentary(g.start, g.moves), bridge.Fact)}, nil
}

// endgameScore scores a win from the help that it had, and says how.
// For a try that is "lost", it says what is left to earn.
func endgameScore(args bridge.Args) (bridge.Object, error) {
	misses, _ := strconv.Atoi(args("misses")) // the script counted both
	hints, _ := strconv.Atoi(args("hints"))
	sawSolution := args("solution") != ""
	return bridge.Object{
		"score":   endgame.Score(misses, hints, sawSolution),
		"scoring": bridge.Fact(endgame.Scoring(misses, hints, sawSolution, args("lost") == "")),
	}, nil
}

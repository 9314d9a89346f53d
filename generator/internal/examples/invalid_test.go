package examples_test

import (
	"fmt"
	"testing"

	"threebythree/generator/deck"
	"threebythree/generator/deck/fair"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/coach/train"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/odds"
	"threebythree/verify/patience/players"
	"threebythree/verify/patience/review"
	"threebythree/verify/patience/solve"
)

func errorOf[T any](_ T, err error) error { return err }

func panicOf(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}

// refused checks that every call gives the error of v.Check, returned or as a panic.
func refused(t *testing.T, v patience.Variant, returned map[string]error, panics map[string]func()) {
	t.Helper()
	for name, err := range returned {
		if err != v.Check() {
			t.Errorf("%s, divisor %d: returned %v", name, v.Divisor, err)
		}
	}
	for name, call := range panics {
		if value := panicOf(call); value != v.Check() {
			t.Errorf("%s, divisor %d: panicked with %v", name, v.Divisor, value)
		}
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func TestOnlyThe32VariantsAreValid(t *testing.T) {
	for _, v := range patience.Variants() {
		must(v.Check())
	}
	if got := fmt.Sprint(patience.Variant{Divisor: 7}.Check()); got != "invalid variant: the divisor is 7, and must be 5 or 10" {
		t.Errorf("got %s", got)
	}
}

func TestAnInvalidVariantIsRefused(t *testing.T) {
	// A coach that has played must not take an invalid variant for the one that it knows.
	var c coach.Coach
	valid := patience.Variant{Divisor: 5, Diag: true}
	c.Best(deck.Game(1, valid).View())
	for _, divisor := range []int{0, -5, 1, 7, 15, 20} {
		v := patience.Variant{Divisor: divisor, Diag: true}
		view := patience.NewGame(valid, []patience.Card{1, 2, 7}).View()
		view.Variant = v
		panics := map[string]func(){
			"NewGame":            func() { patience.NewGame(v, nil) },
			"GameFrom":           func() { patience.GameFrom(v, patience.Grid{}, nil) },
			"deck.Game":          func() { deck.Game(1, v) },
			"coach.Best":         func() { c.Best(view) },
			"coach.Advise":       func() { c.Advise(view) },
			"coach.Ready":        func() { coach.Ready(v) },
			"coach.Weights":      func() { coach.Weights(v) },
			"coach.WeightsName":  func() { coach.WeightsName(v) },
			"train.NewMeter":     func() { train.NewMeter(v) },
			"explain.ControlsOf": func() { explain.ControlsOf(v) },
			"explain.RulesFact":  func() { explain.RulesFact(v) },
			"fair.Targets":       func() { fair.Targets(v) },
			"fair.HighestTarget": func() { fair.HighestTarget(v) },
			"survey.NewJudge":    func() { survey.NewJudge(survey.Hindsight, v, 1) },
		}
		for _, name := range players.Names() {
			panics[name] = func() { players.New(name)(view) }
		}
		refused(t, v, map[string]error{
			"coach.Perfect":        errorOf(coach.Perfect(view, 1, nil)),
			"fair.Pick":            errorOf(fair.Pick(v, 50, func() uint64 { return 1 })),
			"fair.Quick":           errorOf(fair.Quick(v, &c, 1)),
			"odds.Chance":          errorOf(odds.Chance(t.Context(), v, nil, 1, nil)),
			"odds.Advise":          errorOf(odds.Advise(t.Context(), view, 1, nil)),
			"coach.Load":           coach.Load(v, coach.Weights(valid)),
			"endgame.CheckVariant": endgame.CheckVariant(v),
		}, panics)
	}
}

// No other Game can have an invalid variant.
func TestTheZeroGameIsRefused(t *testing.T) {
	var (
		game patience.Game
		r    review.Reviewer
	)
	_, _, errLastWinnable := r.LastWinnable(game, nil)
	_, _, errPeek := r.Peek(game)
	refused(t, game.Variant(), map[string]error{
		"Play":                  errorOf(game.Play(0)),
		"Replay":                errorOf(game.Replay(nil)),
		"History":               errorOf(game.History(nil)),
		"CheckWin":              game.CheckWin(nil),
		"review.Play":           errorOf(review.Play(game, 0)),
		"review.Review":         errorOf(r.Review(game, nil)),
		"review.Hint":           errorOf(r.Hint(game)),
		"review.LastWinnable":   errLastWinnable,
		"review.Peek":           errPeek,
		"endgame.Make":          errorOf(endgame.Make(game, endgame.UsualCards)),
		"endgame.Try":           errorOf(endgame.Try(game, endgame.UsualCards)),
		"endgame.Prove":         endgame.Puzzle{}.Prove(),
		"endgame.CheckSolution": endgame.Puzzle{}.CheckSolution(),
	}, map[string]func(){
		"Result":          func() { game.Result() },
		"Moves":           func() { game.Moves() },
		"View":            func() { game.View() },
		"solve.Solve":     func() { r.Solver.Solve(game, solve.DefaultBudget) },
		"solve.Why":       func() { r.Solver.Why(game, solve.DefaultBudget) },
		"players.Play":    func() { players.Play(game, players.New("outs")) },
		"players.Rate":    func() { players.Rate(game, 0, 1) },
		"players.Sound":   func() { players.Sound(&r.Coach, game)(0) },
		"endgame.Start":   func() { endgame.Puzzle{}.Start() },
		"endgame.Solve":   func() { endgame.Solve(game) },
		"endgame.Failure": func() { endgame.Failure(game) },
		"endgame.Trap":    func() { endgame.Trap(game) },
		"endgame.Plan":    func() { endgame.Plan(game, nil) },
		"endgame.Steps":   func() { endgame.Steps(game, nil) },
		"endgame.Nudge":   func() { endgame.Nudge(game, nil) },
	})
}

package main

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
	"threebythree/verify/patience/solve"
)

func ask(t *testing.T, name string, game patience.Game, moves []patience.Move, answer any) {
	t.Helper()
	args := map[string]string{
		"variant": game.Variant().String(), "deck": patience.FormatCards(game.Deck()),
		"moves": patience.FormatMoves(moves),
	}
	text, _ := json.Marshal(calls.Answer(name, func(key string) string { return args[key] }))
	if err := json.Unmarshal(text, answer); err != nil || strings.HasPrefix(string(text), `{"error"`) {
		t.Fatalf("%s answered %s (%v)", name, text, err)
	}
}

type reviewAnswer struct {
	Chances        []float64
	Cost, Luck     float64
	Choices, Sound int
	Lessons        []struct{ Differences []any }
}

var tens = patience.Variant{Divisor: 10, Diag: true}

func TestTheCoachsOwnGameCostsNothing(t *testing.T) {
	game := deck.Game(3, tens)
	moves, _ := players.Play(game, players.New("coach"))
	var got reviewAnswer
	ask(t, "review", game, moves, &got)
	if got.Cost != 0 || got.Sound != got.Choices || len(got.Lessons) != 0 || len(got.Chances) != len(moves)+1 {
		t.Errorf("got %+v", got)
	}
}

func TestReviewOfCarelessPlay(t *testing.T) {
	for seed := range uint64(5) {
		game := deck.Game(seed, tens)
		moves, _ := players.Play(game, players.New("random"))
		var got reviewAnswer
		ask(t, "review", game, moves, &got)
		if got.Cost < 0.05 || len(got.Lessons) == 0 || len(got.Lessons[0].Differences) == 0 ||
			math.Abs(got.Chances[0]-got.Cost+got.Luck) > 1e-5 {
			t.Errorf("seed %d: the cost and luck of a loss are %+v", seed, got)
		}

		var last struct {
			Kept    int
			Certain bool
		}
		ask(t, "lastWinnable", game, moves, &last)
		for kept, want := range map[int]solve.Verdict{last.Kept: solve.Winnable, last.Kept + 1: solve.Unwinnable} {
			position, _ := game.Replay(moves[:kept])
			if verdict := reviewer.Solver.Solve(position, solve.DefaultBudget).Verdict; verdict != want ||
				!last.Certain {
				t.Errorf("seed %d after %d moves is %s, want %s", seed, kept, verdict, want)
			}
		}
	}
}

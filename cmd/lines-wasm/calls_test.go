package main

import (
	"encoding/json"
	"fmt"
	"testing"
)

func TestHowAPuzzleStands(t *testing.T) {
	const (
		fork      = "b2 b1 a1 c3"             // a2 and a3 both win in 2
		openThree = "h8 a1 i8 c1 j8 e1"       // g8 and k8 both win in 2
		sixStones = "j10 a1 c1 k10 l10 e1 g1" // Connect6, with two stones to place
	)
	for _, c := range []struct {
		name, game, setup, solution, played, result string
		moves, turnsLeft                            int
	}{
		{"untouched", "3x3-k3", fork, "a2 a3 c2", "", "open", 4, 2},
		{"the stored key", "3x3-k3", fork, "a2 a3 c2", "a2", "open", 6, 1},
		{"another key", "3x3-k3", fork, "a2 a3 c2", "a3", "open", 6, 1},
		{"a wrong move is answered", "3x3-k3", fork, "a2 a3 c2", "c1", "lost", 6, 0},
		{"solved", "3x3-k3", fork, "a2 a3 c2", "a2 a3 c2", "won", 7, 0},
		{"out of time", "3x3-k3", fork, "a2 a3 c2", "a2 a3 c1", "lost", 8, 0},
		{"another key on a big board", "gomoku", openThree, "g8 f8 k8", "k8", "open", 8, 1},
		{"a far move on a big board", "gomoku", openThree, "g8 f8 k8", "o15", "lost", 8, 0},
		{"half a turn", "connect6", sixStones, "", "m10", "open", 8, 2},
	} {
		args := map[string]string{
			"game": c.game, "setup": c.setup, "solution": c.solution, "played": c.played, "win_in": "2",
		}
		var got struct {
			Result    string
			TurnsLeft int
			View      struct{ Moves []string }
		}
		text, _ := json.Marshal(calls.Answer("respond", func(key string) string { return args[key] }))
		if err := json.Unmarshal(text, &got); err != nil || got.Result != c.result || len(got.View.Moves) != c.moves ||
			got.TurnsLeft != c.turnsLeft {
			t.Errorf("%s: got %.300s", c.name, text)
		}
	}
}

func TestUndoGoesBackToAPersonsMove(t *testing.T) {
	for _, c := range [][4]string{ // the game, the moves, the computer's side, and the moves that are left
		{"3x3-k3", "b2 a1 c3", "", "[b2 a1]"},
		{"3x3-k3", "b2 a1 c3 a3", "second", "[b2 a1]"},
		{"3x3-k3", "b2", "first", "[]"},
		{"3x3-k3", "black: b2; white: a1; to-play: black; moves: ", "", "[]"},
		{"connect6", "j10 a1 c1", "second", "[]"},
	} {
		args := map[string]string{"game": c[0], "moves": c[1], "computer": c[2]}
		if got := fmt.Sprint(calls.Answer("takeBack",
			func(key string) string { return args[key] })["moves"]); got != c[3] {
			t.Errorf("%q goes back to %s", c, got)
		}
	}
}

func TestThePickerIsGivenAGamesParts(t *testing.T) {
	for game, want := range map[string]string{
		"5x4-k3-torus": "map[board:flat columns:5 edges:torus length:3 rows:4 rule:]",
		"3x4x5-k3":     "map[board:cube columns:3 edges: layers:5 length:3 rows:4 rule:]",
		"3x3x3x3-k3":   "map[board:hypercube columns:3 edges: layers:3 length:3 rows:3 rule:]",
		"endless-k5":   "map[board:endless edges: length:5 rule:]",
		"renju":        "map[board:flat columns:15 edges: length:5 rows:15 rule:renju]",
		"3x3+d2-k3":    "<nil>",
	} {
		args := map[string]string{"game": game}
		if got := fmt.Sprint(calls.Answer("view", func(key string) string { return args[key] })["parts"]); got != want {
			t.Errorf("%s has the parts %s", game, got)
		}
	}
}

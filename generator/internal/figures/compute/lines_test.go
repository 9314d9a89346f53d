package main

import (
	"math"
	"testing"

	"threebythree/generator/internal/figures"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

func TestStoredLineFiguresAreWhatTheCodeGivesToday(t *testing.T) {
	fresh := figures.Set{}
	for _, study := range lineStudies {
		if study.slow {
			continue
		}
		if err := study.addTo(fresh); err != nil {
			t.Fatal(err)
		}
	}
	for name, got := range fresh {
		if want := stored(t, name); got.Text != want.Text || got.Won != want.Won ||
			math.Abs(got.Value-want.Value) > 1e-6 {
			t.Errorf("%s is now %v, but %v is stored; run \"make figures\"", name, got, want)
		}
	}
}

func TestStoredLineFiguresMatchIndependentOnes(t *testing.T) {
	for name, want := range map[string]string{
		"3x3-k3/games": "255,168", "3x3-k3/nodes": "549,946", "3x3-k3/up-to-symmetry": "765",
		"3x3-k3/games/ply-5":  "1,440",
		"3x3-k3/random/first": "58.5%", "3x3-k3/crosses/lost": "0", "3x3-k3/noughts/lost": "0",
		"3x3+d2-k3/result": "first player, on ply 7", "4x4-k4-silverman/plies": "16", "5x5-k4/winner": "none",
		"4x4x4-k4/lines": "76", "4x4x4-k4/most-lines": "7", "4x4x4x4-k4/lines": "520",
	} {
		if got, err := stored(t, "lines/"+name).In(wordstest.English(), ""); got != want || err != nil {
			t.Errorf("%s is %q (%v), want %q", name, got, err, want)
		}
	}
}

// The articles say in prose which moves win or save a game, and no build checks prose.
func TestTheLineArticlesVerdictsHold(t *testing.T) {
	for _, c := range []struct {
		game, from string
		result     lines.Winner
		onlyBy     string
	}{
		{"3x3-k3", "b2", lines.First, "b1 a2 c2 b3"},
		{"3x3-k3", "a1 b2 c3", lines.None, "b1 a2 c2 b3"},
		{"3x3-k3", "a1 c3 c1 b1", lines.First, "a3"},
		{"3x3+d2-k3", "", lines.First, "b2"},
	} {
		g, err := lines.ParseGame(c.game)
		if err != nil {
			t.Fatal(err)
		}
		p, err := g.Read(c.from)
		if err != nil {
			t.Fatal(err)
		}
		var moves []lines.Move
		for _, value := range new(solve.Solver).Values(p, solve.DefaultBudget) {
			if value.Winner == c.result {
				moves = append(moves, value.Move)
			}
		}
		if got := g.FormatMoves(moves); got != c.onlyBy {
			t.Errorf("%s after %q: the winner is %s after %q, not %q; revise the articles",
				c.game, c.from, c.result, got, c.onlyBy)
		}
	}
}

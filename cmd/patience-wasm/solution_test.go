package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"threebythree/cmd/internal/bridge"
	"threebythree/generator/deck"
	"threebythree/generator/site"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

// endOfSample keeps the test from growing with the project's calendar. The benchmark solves all of it.
const endOfSample = "2027-12-31"

func storedPuzzles(t testing.TB, until string) []site.Puzzle {
	all, err := site.Calendar("../..", "", until)
	all = slices.DeleteFunc(all, func(z site.Puzzle) bool { return z.Game == "lines" })
	if err != nil || len(all) == 0 {
		t.Fatalf("the project's calendar has %d deals and endgames (%v)", len(all), err)
	}
	return all
}

// workOut makes the calls of a solution's page on a day that has no solution.
// It reports whether the solver had to stand in for the coach.
func workOut(t testing.TB, z site.Puzzle) (bySearch bool) {
	t.Helper()
	seed, _ := input.Seed(z.Seed)
	variant, _ := patience.ParseVariant(z.Rules)
	game, name := deck.Game(seed, variant), "play"
	args := map[string]string{"variant": z.Rules}
	if z.Game == "endgame" {
		setup, _ := patience.ParseMoves(z.Keys["moves"].(string))
		game, _ = game.Replay(setup)
		name, args["grid"] = "endgameSolution", endgame.FormatSquares(game.Grid())
	}
	args["deck"] = patience.FormatCards(game.Deck())
	call := func(name string) bridge.Object {
		return calls.Answer(name, func(key string) string { return args[key] })
	}
	found := call(name)
	if bySearch = found["won"] == false; bySearch {
		found = call("solve")
	}
	text, _ := found["moves"].(string)
	moves, _ := patience.ParseMoves(text)
	if err := game.CheckWin(moves); err != nil {
		t.Fatalf("%s %s: %v in %v", z.Date, z.Series, err, found)
	}
	if z.Game == "endgame" && (text != z.Solution || found["trap"] == nil) {
		t.Errorf("%s %s: got %v, want %s and its trap", z.Date, z.Series, found, z.Solution)
	}
	return bySearch
}

func TestTheDeviceSolvesEachVariantAndLengthOfTheCalendar(t *testing.T) {
	tried := map[string]bool{}
	for _, z := range storedPuzzles(t, endOfSample) {
		if class := fmt.Sprint(z.Game, z.Rules, len(strings.Fields(z.Position))); !tried[class] {
			tried[class] = true
			workOut(t, z)
		}
	}
}

func BenchmarkTheDeviceSolvesTheWholeCalendar(b *testing.B) {
	puzzles, bySearch := storedPuzzles(b, ""), 0
	for b.Loop() {
		for _, z := range puzzles {
			if workOut(b, z) {
				bySearch++
			}
		}
	}
	b.ReportMetric(float64(len(puzzles)), "puzzles")
	b.ReportMetric(float64(bySearch)/float64(b.N), "by-search")
}

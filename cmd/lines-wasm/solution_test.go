package main

import (
	"fmt"
	"strings"
	"testing"

	"threebythree/cmd/internal/bridge"
	"threebythree/generator/site"
	"threebythree/verify/lines"
	"threebythree/verify/lines/puzzle"
)

// endOfSample keeps the test from growing with the project's calendar. The benchmark solves all of it.
const endOfSample = "2027-12-31"

func storedPuzzles(t testing.TB, until string) (puzzles []site.Puzzle) {
	all, err := site.Calendar("../..", "", until)
	if err != nil {
		t.Fatal(err)
	}
	for _, z := range all {
		if z.Game == "lines" {
			puzzles = append(puzzles, z)
		}
	}
	if len(puzzles) == 0 {
		t.Fatal("the project's calendar has no line puzzle")
	}
	return puzzles
}

func call(name string, args map[string]string) bridge.Object {
	return calls.Answer(name, func(key string) string { return args[key] })
}

// winByHints plays a puzzle as its page does on a day that has no solution: it works one out, and follows the hints.
func winByHints(t testing.TB, z site.Puzzle) {
	t.Helper()
	args := map[string]string{
		"game": z.Rules, "setup": z.Position, "win_in": fmt.Sprint(z.Keys["win_in"]), "seed": z.Seed,
	}
	found := call("solution", args)
	if steps, _ := found["steps"].(bridge.List); len(steps) == 0 {
		t.Fatalf("%s %s: got %v", z.Date, z.Rules, found)
	}
	args["solution"] = found["solution"].(string)
	for {
		move, hinted := call("hint", args)["move"].(string)
		if !hinted {
			t.Fatalf("%s %s: no hint after %q", z.Date, z.Rules, args["played"])
		}
		args["played"] += " " + move
		standing := call("respond", args)
		if standing["result"] == "won" {
			return
		} else if standing["result"] != "open" || standing["unjudged"] == true {
			t.Fatalf("%s %s: after %q the puzzle stands as %v", z.Date, z.Rules, args["played"], standing)
		}
		args["played"] = ""
		for _, move := range standing["view"].(bridge.Object)["moves"].(bridge.List)[len(strings.Fields(z.Position)):] {
			args["played"] += fmt.Sprint(" ", move)
		}
	}
}

func TestTheDeviceSolvesEachGameAndLengthOfTheCalendar(t *testing.T) {
	tried := map[string]bool{}
	for _, z := range storedPuzzles(t, endOfSample) {
		if class := fmt.Sprint(z.Rules, " ", z.Keys["win_in"]); !tried[class] {
			tried[class] = true
			winByHints(t, z)
		}
	}
}

func BenchmarkTheDeviceSolvesTheWholeCalendar(b *testing.B) {
	puzzles := storedPuzzles(b, "")
	for b.Loop() {
		for _, z := range puzzles {
			winByHints(b, z)
		}
	}
}

func TestASeedStandsInForASearchThatRunsOut(t *testing.T) {
	g, _ := lines.ParseGame("gomoku")
	z, err := puzzle.Generate(g, 1, 3)
	if err != nil {
		t.Fatal(err)
	}
	start, _ := g.Replay(z.Setup)
	const tooFew = 1
	if got := solutionOf(z, start, "1", tooFew); g.FormatMoves(got) != g.FormatMoves(z.Solution) {
		t.Errorf("got %q, want %q", g.FormatMoves(got), g.FormatMoves(z.Solution))
	}
	for _, seed := range []string{"", "2"} {
		if got := solutionOf(z, start, seed, tooFew); got != nil {
			t.Errorf("the seed %q gave %q", seed, g.FormatMoves(got))
		}
	}
}

func TestNoSolutionIsMadeUp(t *testing.T) {
	for _, setup := range []string{"b2", "b2 b1 a1"} { // a draw, and a loss
		args := map[string]string{"game": "3x3-k3", "setup": setup, "win_in": "4"}
		if got := fmt.Sprint(call("solution", args)); !strings.Contains(got, "solution.undecided") {
			t.Errorf("%s: got %s", setup, got)
		}
	}
}

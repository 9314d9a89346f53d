package referee

import (
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

// renjuInFive is the puzzle of 2026-12-13. White wins by e7.
func renjuInFive(t *testing.T, played string) (lines.Puzzle, *Attempt) {
	g, _ := lines.ParseGame("renju")
	setup, _ := g.ParseMoves("h8 g9 f8 g8 g10 h9 f9 f7 i10 e8 e6 g6 d9 g7 g5 h7 i7", 0)
	solution, _ := g.ParseMoves("e7 d7 i4 h5 i8 j9 e4 d3 f5", len(setup))
	moves, _ := g.ParseMoves(played, len(setup))
	z := lines.Puzzle{Game: g, Setup: setup, N: 5, Solution: solution}
	a, err := Resume(z, moves)
	if err != nil {
		t.Fatal(err)
	}
	return z, a
}

func TestAWastedMoveIsRefutedOrSaidToBeUnjudged(t *testing.T) {
	for budget, want := range map[int]Result{2_000_000: Lost, 1000: Open} {
		_, a := renjuInFive(t, "a1")
		if err := a.Reply(new(solve.Solver), budget); err != nil || a.Result() != want ||
			a.Unjudged() != (want == Open) {
			t.Errorf("with %d nodes: %s, unjudged %v, error %v", budget, a.Result(), a.Unjudged(), err)
		}
	}
	if _, a := renjuInFive(t, "e7"); a.Reply(new(solve.Solver), 1) != nil || a.Result() != Open || a.Unjudged() {
		t.Error("the key needs no search")
	}
}

func TestJudgesEveryFirstTurn(t *testing.T) {
	if z, _ := renjuInFive(t, ""); JudgesEveryFirstTurn(z, new(solve.Solver), 1000) {
		t.Error("a win in five was judged with next to no budget")
	}
	p := forkAfter(t, "").Position()
	if !JudgesEveryFirstTurn(lines.Puzzle{Game: p.Game(), Setup: p.History(), N: 2}, new(solve.Solver), 1000) {
		t.Error("tic-tac-toe was not judged")
	}
}

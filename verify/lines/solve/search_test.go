package solve_test

import (
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
	"threebythree/verify/random"
)

// opening plays seeded stones near the centre of a flat board.
func opening(t *testing.T, game string, seed uint64, plies int) *lines.Position {
	t.Helper()
	g, err := lines.ParseGame(game)
	if err != nil {
		t.Fatal(err)
	}
	p, source := g.Start(), random.Source(seed)
	for len(p.History()) < plies && p.Winner() == lines.Undecided {
		c, _ := g.At(g.Sides()[0]/2-3+source.Below(7), g.Sides()[1]/2-3+source.Below(7))
		_ = p.Play(lines.Move{Cell: c, Mark: g.MarkAt(len(p.History()))}) // an illegal cell is drawn again
	}
	return p
}

func TestSearchShowsItsFirstWinAndThenImproves(t *testing.T) {
	var solver solve.Solver
	improved := 0
	for seed := range uint64(12) {
		p := opening(t, "renju", seed, 12)
		first := solver.Search(p, solve.Query{Budget: 200_000, Any: true})
		var shown []int
		best := solver.Search(p, solve.Query{
			Budget: 200_000, Found: func(a solve.Answer) { shown = append(shown, a.Plies) },
		})
		if first.Winner != best.Winner || first.Plies < best.Plies || first.Nodes > best.Nodes || best.Nodes > 200_000 {
			t.Fatalf("seed %d: first %+v, best %+v", seed, first, best)
		}
		if first.Winner == lines.Undecided {
			continue
		}
		if err := best.Proof.Check(p, best.Winner, best.Plies); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
		if !first.Exact && (len(shown) == 0 || shown[0] != first.Plies) {
			t.Errorf("seed %d: a win in %d came first, but %v were shown", seed, first.Plies, shown)
		}
		if best.Plies < first.Plies {
			improved++
		}
	}
	if improved == 0 {
		t.Error("no win was improved")
	}
}

// The default budget for a search of any length is twice that for a short one.
func TestSearchFindsWhatAShortLookFinds(t *testing.T) {
	var solver solve.Solver
	wins := 0
	for seed := range uint64(16) {
		p := opening(t, "gomoku", seed, 14)
		near := solver.Search(p, solve.Query{Within: 9, Budget: 100_000})
		far := solver.Search(p, solve.Query{Budget: 200_000})
		if far.NoWinWithin {
			t.Errorf("seed %d: a search of any length claims that there is no win", seed)
		}
		if near.Winner != lines.Undecided {
			if wins++; far.Winner != near.Winner || far.Plies > near.Plies {
				t.Errorf("seed %d: %v wins in %d, but the search found %v in %d",
					seed, near.Winner, near.Plies, far.Winner, far.Plies)
			}
		}
	}
	if wins < 4 {
		t.Errorf("only %d positions had a short win", wins)
	}
}

package referee

import (
	"testing"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

const fork = "b2 b1 a1 c3" // a2 and a3 both win in 2

func forkAfter(t *testing.T, played string) *Attempt {
	g, _ := lines.ParseGame("tictactoe")
	setup, _ := g.ParseMoves(fork, 0)
	solution, _ := g.ParseMoves("a2 a3 c2", len(setup))
	moves, _ := g.ParseMoves(played, len(setup))
	a, err := Resume(lines.Puzzle{Game: g, Setup: setup, N: 2, Solution: solution}, moves)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestOnlyTheSolutionIsAnsweredWithoutASearch(t *testing.T) {
	for played, stillDue := range map[string]bool{"": false, "a2": false, "a3": true} {
		if a := forkAfter(t, played); a.ReplyAsStored() != nil || a.ReplyDue() != stillDue {
			t.Errorf("after %q, a reply is due: %v", played, a.ReplyDue())
		}
	}
}

func TestHints(t *testing.T) {
	for played, want := range map[string]string{"": "a2", "a3 a2": "c1",
		"a2 a3 c2": "lines.error.no-hint", "a2": "lines.error.no-hint"} {
		a := forkAfter(t, played)
		move, err := a.Hint(new(solve.Solver), 100_000)
		got := a.Position().Game().MoveName(move)
		if err != nil {
			got = fact.Of(err).Key
		}
		if got != want {
			t.Errorf("after %q: got %s, want %s", played, got, want)
		}
	}
}

func TestValuesCountTheMoversTurns(t *testing.T) {
	p := forkAfter(t, "").Position()
	values, undecided := Values(p, new(solve.Solver), 100_000)
	if len(values) != 5 || undecided != 0 {
		t.Fatalf("got %v, and %d undecided", values, undecided)
	}
	for _, v := range values {
		name := p.Game().MoveName(v.Move)
		if winsInTwo := v.Outcome == Wins && v.Turns == 2; winsInTwo != (name == "a2" || name == "a3") {
			t.Errorf("%s %s in %d", name, v.Outcome, v.Turns)
		}
	}
}

func TestValuesShowALongWin(t *testing.T) {
	g, _ := lines.ParseGame("renju")
	p, _ := g.Read("h8 a1 i8 a3 g10 a5 g9 a9")
	values, _ := Values(p, new(solve.Solver), 4_000_000)
	if len(values) == 0 || values[0].Outcome != Wins || p.Play(values[0].Move) != nil {
		t.Fatalf("got %v", values)
	}
	if answer := new(solve.Solver).Search(p, solve.Query{Any: true}); answer.Winner != lines.First {
		t.Errorf("after %s, the winner is %s", g.MoveName(values[0].Move), answer.Winner)
	}
}

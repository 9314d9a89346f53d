package threat

import (
	"slices"
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/exact"
	"threebythree/verify/lines/internal/result"
	"threebythree/verify/lines/internal/shallow"
	"threebythree/verify/random"
)

const plenty = 20_000_000

func mustRead(t testing.TB, game, moves string) *lines.Position {
	t.Helper()
	g, err := lines.ParseGame(game)
	if err != nil {
		t.Fatal(err)
	}
	p, err := g.Read(moves)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// scatter plays at random until some cells are left. It avoids leaving a win on the spot until near the end.
func scatter(g *lines.Game, empty int, source *random.Source) *lines.Position {
	p := g.Start()
	for tries := 0; len(g.Cells())-len(p.History()) > empty; tries++ {
		if tries > 4*len(g.Cells()) {
			p, tries = g.Start(), 0
		}
		moves := p.Moves()
		if p.Play(moves[source.Below(len(moves))]) != nil || p.Winner() != lines.Undecided ||
			source.Below(8) > 0 && len(shallow.Wins(p)) > 0 {
			p.Undo()
		}
	}
	return p
}

func sameTurns(a, b [][]lines.Move) bool { return slices.EqualFunc(a, b, slices.Equal) }

func TestAgainstTheExactEngine(t *testing.T) {
	var e Engine
	var judge exact.Engine
	wins := 0
	for name, empty := range map[string]int{
		"5x5-k4": 17, "6x6-k4": 28, "7x7-k5": 24, "5x5-k4-torus": 18, "5x4-k4-projective": 14, "3x3x3-k3": 23,
		"4x4x4-k4": 50, "3x3+d2-k3": 8,
		"6x6-k4-exact": 22, "5x5-k3-exact": 19, "5x4-k3-cylinder-exact": 15, "5x5-k4-connect6": 18,
		"6x6-k5-connect6": 20, "3x3-k2": 8, "3x3-k3": 7, "4x4-k4-connect6": 7,
	} {
		g := mustRead(t, name, "").Game()
		source := random.Source(len(name) + empty)
		for range 40 {
			p, plies := scatter(g, empty-source.Below(4), &source), 1+source.Below(8)
			where := name + " after " + g.FormatMoves(p.History())
			got, want := e.Solve(p, plies, plenty), judge.Solve(p, plies, plenty)
			if got.Winner != want.Winner || got.Plies != want.Plies || got.NoWinWithin != want.NoWinWithin {
				t.Fatalf("%s, within %d: got %+v, want %+v", where, plies, got, want)
			}
			if got.Winner != lines.Undecided {
				wins++
				end := p.Clone()
				if !got.Exact || !sameTurns(got.Best, want.Best) || end.PlayAll(got.Line) != nil ||
					end.Winner() != got.Winner || len(got.Line) != got.Plies {
					t.Fatalf("%s, within %d: got %+v, want %+v", where, plies, got, want)
				}
			}
			compareVerdicts(t, &e, &judge, p, plies)
		}
	}
	if wins < 150 {
		t.Errorf("only %d positions were decided", wins)
	}
}

func compareVerdicts(t *testing.T, e *Engine, judge *exact.Engine, p *lines.Position, plies int) {
	t.Helper()
	where, mover := p.Game().String()+" after "+p.Game().FormatMoves(p.History()), p.Turn()
	// winsAfter asks the judge about the position after a turn.
	winsAfter := func(turn []lines.Move, player lines.Winner) bool {
		next := p.Clone()
		if err := next.PlayAll(turn); err != nil || len(turn) == 0 {
			t.Fatalf("%s: the turn %v is illegal: %v", where, turn, err)
		}
		if next.Winner() != lines.Undecided || plies <= len(turn) {
			return next.Winner() == player
		}
		return judge.Solve(next, plies-len(turn), plenty).Winner == player
	}
	turn, got := e.Attack(p, plies, plenty)
	if _, want := judge.Attack(p, plies, plenty); got != want || got == result.Yes && !winsAfter(turn, mover) {
		t.Fatalf("%s: Attack within %d gives %v, %v; want %v", where, plies, turn, got, want)
	}
	turn, got = e.Defend(p, plies, plenty)
	if _, want := judge.Defend(p, plies, plenty); got != want || winsAfter(turn, mover.Other()) != (got == result.Yes) {
		t.Fatalf("%s: Defend within %d gives %v, %v; want %v", where, plies, turn, got, want)
	}
}

// A true proof is offered again after each side has had another turn, which often breaks it.
func TestTheCheckerAcceptsOnlyTrueProofs(t *testing.T) {
	var e Engine
	var judge exact.Engine
	source, accepted, refused := random.Source(4), 0, 0
	for _, name := range []string{"6x6-k4", "6x6-k4-exact", "5x5-k4-torus", "6x6-k5-connect6"} {
		g := mustRead(t, name, "").Game()
		for range 40 {
			p := scatter(g, len(g.Cells())*3/4, &source)
			a := e.Solve(p, 10, 50_000)
			for i := 0; i < 10 && a.Proof != nil; i++ {
				later := p.Clone()
				for len(later.History()) < len(p.History())+2*e.perTurn && later.Winner() == lines.Undecided {
					if moves := later.Moves(); later.Play(moves[source.Below(len(moves))]) != nil {
						t.Fatal("a listed move is illegal")
					}
				}
				if later.Winner() != lines.Undecided || a.Proof.Check(later, a.Winner, a.Plies) != nil {
					refused++
				} else if accepted++; judge.Solve(later, a.Plies, plenty).Winner != a.Winner {
					t.Fatalf("%s after %s: a false proof was accepted", name, g.FormatMoves(later.History()))
				}
			}
		}
	}
	if accepted < 50 || refused < 50 {
		t.Errorf("%d proofs were accepted and %d refused", accepted, refused)
	}
}

// forces is a minimax on the plain rules.
func forces(p *lines.Position, player lines.Winner, plies int) bool {
	if p.Winner() != lines.Undecided || plies == 0 {
		return p.Winner() == player
	}
	attacking := p.Turn() == player
	for _, m := range p.Moves() {
		if p.Play(m) == nil {
			won := forces(p, player, plies-1)
			if p.Undo(); won == attacking {
				return won
			}
		}
	}
	return !attacking
}

func TestRenjuAgainstMinimax(t *testing.T) {
	var e Engine
	g, source, wins, fouls := mustRead(t, "7x7-k5-renju", "").Game(), random.Source(2), 0, 0
	for range 120 {
		p, plies := scatter(g, 11+source.Below(4), &source), 4+source.Below(2)
		fouls += len(g.Cells()) - len(p.History()) - len(p.Moves())
		got := e.Solve(p, plies, plenty)
		if got.Winner == lines.Undecided {
			if !got.NoWinWithin || forces(p, lines.First, plies) || forces(p, lines.Second, plies) {
				t.Fatalf("after %s, within %d: %+v", g.FormatMoves(p.History()), plies, got)
			}
		} else if wins++; !got.Exact || !forces(p, got.Winner, got.Plies) || forces(p, got.Winner, got.Plies-1) {
			t.Fatalf("after %s: %+v", g.FormatMoves(p.History()), got)
		}
	}
	if wins < 10 || fouls < 10 {
		t.Errorf("the positions had only %d wins and %d fouls", wins, fouls)
	}
}

package solve

import (
	"reflect"
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/random"
)

func mustRead(t testing.TB, game, moves string) *lines.Position {
	t.Helper()
	p, err := mustGame(t, game).Read(moves)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestKnownResults(t *testing.T) {
	for _, want := range []struct {
		game   string
		lines  int
		winner lines.Winner
		plies  int    // 0 if no other source gives it
		best   string // likewise
	}{
		{"3x3-k3", 8, lines.None, 9, "a1 b1 c1 a2 b2 c2 a3 b3 c3"},
		{"3x3+d2-k3", 9, lines.First, 7, "b2"},
		{"3x3+d4-k3", 9, lines.None, 10, ""},
		{"3x4-k3", 14, lines.First, 7, ""},
		{"4x4-k4", 10, lines.None, 16, ""},
		{"3x3-k3-torus", 12, lines.First, 7, ""},
		{"4x4-k3-cylinder", 40, lines.First, 5, ""},
		{"3x3-k3-projective", 28, lines.First, 5, ""},
		{"3x3-k3-wild", 8, lines.First, 7, "b2=x b2=o"},
		{"3x3-k3-maker", 8, lines.First, 5, ""},
		{"3x3-k3-swap", 8, lines.First, 5, ""},
		{"3x3-k3-most", 8, lines.None, 9, ""},
		{"4x4-k4-silverman", 10, lines.First, 16, ""},
		{"5x5-k4", 28, lines.None, 25, ""},
		{"6x5-k4", 39, lines.First, 0, ""},
		{"3x3x3-k3", 49, lines.First, 0, ""},
	} {
		p := mustRead(t, want.game, "")
		g, a := p.Game(), new(Solver).Solve(p, 0, DefaultBudget)
		var best []lines.Move
		for _, turn := range a.Best {
			best = append(best, turn...)
		}
		if len(g.Lines()) != want.lines || !a.Exact || a.Winner != want.winner ||
			want.plies != 0 && a.Plies != want.plies || want.best != "" && g.FormatMoves(best) != want.best {
			t.Errorf("got %d lines and %+v, want %+v", len(g.Lines()), a, want)
		}
		if err := p.PlayAll(a.Line); err != nil || p.Winner() != a.Winner || len(a.Line) != a.Plies {
			t.Errorf("%s: the line %s does not bear out the answer: %v", want.game, g.FormatMoves(a.Line), err)
		}
	}
}

// These searches are deep enough for symmetry and pairing to matter.
func TestOpeningsAgainstMinimax(t *testing.T) {
	source := random.Source(2)
	for _, name := range []string{"3x3-k3", "3x3-k3-wild", "3x3-k3-maker", "3x3-k3-torus-most",
		"3x3-k3-projective-swap", "5x2-k3-cylinder-exact", "5x2-k3-silverman", "5x2-k4-connect6", "4x3-k3"} {
		g, known := mustGame(t, name), minimax{}
		for ply := range 4 {
			compare(t, new(Solver), known, randomPosition(g, len(g.Cells())-ply, &source), &source)
		}
	}
}

func TestTicTacToeHasFewPuzzles(t *testing.T) {
	var s Solver
	p := mustRead(t, "tictactoe", "")
	symmetries, seen, byPlies := p.Game().Symmetries(), map[string]bool{}, map[int]int{}
	var walk func()
	walk = func() {
		key := p.Key(symmetries)
		if seen[key] {
			return
		}
		seen[key] = true
		if a := s.Solve(p, 0, DefaultBudget); a.Winner == p.Turn() && len(a.Best) == 1 {
			byPlies[a.Plies]++
		}
		for _, m := range p.Moves() {
			p.Play(m)
			walk()
			p.Undo()
		}
	}
	if walk(); byPlies[3] != 42 || byPlies[5] != 9 {
		t.Errorf("wins with one key, by plies: %v; want 42 in 3 and 9 in 5", byPlies)
	}
}

func TestResultsIgnoreEarlierCalls(t *testing.T) {
	var used Solver
	p := mustRead(t, "5x5-k4", "c3")
	for _, budget := range []int{50_000, 300, 5000} {
		used.Values(p, 20_000)
		if got, want := used.Solve(p, 0, budget), new(Solver).Solve(p, 0, budget); !reflect.DeepEqual(got, want) {
			t.Errorf("budget %d: got %+v, want %+v", budget, got, want)
		}
	}
}

func TestSpentBudgets(t *testing.T) {
	var s Solver
	p := mustRead(t, "6x5-k4", "")
	if a := s.Solve(p, 0, 100); a.Winner != lines.Undecided || a.Exact || a.NoWinWithin || a.Nodes > 100 {
		t.Errorf("Solve: %+v", a)
	}
	if turn, v := s.Attack(p, 11, 100); v != Unknown || turn != nil {
		t.Errorf("Attack: %v, %v", turn, v)
	}
	if turn, v := s.Defend(p, 20, 10); v != Unknown || len(turn) != 1 {
		t.Errorf("Defend: %v, %v", turn, v)
	}
	if values := s.Values(p, 100); len(values) != 30 || values[29] != (Value{Move: p.Moves()[29]}) {
		t.Errorf("Values: %v", values)
	}
}

func TestRefutationsPreferAWinThenABlock(t *testing.T) {
	for moves, want := range map[string]string{"a1 a2 b1 b2 c3": "c2", "a1 b2 b1": "c1"} {
		p := mustRead(t, "tictactoe", moves)
		if turn, v := new(Solver).Defend(p, 1, DefaultBudget); v != No || p.Game().FormatMoves(turn) != want {
			t.Errorf("after %s: got %v, %v, want %s", moves, turn, v, want)
		}
	}
}

func TestBigBoardsReportWinsOnTheSpot(t *testing.T) {
	for _, c := range []struct {
		game, moves string
		plies, best int
	}{
		{"gomoku", "h8 a1 i8 a3 j8 a5 k8 a7", 1, 2},
		{"endless-k3", "0:0 5:5 1:0 9:5", 1, 2},
		{"connect6", "h8 a1 a3 i8 j8 a5 a7 k8 s19 a9 a11", 2, 3},
	} {
		var s Solver
		p := mustRead(t, c.game, c.moves)
		if a := s.Solve(p, 0, 10_000); a.Winner != lines.First || a.Plies != c.plies || len(a.Best) != c.best ||
			!a.Exact {
			t.Errorf("%s: %+v", c.game, a)
		}
		if turn, v := s.Attack(p, c.plies, 10_000); v != Yes || p.PlayAll(turn) != nil ||
			s.Solve(p, 0, 0).Winner != lines.First {
			t.Errorf("%s: Attack gave %v, %v", c.game, turn, v)
		}
	}
	if a := new(Solver).Solve(mustRead(t, "gomoku", ""), 0, 1000); a.Winner != lines.Undecided || a.NoWinWithin {
		t.Errorf("empty gomoku: %+v", a)
	}
}

func TestStrongerPlayersWinMore(t *testing.T) {
	var s Solver
	for _, name := range []string{"tictactoe", "5x5-k4-torus", "3x3-k3-wild", "9x9-k5-renju", "15x15-k6-connect6"} {
		g, lead, games := mustGame(t, name), 0, map[string]bool{}
		for seed := range uint64(4) {
			p, strong := g.Start(), lines.First+lines.Winner(seed%2)
			for p.Winner() == lines.Undecided {
				mover, strength := p.Turn(), 1
				if mover == strong {
					strength = 2 + int(seed/2)
				}
				err := p.PlayAll(s.Choose(p, strength, 100*seed+uint64(len(p.History()))))
				if err != nil || p.Turn() == mover && p.Winner() == lines.Undecided {
					t.Fatalf("%s: no whole turn after %s: %v", name, g.FormatMoves(p.History()), err)
				}
			}
			lead += map[lines.Winner]int{strong: 1, strong.Other(): -1}[p.Winner()]
			games[g.FormatMoves(p.History())] = true
		}
		if lead <= 0 || len(games) < 4 {
			t.Errorf("%s: the stronger player leads by %d over %d different games", name, lead, len(games))
		}
	}
}

// The goals are 1 s for a game of 16 cells, and 5 s for the others.
func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"4x4-k4", "4x4-k4-wild", "4x4-k4-maker", "4x4-k4-swap", "4x4-k4-most", "silverman",
		"5x5-k4", "6x5-k4"} {
		b.Run(name, func(b *testing.B) {
			p := mustRead(b, name, "")
			for b.Loop() {
				a := new(Solver).Solve(p, 0, DefaultBudget)
				if b.ReportMetric(float64(a.Nodes), "nodes"); !a.Exact {
					b.Fatalf("%+v", a)
				}
			}
		})
	}
}

// The goal is 0.2 s a turn. The computer plays itself.
func BenchmarkChoose(b *testing.B) {
	for _, name := range []string{"4x4-k4-wild", "8x8-k5-torus", "qubic", "4x4x4x4-k4", "gomoku", "renju", "connect6",
		"endless-k5"} {
		b.Run(name, func(b *testing.B) {
			var s Solver
			p := mustRead(b, name, "")
			for seed := uint64(1); b.Loop(); seed++ {
				if p.PlayAll(s.Choose(p, 3, seed)) != nil || p.Winner() != lines.Undecided {
					p = p.Game().Start()
				}
			}
		})
	}
}

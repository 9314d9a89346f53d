package puzzle

import (
	"strconv"
	"strings"
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

func mustGame(t testing.TB, name string) *lines.Game {
	t.Helper()
	g, err := lines.ParseGame(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Shared links depend on these. If one changes, undo the change.
func TestPuzzlesNeverChange(t *testing.T) {
	for _, c := range []struct {
		game string
		seed uint64
		n    int
		want string
	}{
		{"5x5-k4", 1, 2, "d2 e1 c3 d3 a2 e2 d4 a5 | b2 c2 a1"},
		{"4x4-k3-swap", 2, 2, "b4 c1 d1 a2 b1 a1 c2 | d3 b3 c3"},
		{"4x4-k4-maker", 3, 2, "b1=x a1=x c2=o a4=o c1=o b3=x b4=o a3=o | c4=o c3=x d4=o"},
		{"4x4-k3-wild", 4, 2, "d1=o b2=o c4=o a1=x c2=x d2=x d3=o | d4=x b1=x c1=x"},
		{"5x5-k4-connect6", 5, 2, "b4 d4 e1 d3 a2 a4 a3 d1 c5 | b2 e2 c3 c2 e3 e4"},
		{"4x4-k4-torus", 6, 3, "b1 b3 b4 a3 a1 c1 a4 d2 | d3 c2 c4 d4 a2"},
		{"5x5-k4-exact", 7, 3, "c3 b1 b2 b3 e5 d4 c2 a2 e1 | c4 d5 b4 e4 a4"},
		{"4x4-k4-most", 8, 4, "b2 c3 d1 b4 d2 a1 b3 c1 | c2 a4 a2 d4 c4 b1 a3 d3"},
		{"5x4-k4-cylinder", 9, 4, "d3 a1 d4 e3 a4 d2 b2 c4 b4 e4 | b3 b1 d1 c2 a3 e2 c3"},
		{"silverman", 1<<64 - 1, 5, "b1 d2 b2 c3 d4 a4 | b4 b3 a1 c1 a2 d1 a3 d3 c4 c2"},
	} {
		g := mustGame(t, c.game)
		z, err := Generate(g, c.seed, c.n)
		if got := g.FormatMoves(z.Setup) + " | " + g.FormatMoves(z.Solution); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.game, got, err, c.want)
		}
	}
}

func TestKeysAreQuietAndDefencesLongest(t *testing.T) {
	var s solve.Solver
	for _, name := range []string{"5x5-k4", "5x4-k4-cylinder", "silverman", "4x4-k4-most"} {
		g := mustGame(t, name)
		for seed := range uint64(20) {
			n := 2 + int(seed%2)
			z, err := Generate(g, seed, n)
			if err != nil || !z.Unique || z.N != n {
				t.Fatalf("%s, seed %d: %+v, %v", name, seed, z, err)
			}
			p, _ := g.Replay(z.Setup)
			if a := s.Solve(p, 0, solve.DefaultBudget); a.Plies != len(z.Solution) {
				t.Errorf("%s, seed %d: the solution has %d plies, but best play %d",
					name, seed, len(z.Solution), a.Plies)
			}
			key := z.Solution[0]
			if p.Completes(lines.Move{Cell: key.Cell, Mark: lines.X + lines.O - key.Mark}) &&
				(name != "silverman" || p.Turn() == lines.Second) {
				t.Errorf("%s, seed %d: the key is a block", name, seed)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for n, want := range map[int]string{1: "2 to 6", 7: "2 to 6", 6: "none came up in 3000 trial games"} {
		if _, err := Generate(mustGame(t, "tictactoe"), 1, n); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("win in %d: got %v, want %q", n, err, want)
		}
	}
}

// The goal is well under 100 ms a puzzle.
func BenchmarkGenerate(b *testing.B) {
	for n, names := range [][]string{
		2: {"5x5-k4", "4x4-k3-swap", "4x4-k4-maker"},
		3: {"5x5-k4", "4x4-k4-torus", "5x4-k4-cylinder"},
		4: {"5x5-k4", "4x4-k4-most", "5x4-k4-cylinder"},
		5: {"silverman", "5x4-k4-cylinder"},
	} {
		for _, name := range names {
			b.Run(name+"/"+strconv.Itoa(n), func(b *testing.B) {
				g := mustGame(b, name)
				for seed := uint64(1); b.Loop(); seed++ {
					if _, err := Generate(g, seed, n); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

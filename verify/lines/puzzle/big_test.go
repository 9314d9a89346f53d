package puzzle

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

var bigPuzzles = []struct {
	game string
	seed uint64
	n    int
	want string
}{
	{"gomoku", 1, 2, "h8 e5 i7 h6 k5 j6 i6 i8 i5 i4 h5 j5 j7 k8 h7 g7 l7 k7 g4 f3 l8 k9 k10 l6 m5 h10 i9 g2 h3 f5 d5 f4 f6 f2 f1 h2 e2 | g3 d6 i1"},
	{"gomoku", 2, 5, "h8 h9 f11 g9 i9 g7 g8 f8 h6 e7 d6 f7 h7 f9 f6 g6 h5 h4 c7 e9 d9 i11 h10 e10 e8 j8 c11 e11 e13 f12 d10 d12 c13 c12 e12 d7 | d13 b13 d11 c14 f13 g13 c10 g14 b9"},
	{"gomoku19", 3, 3, "j10 h8 i7 h9 h7 g7 f6 h12 h10 g10 i8 g6 g9 i11 i10 i6 k10 l10 j9 l11 j8 j11 k11 l12 l13 k8 j7 j6 | k7 l7 i9 l6 g11"},
	{"15x15-k5-exact", 4, 4, "h8 e5 j10 f4 i9 g7 d6 k11 f6 g6 g9 e7 h9 f9 h7 h10 i7 f10 | k9 j9 h6 h5 j8 g5 l10"},
	{"renju", 5, 4, "h8 h7 k5 g7 i7 j6 g9 f10 e7 f8 e9 f9 f7 g8 i6 e10 d11 f12 f11 i5 j4 d10 c10 g10 h10 e8 h11 g11 d7 h12 i13 g12 e12 f13 g13 c8 d8 b7 i12 i11 d9 b9 l6 i3 h4 d6 g5 f6 h6 f4 j8 k9 l8 b8 b10 e5 c7 c9 e11 h2 g3 b6 b5 k8 k7 i9 | m7 n8 l7 j7 l9 l10 l5"},
	{"qubic", 6, 6, "a4.1 d1.1 d4.4 d4.1 d1.4 a1.4 | b3.2 c2.3 b4.2 c4.3 b2.2 b1.2 c3.3 a1.1 d3.4 a3.1 d2.4"},
	{"4x4x4x4-k4", 7, 2, "a1.1.4 a1.4.1 a1.1.1 d1.1.1 a1.4.4 d1.1.4 d1.4.4 d1.4.1 d4.1.4 d4.1.1 d4.4.1 a4.4.1 a4.1.1 a4.1.4 a4.4.4 d4.4.4 d2.1.1 c3.3.2 c2.3.2 c2.2.3 b3.3.2 b3.2.2 a3.1.2 a2.1.3 c2.1.2 c2.2.2 c2.2.1 c3.3.3 c3.3.1 b2.2.1 b2.2.3 | c4.4.3 b4.4.2 c1.1.3"},
	{"connect6", 8, 3,
		"j10 j9 g6 k10 l10 m10 h10 l9 m8 j11 p5 l8 l11 l7 l12 k8 n8 j8 o8 | k9 k11 k7 k12 m7 m9 j12 i11 o5 n6"},
	{"endless-k5", 1<<64 - 1, 4,
		"0:0 2:-2 -2:0 2:-1 2:0 1:0 0:1 0:2 0:-2 0:-1 -1:-1 1:-3 | 1:1 2:2 3:1 2:1 1:-1 4:2 -1:-3"},
}

// Shared links depend on these. If one changes, undo the change.
func TestBigPuzzlesNeverChange(t *testing.T) {
	for _, c := range bigPuzzles {
		g := mustGame(t, c.game)
		z, err := Generate(g, c.seed, c.n)
		if got := g.FormatMoves(z.Setup) + " | " + g.FormatMoves(z.Solution); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.game, got, err, c.want)
		}
	}
}

// The page plays a puzzle through Attack and Defend, with this budget.
func TestBigPuzzlesCanBePlayed(t *testing.T) {
	const budget = 2_000_000
	var s solve.Solver
	for _, c := range bigPuzzles {
		setup, _, _ := strings.Cut(c.want, "|")
		p, err := mustGame(t, c.game).Read(setup)
		if err != nil {
			t.Fatal(err)
		}
		attacker, deadline := p.Turn(), len(p.History())+p.Horizon(c.n)
		if _, verdict := s.Attack(p, p.Horizon(c.n-1), budget/10); verdict == solve.Yes {
			t.Errorf("%s has a shorter win", c.game)
		}
		for p.Winner() == lines.Undecided {
			search := s.Defend
			if p.Turn() == attacker {
				search = s.Attack
			}
			turn, verdict := search(p, deadline-len(p.History()), budget)
			if verdict != solve.Yes || p.PlayAll(turn) != nil {
				t.Fatalf("%s after %s: %v, %v", c.game, p.Game().FormatMoves(p.History()), turn, verdict)
			}
		}
		if p.Winner() != attacker || len(p.History()) > deadline {
			t.Errorf("%s ended as %s", c.game, p.Game().FormatMoves(p.History()))
		}
	}
}

func TestCheckRefusesFalseBigPuzzles(t *testing.T) {
	g := mustGame(t, "gomoku")
	z, err := Generate(g, 1, 3)
	if err != nil || !z.Unique || z.Proof == nil {
		t.Fatalf("%+v, %v", z, err)
	}
	read := func(text string, ply int) []lines.Move {
		moves, err := g.ParseMoves(text, ply)
		if err != nil {
			t.Fatal(err)
		}
		return moves
	}
	openThree := read("h8 a1 i8 a3 j8 a5", 0)
	for want, z := range map[string]lines.Puzzle{
		"the proof has no answer": {Setup: z.Setup, N: 3, Solution: z.Solution,
			Proof: &lines.Proof{Turn: z.Proof.Turn}},
		"does not start with the key": {Setup: z.Setup, N: 3, Solution: z.Solution,
			Proof: &lines.Proof{Turn: slices.Clone(z.Solution[1:2])}},
		"g8 also wins in 2":              {Setup: openThree, N: 2, Solution: read("k8 g8 l8", 6), Unique: true},
		"there is a shorter win":         {Setup: openThree, N: 3, Solution: read("k8 g8 l8", 6), Unique: true},
		"f8 does not win in 2 against e": {Setup: openThree, N: 2, Solution: read("f8 a7 g8", 6), Unique: true},
	} {
		if z.Game = g; z.Check() == nil || !strings.Contains(z.Check().Error(), want) {
			t.Errorf("got %v, want %q", z.Check(), want)
		}
	}
}

// The goal is 0.15 s a puzzle.
func BenchmarkGenerateBig(b *testing.B) {
	longest := map[string]int{
		"gomoku": 6, "15x15-k5-exact": 5, "gomoku19": 5, "renju": 5, "qubic": 6, "4x4x4x4-k4": 4, "connect6": 4,
		"endless-k5": 5,
	}
	for _, name := range slices.Sorted(maps.Keys(longest)) {
		for n := 2; n <= longest[name]; n++ {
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

package threat

import (
	"reflect"
	"strings"
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/result"
	"threebythree/verify/random"
)

func TestShortWinsAreExact(t *testing.T) {
	var e Engine
	for _, c := range []struct {
		game, moves string
		winner      lines.Winner
		plies       int
		best        string
	}{
		{"gomoku", "h8 a1 i8 a3 j8 a5", lines.First, 3, "g8,k8"},
		{"gomoku", "h8 a1 i8 c2 j9 e1 j10 a15", lines.First, 5, "j8"},
		{"gomoku", "h8 g8 i8 a1 j8 c2 k9 e1 k10 a15 k11 o1 k8", lines.First, 2, ""},
		{"renju", "g7 e8 g8 d9 h6 c10 i6 a1 b11", lines.Second, 3, "f7"},
		{"15x15-k5-exact", "h8 a1 i8 a3 j8 a5 m8 o1", lines.First, 3, "g8"},
		{"endless-k5",
			"1000000000:0 0:0 999999999:0 -1000000000:0 999999998:0 5:5", lines.First, 3, "999999997:0,1000000001:0"},
	} {
		p := mustRead(t, c.game, c.moves)
		a := e.Solve(p, 5, plenty)
		var best []string
		for _, turn := range a.Best {
			best = append(best, p.Game().FormatMoves(turn))
		}
		if a.Winner != c.winner || a.Plies != c.plies || !a.Exact || len(a.Line) != c.plies ||
			c.best != "" && strings.Join(best, ",") != c.best {
			t.Errorf("%s after %s: %v in %d, exact %v, best %v", c.game, c.moves, a.Winner, a.Plies, a.Exact, best)
		}
		if err := a.Proof.Check(p, a.Winner, a.Plies); err != nil {
			t.Errorf("%s after %s: %v", c.game, c.moves, err)
		}
	}
}

func TestNoWinFoundIsNotNoWin(t *testing.T) {
	var e Engine
	for _, game := range []string{"gomoku", "renju", "connect6", "endless-k5", "endless-k5-exact",
		"endless-k6-connect6", "qubic"} {
		p := mustRead(t, game, "")
		a := e.Solve(p, 0, 200_000)
		_, attack := e.Attack(p, 61, 200_000)
		if a.Winner != lines.Undecided || a.NoWinWithin || attack != result.Unknown {
			t.Errorf("%s: %+v, and Attack says %v", game, a, attack)
		}
		if a := e.Solve(p, 3, 200_000); !a.NoWinWithin {
			t.Errorf("%s within 3: %+v", game, a)
		}
	}
}

// A position in the middle of a wide board is the same game as on the endless one, for a while.
func TestTheEndlessBoardAgreesWithAWideOne(t *testing.T) {
	var e Engine
	source, wins := random.Source(3), 0
	for range 60 {
		wide, endless := mustRead(t, "gomoku19", ""), mustRead(t, "endless-k5", "")
		for len(wide.History()) < 14 {
			x, y, mark := 7+source.Below(5), 7+source.Below(5), wide.Game().MarkAt(len(wide.History()))
			here, _ := wide.Game().At(x, y)
			there, _ := endless.Game().At(x-999_999_999, y+999_999_000)
			if wide.Play(lines.Move{Cell: here, Mark: mark}) == nil && wide.Winner() != lines.Undecided {
				wide.Undo()
			} else if len(wide.History()) > len(endless.History()) &&
				endless.Play(lines.Move{Cell: there, Mark: mark}) != nil {
				t.Fatal("the boards differ")
			}
		}
		got, want := e.Solve(endless, 5, plenty), e.Solve(wide, 5, plenty)
		if got.Winner != want.Winner || got.Plies != want.Plies || got.NoWinWithin != want.NoWinWithin ||
			got.Exact && len(got.Best) != len(want.Best) {
			t.Fatalf("after %s: got %+v, want %+v", wide.Game().FormatMoves(wide.History()), got, want)
		}
		if got.Winner != lines.Undecided {
			wins++
		}
	}
	if wins < 10 {
		t.Errorf("only %d positions were wins", wins)
	}
}

func TestShortLinesWinOnTheEndlessBoard(t *testing.T) {
	for game, moves := range map[string]string{"endless-k3": "", "endless-k4": "0:0 1:1"} {
		if a := new(Engine).Solve(mustRead(t, game, moves), 0, plenty/4); a.Winner != lines.First || a.Line == nil {
			t.Errorf("%s after %q: %+v", game, moves, a)
		}
	}
}

func TestValuesMarkWinsAndLosses(t *testing.T) {
	p := mustRead(t, "gomoku", "h8 a1 i8 a3 j8")
	for _, value := range new(Engine).Values(p, 400_000) {
		name := p.Game().MoveName(value.Move)
		if blocks := name == "g8" || name == "k8"; blocks && value.Plies == 4 ||
			!blocks && (value.Winner != lines.First || value.Plies != 4) {
			t.Errorf("%s: %+v", name, value)
		}
	}
}

func TestChooseSeesWhatItsStrengthPromises(t *testing.T) {
	var e Engine
	for _, c := range []struct {
		game, moves string
		from        int
		want        string
	}{
		{"gomoku", "h8 a1 i8 a2 j8 a3 k8 a4", 1, "g8,l8"},
		{"gomoku", "h8 a1 i8 a2 j8 a3 o1 a4", 1, "a5"},
		{"endless-k5", "0:0 900:0 1:0 901:0 899:0 902:0 2:0 903:0", 1, "904:0"},
		{"connect6", "a1 j10 k10 a3 i10 l10 m10 p10 a5 n10 s1", 1, "o10"},
		{"gomoku", "h8 a1 i8 c2 j8", 2, "g8,k8"},
		{"gomoku", "h8 a1 i8 c2 j9 e1 j10 a15", 2, "j8"},
		{"renju", "g7 e8 g8 d9 h6 c10 i6 a1 b11", 2, "f7"},
	} {
		p := mustRead(t, c.game, c.moves)
		for strength := c.from; strength <= 3; strength++ {
			for seed := range uint64(3) {
				turn := e.Choose(p, strength, seed)
				if got := p.Game().MoveName(turn[0]); !strings.Contains(","+c.want+",", ","+got+",") {
					t.Errorf("%s after %s, strength %d: got %s, want %s", c.game, c.moves, strength, got, c.want)
				}
			}
		}
	}
}

func TestResultsIgnoreEarlierCalls(t *testing.T) {
	var e Engine
	p := mustRead(t, "gomoku", withThrees)
	want := e.Solve(p, 0, 300_000)
	e.Solve(mustRead(t, "gomoku", "h8 i9"), 0, 1_000_000)
	if got := e.Solve(p, 0, 300_000); want.Winner == lines.Undecided || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// withThrees is a win in five that fours alone cannot force.
const withThrees = "h8 h9 e11 i7 d12 f10 d10 c9 d11 d13 f11 g11 d8 d9 e9 c11"

// positionsWith plays seeded games of gomoku, and keeps positions whose fastest win in a mode takes n stones.
func positionsWith(b *testing.B, n int, m mode) (found []*lines.Position) {
	var e Engine
	start, w := mustRead(b, "gomoku", ""), &whim{1, 120}
	for len(found) < 10 {
		for e.begin(start, plenty); len(e.played) < maxGamePlies && e.playCasually(w); {
			who := e.mover()
			if e.wins(win{who, n, m}) && !e.wins(win{who, n - 1, m}) &&
				(m == fours || !e.wins(win{who, maxStones - 1, fours})) {
				p, _ := e.game.Replay(e.since(0))
				found = append(found, p)
				break
			}
		}
	}
	return found
}

// The goal is 50 microseconds for the search alone.
func BenchmarkEightFours(b *testing.B) {
	positions := positionsWith(b, 9, fours)
	engines := make([]Engine, len(positions))
	for i, p := range positions {
		engines[i].begin(p, plenty)
	}
	for i := 0; b.Loop(); i++ {
		e := &engines[i%len(engines)]
		e.reset(0)
		if e.nodes = 0; !e.wins(win{e.mover(), maxStones - 1, fours}) {
			b.Fatal("no win")
		}
	}
}

// The goal is 100 ms. This includes the check.
func BenchmarkWinInFiveWithThrees(b *testing.B) {
	positions := positionsWith(b, 5, threes)
	var e Engine
	for i := 0; b.Loop(); i++ {
		if _, verdict := e.Attack(positions[i%len(positions)], 9, 2_000_000); verdict != result.Yes {
			b.Fatal(verdict)
		}
	}
}

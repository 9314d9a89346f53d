package count

import (
	"strings"
	"testing"

	"threebythree/verify/lines"
)

func mustCount(t testing.TB, name string) (*lines.Game, Totals) {
	t.Helper()
	g, err := lines.ParseGame(name)
	if err != nil {
		t.Fatal(err)
	}
	totals, err := Tree(g)
	if err != nil {
		t.Fatal(err)
	}
	return g, totals
}

func TestTicTacToe(t *testing.T) {
	want := Totals{
		First: 131184, Second: 77904, Drawn: 46080, Nodes: 549946, Positions: 5478, Unfinished: 4520, UpToSymmetry: 765,
	}
	if _, got := mustCount(t, "tictactoe"); got != want || got.Games() != 255168 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestUnfinishedPositions(t *testing.T) {
	for name, want := range map[string]int{
		"3x3+d2-k3": 12142, "3x3+d4-k3": 12119, "3x4-k3": 79563, "3x3-k3-torus": 3880, "4x4-k3-cylinder": 2056677,
		"3x3-k3-projective": 2820, "3x3-k3-wild": 11093, "3x3-k3-maker": 11093, "3x3-k3-swap": 4520,
		"3x3-k3-most": 5920,
	} {
		if _, got := mustCount(t, name); got.Unfinished != want {
			t.Errorf("%s has %d unfinished positions, want %d", name, got.Unfinished, want)
		}
	}
}

func BenchmarkTree(b *testing.B) {
	for _, name := range []string{"4x4-k4", "silverman"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, got := mustCount(b, name); got.Unfinished != 9062619 {
					b.Fatalf("got %d unfinished positions", got.Unfinished)
				}
			}
		})
	}
}

func TestAgainstWalkingEveryGame(t *testing.T) {
	for _, name := range []string{"3x2-k2-wild", "5x1-k3-maker", "3x2-k3-torus", "2x2+c1-k2-most", "6x1-k2-exact",
		"2x3-k3-connect6"} {
		g, got := mustCount(t, name)
		p, symmetries := g.Start(), g.Symmetries()
		var tree subtree
		going, classes := map[[8]lines.Mark]bool{}, map[string]bool{}
		var walk func(board [8]lines.Mark)
		walk = func(board [8]lines.Mark) {
			going[board], classes[p.Key(symmetries)] = p.Winner() == lines.Undecided, true
			if tree[nodes]++; !going[board] {
				tree[p.Winner()]++
			}
			for _, m := range p.Moves() {
				next := board
				next[m.Cell] = m.Mark
				p.Play(m)
				walk(next)
				p.Undo()
			}
		}
		walk([8]lines.Mark{})
		want := Totals{tree[lines.First], tree[lines.Second], tree[lines.None], tree[nodes], len(going), 0,
			len(classes)}
		for _, on := range going {
			if on {
				want.Unfinished++
			}
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestLargeGamesAreRefused(t *testing.T) {
	for _, name := range []string{"5x4-k4", "8x2-k3", "gomoku", "endless-k4"} {
		g, err := lines.ParseGame(name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Tree(g); err == nil || !strings.Contains(err.Error(), "too large") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

package lines

import (
	"strings"
	"testing"
)

func mustGame(t testing.TB, name string) *Game {
	t.Helper()
	g, err := ParseGame(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustRead(t testing.TB, game, moves string) *Position {
	t.Helper()
	p, err := mustGame(t, game).Read(moves)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestLineAndSymmetryCounts(t *testing.T) {
	for name, want := range map[string][2]int{
		"tictactoe": {8, 8}, "3x3+d1-k3": {10, 1}, "3x3+d2-k3": {9, 2}, "3x3+d4-k3": {9, 2}, "3x4-k3": {14, 4},
		"4x4-k4":       {10, 8},
		"3x3-k3-torus": {12, 72}, "4x4-k3-cylinder": {40, 16}, "3x3-k3-projective": {28, 8}, "5x5-k4": {28, 8},
		"6x5-k4":   {39, 4},
		"3x3x3-k3": {49, 48}, "qubic": {76, 48}, "3x3x3x3-k3": {272, 384}, "gomoku": {572, 8},
	} {
		g := mustGame(t, name)
		symmetries := g.Symmetries()
		if got := [2]int{len(g.Lines()), len(symmetries)}; got != want {
			t.Errorf("%s has %v lines and symmetries, want %v", name, got, want)
		}
		known := map[string]bool{}
		for _, line := range g.Lines() {
			known[setKey(line.Cells)] = true
		}
		for _, image := range symmetries {
			for _, line := range g.Lines() {
				var cells []Cell
				for _, cell := range line.Cells {
					cells = append(cells, image[cell])
				}
				if !known[setKey(cells)] {
					t.Fatalf("%s: a symmetry takes line %v to %v, which is none", name, line.Cells, cells)
				}
			}
		}
	}
}

func TestImpossibleGames(t *testing.T) {
	for name, cause := range map[string]string{
		"chess": "write BOARD-kN", "3x3-k4": "no line of 4 fits", "3x3-k0": "line length", "21x21-k5": "side of 21",
		"3-k3":      "width and a height",
		"3x3+b2-k3": "must touch", "3x3x3-k3-torus": "only a rectangle", "3x3-k3-wild-swap": "one too many",
		"3x3-k3-wold":     `"wold" is not a wrap`,
		"endless-k5-most": "can fill", "15x15-k4-renju": "5 in a row", "19x19x19-k5": "1296 cells",
	} {
		if _, err := ParseGame(name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", name, err, cause)
		}
	}
}

func TestWhoWins(t *testing.T) {
	for _, c := range []struct {
		game, moves string
		want        Winner
	}{
		{"3x3-k3", "a1 a2 b1 b2 c1", First},
		{"3x3-k3", "b2 a1 a2 c2 b1 b3 a3 c1 c3", None},
		{"3x3-k3-wild", "a1=o b1=o a3=x c1=o", Second},
		{"3x3-k3-maker", "a1=o b1=o a3=x c1=o", First},
		{"3x3-k3-swap", "a1 a2 b2 b1 c3 c2", Second},
		{"3x3-k3-most", "a1 a2 b1 b2 c1 c2 a3 b3 c3", None},
		{"3x3-k3-silverman", "a1 a2 b1 b2 c3 c2", First},
		{"3x3-k3-silverman", "b2 a1 a2 c2 b1 b3 a3 c1 c3", Second},
		{"4x4-k3-cylinder", "d1 a3 a1 b3 b1", First},
		{"9x2-k3-exact", "a1 a2 b1 c2 d1 e2 c1", Undecided},
		{"9x2-k3", "a1 a2 b1 c2 d1 e2 c1", First},
		{"9x9-k4-connect6", "a1 a2 b2 b1 c1 c2 d2", Second},
		{"endless-k3", "-1:-1 900000:5 0:0 7:7 1:1", First},
		{"endless-k3-exact", "0:0 0:5 1:0 2:5 3:0 4:5 2:0", Undecided},
		{"3x3x3-k3", "a1.1 a2.1 b2.2 a3.1 c3.3", First},
		{"renju", "a15 a1 c15 b1 e15 c1 g15 e1 i15 f1 k15 d1", Second},
	} {
		if got := mustRead(t, c.game, c.moves).Winner(); got != c.want {
			t.Errorf("%s after %s: got %s, want %s", c.game, c.moves, got, c.want)
		}
	}
}

func TestRenjuFouls(t *testing.T) {
	g := mustGame(t, "renju")
	for _, c := range []struct{ name, black, white, want string }{
		{"two open threes", "f8 g8 h9 h10", "", "a double three"},
		{"a split three counts", "e8 f8 h9 h10", "", "a double three"},
		{"a blocked three does not", "f8 g8 h9 h10", "e8", ""},
		{"nor one with no room for a straight four", "f8 g8 h9 h10", "d8 j8", ""},
		{"nor one that leads only to an overline", "f8 g8 h9 h10 c8 k8", "", ""},
		{"a four and a three", "e8 f8 g8 h9 h10", "", ""},
		{"two fours", "e8 f8 g8 h9 h10 h11", "d8 h12", "a double four"},
		{"two fours in one line", "e8 g8 i8 k8", "", "a double four"},
		{"six", "e8 f8 g8 i8 j8", "", "an overline"},
		{"five excuses six", "e8 f8 g8 i8 j8 h9 h10 h11 h12", "", ""},
		{"a true three with one way to grow", "f8 g8 h9 h10", "d8", "a double three"},
		{"false, as it grows into a double four", "f8 g8 h9 h10 i7 i6 i5", "d8 i4", ""},
		{"false, as it grows into five", "f8 g8 h9 h10 i7 i6 i5 i4", "d8 i3", ""},
		{"false, as it grows into a double three", "f8 g8 h9 h10 i7 i6 j9 k10", "d8", ""},
		{"true again, as one of those threes is false", "f8 g8 h9 h10 i7 i6 j9 k10 l10 l9 l8", "d8 f5 l7",
			"a double three"},
	} {
		p := g.Start()
		for mark, cells := range map[Mark]string{X: c.black, O: c.white} {
			stones, _ := g.ParseMoves(cells, 0)
			for _, stone := range stones {
				p.put(stone.Cell, mark)
			}
		}
		h8, _ := g.At(7, 7)
		if got := p.Foul(h8); got != c.want {
			t.Errorf("%s: h8 is %q, want %q", c.name, got, c.want)
		}
	}
}

func TestMoveListsAndSGF(t *testing.T) {
	g := mustGame(t, "gomoku")
	for _, text := range []string{
		"h8 i9 a15", "h8i9a15", "H8,I9;A15\r\n", "1. h8 i9 2.a15", "h8=x i9=o a15",
		"\ufeff(;FF[4]GM[4]SZ[15]C[a \\] and a )]\n;B[hh];W[ig](;B[aa])(;B[bb]))", "(;GM[4]AB[hh][aa]AW[ig])",
	} {
		if moves, err := g.ParseMoves(text, 0); g.FormatMoves(moves) != "h8 i9 a15" {
			t.Errorf("%q reads as %v, %v", text, moves, err)
		}
	}
	for _, c := range [][3]string{
		{"gomoku", "h8 h8", "move 2: h8 is already taken"},
		{"gomoku", "h8p1", `move 2: "p1" is off the board, which runs from a1 to o15`},
		{"gomoku", "h8=o", "move 1: the mark to place now is x"},
		{"gomoku", "(;GM[2];B[aa])", "another game"},
		{"gomoku", "(;SZ[19];B[aa])", `board is "19"`},
		{"gomoku", "(;B[aa]", "cut short"},
		{"qubic", "b2", "as in a1.1"},
		{"3x3-k3-wild", "b2", "needs its mark"},
		{"3x3-k3", "a1 a2 b1 b2 c1 c2", "move 6: the game is already over"},
		{"endless-k5", "h8", "write column:row"},
		{"renju", "f8 a1 g8 a3 h9 a5 h10 a7 h8 a9", "move 9: h8 is a foul for Black: it makes a double three"},
	} {
		if _, err := mustGame(t, c[0]).Read(c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s %q: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestKeysIgnoreTurnsMirrorsAndShifts(t *testing.T) {
	for _, c := range [][4]string{
		{"3x3-k3", "a1 b1", "c3 c2", "a1 c2"},
		{"4x4-k3-torus", "a1 b1", "d2 a2", "a1 c1"},
		{"3x3-k3-wild", "a1=x b2=o", "c1=o b2=x", "a1=x b2=x"},
		{"endless-k5", "0:0 1:2 1:0", "-7:4 -9:3 -7:3", "0:0 1:2 0:1"},
	} {
		symmetries := [][]Cell(nil)
		if g := mustGame(t, c[0]); !g.Endless() {
			symmetries = g.Symmetries()
		}
		key := func(moves string) string { return mustRead(t, c[0], moves).Key(symmetries) }
		if key(c[1]) != key(c[2]) || key(c[1]) == key(c[3]) {
			t.Errorf("%v: want the first two alike and the third apart", c)
		}
	}
}

func FuzzParseMoves(f *testing.F) {
	for _, seed := range []string{"h8i9", "H8,I9", "b2.3 a1.1", "b2=x",
		"-3:2 0:0", "(;GM[4]SZ[15]AB[aa];W[bb](;B[cc]))",
		"(;AB[aa:bc]PL[W];B[];AE[aa];W[j10k9])", "Piskvorky 15x15\n8,8,0\n-1",
		`[GameType "61,15"] 1. h8 -- pass i9 1-0`, "black: a1 b2; to-play: white; moves: c3"} {
		f.Add(seed)
	}
	var games []*Game
	for _, name := range []string{"renju", "connect6", "qubic", "3x3+d2-k3-wild", "endless-k5", "7x5-k4"} {
		games = append(games, mustGame(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range games {
			p, err := g.Read(text)
			if err != nil {
				continue
			}
			forms := []string{p.Record()}
			if record, err := p.Game().FormatSGF(p.History()); err == nil {
				forms = append(forms, record)
			}
			for _, form := range forms {
				if again, err := g.Read(form); err != nil || again.Record() != p.Record() {
					t.Errorf("%s: %q was written as %q, which reads back wrongly (%v)", g, text, form, err)
				}
			}
		}
	})
}

func FuzzParseGame(f *testing.F) {
	for _, seed := range []string{"renju", "3x3+d2-k3-wild", "4x4-k3-projective-exact", "endless-k5", "2x2x2-k2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if g, err := ParseGame(name); err == nil && mustGame(t, g.String()).String() != g.String() {
			t.Errorf("%q is spelled %q, which reads back as another game", name, g)
		}
	})
}

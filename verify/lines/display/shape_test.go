package display

import (
	"fmt"
	"testing"

	"threebythree/verify/lines"
)

func TestShapes(t *testing.T) {
	for _, c := range [][3]string{
		{"3x3+d2-k3", "holes", "[d1 d3]"},
		{"3x3-k3", "across", "map[]"},
		{"3x2-k2-cylinder", "across", "map[-1,0:c1 -1,1:c2 3,0:a1 3,1:a2]"},
		{"2x2-k2-projective", "across",
			"map[-1,-1:a1 -1,0:b2 -1,1:b1 -1,2:a2 0,-1:b2 0,2:b1 1,-1:a2 1,2:a1 2,-1:b1 2,0:a2 2,1:a1 2,2:b2]"},
		{"2x2x3x2-k2", "layers", "[.1.1 .2.1 .3.1 .1.2 .2.2 .3.2]"},
		{"2x2x3x2-k2", "layers_across", "3"},
		{"qubic", "layers_across", "2"},
		{"9x9-k5", "stones", "true"},
		{"9x8-k5", "stones", "false"},
		{"3x3-k3-maker", "choices", "[x o]"},
	} {
		g, _ := lines.ParseGame(c[0])
		if got := fmt.Sprint(Shape(g)[c[1]]); got != c[2] {
			t.Errorf("%s of %s: got %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestViews(t *testing.T) {
	for _, c := range [][4]string{
		{"tictactoe", "a1 b1 a2 b2 c3 c1", "legal", "[c2 a3 b3]"},
		{"tictactoe", "a1 b1 a2 b2 a3", "legal", "[]"},
		{"connect6", "a1", "midTurn", "false"},
		{"connect6", "a1 b1", "midTurn", "true"},
		{"connect6", "a1 b1 c1", "last", "[b1 c1]"},
		{"renju", "h8 a1 i8 c1 j9 e1 j10 g1", "fouls", "map[j8:map[args:map[] key:lines.foul.double-three]]"},
	} {
		g, _ := lines.ParseGame(c[0])
		p, _ := g.Read(c[1])
		if got := fmt.Sprint(View(p)[c[2]]); got != c[3] {
			t.Errorf("%s after %s: got %s, want %s", c[2], c[1], got, c[3])
		}
	}
}

package lines_test

import (
	"strings"
	"testing"

	"threebythree/verify/lines"
)

func TestACopiedGameIsPastedAsItself(t *testing.T) {
	for _, c := range [][3]string{ // the game, its record, and the rules in its SGF
		{"renju", "h8 i9", "Renju"},
		{"19x19-k5-renju", "black: h8 i8; to-play: white; moves: a1", "Renju"},
		{"gomoku", "h8 i9", "15x15-k5"},
		{"15x15-k5-exact", "h8", "Standard"},
		{"connect6", "j10 a1 b1", "Connect6"},
		{"9x9-k5-torus", "a1", "9x9-k5-torus"},
		{"tictactoe", "b2", "3x3-k3"},
		{"3x3+d2-k3", "d2", ""},
		{"4x4-k3-wild", "a1=o", ""},
		{"endless-k6", "0:0 -1:2", ""},
	} {
		g, _ := lines.ParseGame(c[0])
		p, _ := g.Read(c[1])
		copies := []string{p.NamedRecord()}
		if c[2] != "" {
			sgf, _ := p.Game().FormatSGF(p.History())
			if copies = append(copies, sgf); !strings.Contains(sgf, "RU["+c[2]+"]") {
				t.Errorf("%s is written %s", c[0], sgf)
			}
		}
		for _, text := range copies {
			if named, err := lines.RecordGame(text); err != nil || named == nil || named.String() != g.String() {
				t.Errorf("%q names %v, %v", text, named, err)
			}
			for _, name := range []string{"tictactoe", "gomoku", "renju"} {
				picked, _ := lines.ParseGame(name)
				if pasted, err := picked.ReadPasted(text); err != nil || pasted.NamedRecord() != copies[0] {
					t.Errorf("%q is not pasted as itself in %s: %v", text, name, err)
				}
			}
		}
	}
	if _, err := lines.RecordGame("game: chess; moves: e4"); err == nil || !strings.Contains(err.Error(), "chess") {
		t.Errorf("an unknown game gives %v", err)
	}
}

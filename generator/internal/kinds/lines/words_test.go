package lines

import (
	"context"
	"strings"
	"testing"

	markup "threebythree/templates/lines"
	"threebythree/templates/words"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
)

func TestRefusalsSayTheSameOnTheSite(t *testing.T) {
	for _, c := range [][2]string{
		{"chess"}, {"3x3-k0"}, {"3x3-k3-wild-most"}, {"3x3-k3-{cause}"}, {"3x3x3-k3-torus"}, {"endless-k5-most"},
		{"9x9-k4-renju"},
		{"3x3-k4"}, {"3xq-k3"}, {"21x3-k3"}, {"19x19x19-k3"}, {"3-k3"}, {"3x3+a1-k3"},
		{"tictactoe", "zz"}, {"tictactoe", "d4"}, {"tictactoe", "a1 a1"}, {"tictactoe", "a1=o"}, {"tictactoe", "a1=q"},
		{"tictactoe", "a1 b1 a2 b2 a3 b3"}, {"3x3-k3-wild", "a1"}, {"endless-k5", "a1"},
		{"renju", "h8 a1 i8 c1 j9 e1 j10 g1 j8 a2"},
		{"qubic", "(;)"}, {"gomoku", "(;B[hh"}, {"gomoku", "(;B[hh]"}, {"gomoku", "(;GM[2])"}, {"gomoku", "(;SZ[19])"},
		{"gomoku", "(;AE[zz])"}, {"gomoku", "(;GM[1]RU[Japanese])"}, {"gomoku", `(;C[é\];B[aa])`},
		{"gomoku", "Piskvorky 15x15\n16,1,0"},
		{"gomoku", "(;B[ss])"}, {"gomoku", "<game>"}, {"gomoku", "0,0 1,-1"}, {"gomoku", "(;RU[8])"},
		{"gomoku", "h8 1-0 h9"}, {"gomoku", "black: h8 h9"}, {"gomoku", "black: h8; white: h8"},
		{"gomoku", "to-play: red"},
		{"tictactoe", "black: a1 a2 a3; white: b1 b2 b3"}, {"gomoku", strings.Repeat("a1 ", 2001)},
	} {
		g, err := lines.ParseGame(c[0])
		if err == nil {
			_, err = g.Read(c[1])
		}
		if err == nil {
			_, err = lines.RecordGame(c[1])
		}
		if err == nil {
			t.Errorf("%q was accepted", c)
		} else if got, want := wordstest.English().Tell(fact.Of(err)), words.Capital(err.Error())+"."; got != want {
			t.Errorf("%q: got %s, want %s", c, got, want)
		}
	}
}

func TestTitles(t *testing.T) {
	for name, want := range map[string]string{
		"qubic": "Qubic", "5x4-k4-wild-cylinder": "4 in a row, 5×4 cylinder (either mark)",
		"endless-k5":  "5 in a row, endless board",
		"4x4-k4-most": "4 in a row, 4×4 (most lines)", "4x4-k4-maker": "4 in a row, 4×4 (one builds, one blocks)",
		"3x3+d2-k3":         "3 in a row, 3×3 with an extra cell at d2",
		"4x4-k4-projective": "4 in a row, 4×4 projective plane",
	} {
		g, _ := lines.ParseGame(name)
		if got := wordstest.English().Tell(display.Title(g)); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestADiagramKeepsThePublishersWordsAsText(t *testing.T) {
	g, _ := lines.ParseGame("qubic")
	p, _ := g.Read("a1.1")
	site := wordstest.English().With(map[string]words.Message{
		"lines.board.layer":    {"other": "<b>{layer}"},
		"lines-figure.marks.x": {"other": `"<b>{cells}`},
	})
	var out strings.Builder
	err := markup.Figure(markup.Diagram{Kind: "position", Start: markup.Picture{Position: p},
		Words: site}).Render(context.Background(), &out)
	if html := out.String(); err != nil || strings.Contains(html, "<b>") || !strings.Contains(html, "&lt;b&gt;4") ||
		!strings.Contains(html, "&#34;&lt;b&gt;a1.1") {
		t.Errorf("got %v, %.400s", err, html)
	}
}

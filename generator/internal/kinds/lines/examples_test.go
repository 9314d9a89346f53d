package lines

import (
	"slices"
	"strings"
	"testing"

	"threebythree/templates/words/wordstest"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
)

func toldOf(example display.Example) (text string) {
	for _, f := range example.Says {
		text += wordstest.English().Tell(f) + " "
	}
	return text
}

// TestEveryGamesPicturesAreTrue holds each picture to what is said beside it, under every rule on every sort of board.
func TestEveryGamesPicturesAreTrue(t *testing.T) {
	boards := []string{"1x1-k1", "3x3-k3", "3x3+d2-k3", "4x4-k4", "6x5-k5", "5x1-k5", "15x15-k5", "5x4-k4-cylinder",
		"2x2-k2-torus", "4x4-k4-torus", "4x4-k4-projective", "4x4x4-k4", "4x4x2-k4", "3x3x3x3-k3", "endless-k5"}
	rules := []string{"", "-wild", "-maker", "-swap", "-most", "-silverman", "-exact", "-renju", "-connect6"}
	for _, board := range boards {
		for _, rule := range rules {
			g, err := lines.ParseGame(board + rule)
			if err != nil {
				continue
			}
			for i, example := range display.Examples(g) {
				p, text := example.Position, toldOf(example)
				made, holds := p.MadeLines(), false
				switch key := example.Says[0].Key; {
				case i == 0:
					holds = len(made) > 0 && len(p.History()) == g.K()
				case key == "lines.example.no-line":
					holds = len(made) == 0 && p.Winner() == lines.Second
				case key == "lines.example.more-lines":
					holds = len(p.History()) == len(g.Cells()) && p.Winner() == lines.First
				case key == "lines.example.too-long":
					holds = len(made) == 0 && len(p.History()) == g.K()+1
				case key == "lines.example.foul":
					holds = slices.ContainsFunc(g.Cells(), func(c lines.Cell) bool {
						_, isFoul := p.Clone().BlackFoul(c)
						return p.At(c) == lines.Empty && isFoul
					})
				}
				if !holds || strings.Contains(text, "{") {
					t.Errorf("%s: %q is said of %s", g, text, p.Record())
				}
			}
		}
	}
}

func TestAPictureShowsWhatIsHardToGuess(t *testing.T) {
	for _, c := range [][3]string{ // the game, and its last picture's stones and words
		{"tictactoe", " b2 ", "across, down or diagonally"},
		{"qubic", ".4", "run through them"},
		{"4x4-k3-torus", "", "goes off one edge"},
		{"4x4-k4-projective", "", "mirrored"},
		{"silverman", "", "has no line, so O wins"},
		{"4x4-k4-maker", "", "has no line, so Player 2 wins"},
		{"4x4-k4-most", "", "X wins. Lines made"},
		{"15x15-k5-exact", "", "one too long"},
		{"renju", "black: g8 i8 h7 h9;", "two open threes"},
	} {
		g, _ := lines.ParseGame(c[0])
		examples := display.Examples(g)
		last := examples[len(examples)-1]
		if !strings.Contains(last.Position.Record(), c[1]) || !strings.Contains(toldOf(last), c[2]) {
			t.Errorf("%s: %q is said of %s", c[0], toldOf(last), last.Position.Record())
		}
	}
}

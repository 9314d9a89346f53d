package lines

import (
	"strings"
	"testing"

	"threebythree/verify/lines"
)

func TestEachGameBringsItsRules(t *testing.T) {
	for name, want := range map[string]string{
		"5x5-k4": "lines", "gomoku": "lines stones", "renju": "lines stones fouls", "qubic": "lines layers",
	} {
		g, err := lines.ParseGame(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(PaperRules(g), " "); got != want {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
}

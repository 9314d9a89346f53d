package patience

import (
	"strings"
	"testing"

	"threebythree/verify/patience"
)

func TestClearsAndSlidesStandUnderTheCardBefore(t *testing.T) {
	moves, err := patience.ParseMoves("a3 down b2 c2 x2 a1")
	if err != nil {
		t.Fatal(err)
	}
	for card, want := range []string{"a3 ↓ ", "b2 ", "c2 a2-c2 ", "a1 "} {
		got := ""
		for _, move := range movesByCard(moves)[card] {
			got += printedMove(move) + " "
		}
		if got != want {
			t.Errorf("card %d has %q, want %q", card+1, got, want)
		}
	}
}

func TestEachSwitchBringsItsRule(t *testing.T) {
	for want, v := range map[string]patience.Variant{
		"placing clearing":                {Diag: true},
		"placing clearing no-diagonals":   {},
		"placing clearing full":           {Diag: true, Full: true},
		"placing clearing sliding jokers": {Diag: true, Migrate: true, Jokers: true},
	} {
		if got := strings.Join(PaperRules("placing", v), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

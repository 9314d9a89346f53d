package patience

import (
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

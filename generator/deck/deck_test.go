package deck

import (
	"math"
	"strings"
	"testing"

	"threebythree/verify/patience"
)

func TestDealIsFixed(t *testing.T) {
	for _, c := range []struct {
		seed       uint64
		jokers     bool
		start, end string
	}{
		{0, false, "3S 6S 4H 2S 2D AD 2H JH TS 3C QC 6D", "7H 3H QH AC 8S"},
		{1, false, "5S 2H 9D TD 8S 4D 6C 9H 3H 4H JS 3S", "TS QC 3D 7D 6S"},
		{math.MaxUint64, false, "9S 3D TH JS 8D 9C 4H 7H QC 3C AS QH", "8C 6D AC 7D 2D"},
		{1, true, "X1 3S TH AC 5S 9S 6H 6D 8H AS 7H 7S", "QC 4H 2D 5D 6C"},
	} {
		got := patience.FormatCards(Game(c.seed, patience.Variant{Divisor: 5, Jokers: c.jokers}).Deck())
		if !strings.HasPrefix(got, c.start) || !strings.HasSuffix(got, c.end) {
			t.Errorf("seed %d, jokers %v: %s", c.seed, c.jokers, got)
		}
	}
}

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.60q: got error %v, want %q", input, err, want)
	}
}

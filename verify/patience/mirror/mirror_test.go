package mirror

import (
	"testing"

	"threebythree/verify/patience"
)

func TestOnlyWhatMattersTellsPositionsApart(t *testing.T) {
	type cards = []patience.Card // 1 to 13 are the clubs, and 14 is the ace of diamonds
	classic := patience.Variant{Divisor: 5, Diag: true}
	first := patience.GameFrom(classic, patience.Grid{1, 2}, cards{3, 4, 5})
	for name, c := range map[string]struct {
		grid         patience.Grid
		deck         cards
		open, hidden bool
	}{
		"mirrored":                  {patience.Grid{0, 2, 1}, cards{3, 4, 5}, true, true},
		"other suits and values":    {patience.Grid{14, 7}, cards{8, 9, 13}, true, true},
		"the unseen cards shuffled": {patience.Grid{1, 2}, cards{3, 5, 4}, false, true},
		"another card face up":      {patience.Grid{1, 2}, cards{4, 3, 5}, false, false},
		"a corner for a side":       {patience.Grid{2, 1}, cards{3, 4, 5}, false, false},
	} {
		other := patience.GameFrom(classic, c.grid, c.deck)
		if open, hidden := Open(first) == Open(other), Hidden(first) == Hidden(other); open != c.open || hidden != c.hidden {
			t.Errorf("%s: alike with the deck open: %v, and hidden: %v", name, open, hidden)
		}
	}
}

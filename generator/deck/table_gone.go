package deck

import (
	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// A tally counts cards by the remainder of their value.
type tally [10]uint8

// checkGone checks that cards can have left the grid in lines. If not, one was forgotten or mistaken.
func checkGone(gone []patience.Card, divisor int) error {
	var counts tally
	sum := 0
	for _, card := range gone {
		counts[card.Value()%divisor]++
		sum += card.Value()
	}
	switch {
	case len(gone)%3 != 0:
		return fact.Refuse("bad-table.gone-count", "count", len(gone))
	case sum%divisor != 0:
		return fact.Refuse("bad-table.gone-sum", "sum", sum, "divisor", divisor)
	case !counts.makesLines(divisor, map[tally]bool{}):
		return fact.Refuse("bad-table.gone-lines", "divisor", divisor)
	}
	return nil
}

// makesLines reports whether the cards split into threes whose sums the divisor divides.
func (t tally) makesLines(divisor int, failed map[tally]bool) bool {
	if t == (tally{}) {
		return true
	}
	if failed[t] {
		return false
	}
	first := 0
	for t[first] == 0 {
		first++
	}
	for second := first; second < divisor; second++ {
		if rest, ok := t.without(first, second, (2*divisor-first-second)%divisor); ok &&
			rest.makesLines(divisor, failed) {
			return true
		}
	}
	failed[t] = true
	return false
}

func (t tally) without(remainders ...int) (rest tally, ok bool) {
	for _, r := range remainders {
		if t[r] == 0 {
			return t, false
		}
		t[r]--
	}
	return t, true
}

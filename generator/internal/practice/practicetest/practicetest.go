// Package practicetest has what the kinds' tests of their practice puzzles share.
package practicetest

import (
	"testing"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice"
	"threebythree/verify/random"
)

// Items returns a kind's practice puzzles, easiest first.
func Items(t *testing.T, game *kind.Kind) []practice.Item {
	t.Helper()
	items, err := practice.Of(kind.List{game})[0].Items()
	if err != nil {
		t.Fatal(err)
	}
	return items
}

// CheckRatings confirms that a solver which had no part in the ratings solves fewer in each higher fifth of them.
func CheckRatings(t *testing.T, items []practice.Item, solves func(kind.Exercise, *random.Source) bool) {
	t.Helper()
	const tries = 3 // at each puzzle
	dice, before := random.Source(1), 1.1
	for fifth := range 5 {
		some, solved := items[fifth*len(items)/5:(fifth+1)*len(items)/5], 0
		for _, item := range some {
			for range tries {
				if solves(item.Exercise, &dice) {
					solved++
				}
			}
		}
		share := float64(solved) / float64(tries*len(some))
		t.Logf("rated %d to %d: %.0f%% solved", some[0].Rating, some[len(some)-1].Rating, 100*share)
		if share >= before {
			t.Errorf("fifth %d is solved no less often than the one before", fifth+1)
		}
		before = share
	}
}

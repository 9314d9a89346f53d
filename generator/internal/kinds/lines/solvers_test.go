package lines

import (
	"testing"

	"threebythree/verify/random"
)

func TestSolversWhoLookAheadDoBetterAtUnusualGames(t *testing.T) {
	games := map[string]int{
		"4x4-k3-swap": 2, "4x4-k4-maker": 2, "4x4-k4-most": 4, "connect6": 2, "endless-k5": 3,
	}
	for game, winIn := range games {
		g, _ := parseGame(game)
		z, err := slot{game: g, winIn: winIn}.choose(seedsFrom(0))
		if err != nil {
			t.Fatal(err)
		}
		const tries = 24
		solves, dice, wins := z.Solvers(), random.Source(1), map[int]int{}
		for range tries {
			for _, strength := range []int{0, 5} {
				if solves(strength, &dice) {
					wins[strength]++
				}
			}
		}
		if wins[5] <= wins[0] {
			t.Errorf("%s: in %d tries the weakest solver won %d, and the strongest %d", game, tries, wins[0], wins[5])
		}
	}
}

package lines

import (
	"testing"

	"threebythree/verify/lines/referee"
	"threebythree/verify/lines/solve"
)

func seedsFrom(seed uint64) func() uint64 {
	return func() uint64 { seed++; return seed }
}

func TestAChosenPuzzleHasFewStonesAndEveryVerdict(t *testing.T) {
	passedOver := 0
	for game, winIn := range map[string]int{"gomoku": 2, "endless-k5": 4, "qubic": 4, "renju": 4} {
		g, _ := parseGame(game)
		for _, from := range []uint64{0, 100} {
			z, err := slot{game: g, winIn: winIn}.choose(seedsFrom(from))
			if err != nil {
				t.Fatal(err)
			}
			if len(z.Setup) > fewStones || !referee.JudgesEveryFirstTurn(z.Puzzle, new(solve.Solver), 8*verdictBudget) {
				t.Errorf("%s: seed %d has %d stones, or a move with no verdict", game, z.Seed, len(z.Setup))
			}
			passedOver += int(z.Seed - from - 1)
		}
	}
	if passedOver == 0 {
		t.Error("no seed was passed over")
	}
}

func TestAGameTooDeepForVerdictsStillGetsAPuzzle(t *testing.T) {
	g, _ := parseGame("connect6")
	z, err := slot{game: g, winIn: 3}.choose(seedsFrom(0))
	if err != nil || z.Check() != nil || referee.JudgesEveryFirstTurn(z.Puzzle, new(solve.Solver), verdictBudget) {
		t.Errorf("got %v, %v", z, err)
	}
}

package review

import (
	"math"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

func reviewOfOuts(t *testing.T, r *Reviewer, seed uint64, v patience.Variant) ([]patience.Move, Review) {
	t.Helper()
	game := deck.Game(seed, v)
	moves, _ := players.Play(game, players.New("outs"))
	review, err := r.Review(game, moves)
	if err != nil {
		t.Fatal(err)
	}
	return moves, review
}

func TestTheMoveThatLosesIsBlamedAndNoLaterOne(t *testing.T) {
	_, review := reviewOfOuts(t, new(Reviewer), 6288649710, patience.Variant{Divisor: 10})
	if fatal := review.Moves[54]; math.Abs(fatal.Best.Chance-0.3631) > 0.00005 || fatal.Chance != 0 {
		t.Errorf("move 55 takes the chance from %v to %v, want from 0.3631 to 0", fatal.Best.Chance, fatal.Chance)
	}
	for i, later := range review.Moves[55:] {
		if later.Best.Chance != 0 || later.Cost() != 0 {
			t.Errorf("move %d costs %v of %v, when no win is possible", 56+i, later.Cost(), later.Best.Chance)
		}
	}
}

func TestTheChanceRisesOnlyWithANewCard(t *testing.T) {
	var r Reviewer
	for _, preset := range patience.Presets() {
		for seed := range uint64(4) {
			moves, review := reviewOfOuts(t, &r, seed, preset.Variant)
			for i, judged := range review.Moves {
				if _, placed := moves[i].Square(); (!placed || judged.Chance == 0) &&
					review.Chances[i+1] > judged.Chance {
					t.Errorf("%s, seed %d: move %d leaves %v, but the next starts from %v",
						preset.Name, seed, i+1, judged.Chance, review.Chances[i+1])
				}
			}
		}
	}
}

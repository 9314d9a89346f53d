package players

import (
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/random"
)

func TestSoundPlayDrawsFromTheMovesWithinOnePoint(t *testing.T) {
	var c coach.Coach
	sound, missed := 0, 0
	for _, preset := range patience.Presets() {
		dice := random.Source(1)
		Play(deck.Game(3, preset.Variant), func(view patience.View) patience.Move {
			drawn := map[patience.Move]bool{}
			for range 80 {
				drawn[c.Draw(view, soundCost, &dice)] = true
			}
			advice := c.Advise(view)
			for _, a := range advice {
				if cost := advice[0].Chance - a.Chance; cost > soundCost+1e-9 && drawn[a.Move] {
					t.Errorf("%s: %s was drawn, but costs %.4f", preset.Name, a.Move, cost)
				} else if cost <= soundCost {
					if sound++; !drawn[a.Move] {
						missed++
					}
				}
			}
			return advice[0].Move
		})
	}
	if missed*100 > sound {
		t.Errorf("%d of %d sound moves were never drawn", missed, sound)
	}
}

func TestASoundTryDoesNotDependOnThoseBeforeIt(t *testing.T) {
	const tries = 6
	v, results := patience.Variant{Divisor: 5, Migrate: true, Full: true}, map[bool]int{}
	for seed := range uint64(4) {
		game := deck.Game(seed, v)
		shared := Sound(new(coach.Coach), game)
		for try := range tries {
			won := shared(try)
			if results[won]++; won != Sound(new(coach.Coach), game)(try) {
				t.Errorf("seed %d, try %d: played alone, it ends otherwise", seed, try)
			}
		}
	}
	if len(results) != 2 {
		t.Errorf("the tries all ended alike: %v", results)
	}
}

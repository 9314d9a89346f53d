package players

import (
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
)

func TestSoundMovesAreWithinOnePoint(t *testing.T) {
	if sound := soundOf([]coach.Advice{{Chance: 0.5}, {Chance: 0.5}, {Chance: 0.491}, {Chance: 0.489}, {}}); len(sound) != 3 {
		t.Errorf("got %v", sound)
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

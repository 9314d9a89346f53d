package patience

import (
	"slices"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/release1"
	"threebythree/verify/patience/players"
)

func TestAPinThatOnlyRelease1WinsIsKeptWithThatWin(t *testing.T) {
	hard := patience.Variant{Divisor: 10}
	for seed := range uint64(100) {
		game := deck.Game(seed, hard)
		moves, won := players.Play(game, release1.Player(hard))
		if _, wonToday := players.Play(game, players.New("coach")); !won || wonToday {
			continue
		}
		pinned, err := newDealer(hard).Pin(0, seed)
		if err != nil || !slices.Equal(pinned.(*Deal).Moves, moves) {
			t.Errorf("seed %d: pinned %v (%v), want release 1's win", seed, pinned, err)
		}
		return
	}
	t.Error("no seed tells the two coaches apart")
}

package patience

import (
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// The coach of release 1 won these seeds, so a stored site may pin them.
func TestAPinThatTheCoachLosesIsWonBySoundPlay(t *testing.T) {
	for name, seeds := range map[string][]uint64{"hard": {1, 10, 54}, "tens": {59, 123}, "packed": {47}} {
		v, _ := patience.ParseVariant(name)
		for _, seed := range seeds {
			game := deck.Game(seed, v)
			if _, won := players.Play(game, players.New("coach")); won {
				t.Fatalf("the coach wins %s seed %d, so it tests nothing", name, seed)
			}
			pinned, err := newDealer(v).Pin(0, seed)
			if err != nil || game.CheckWin(pinned.(*Deal).Moves) != nil {
				t.Errorf("%s seed %d: pinned %v (%v), want a win", name, seed, pinned, err)
			}
		}
	}
}

package fair

import (
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

func TestThePlayerWinsTheDealThatIsFound(t *testing.T) {
	hard, player := patience.Variant{Divisor: 10}, players.New("outs")
	for dice := range uint64(10) {
		seed, err := Seed(hard, player, dice)
		if _, won := players.Play(deck.Game(seed, hard), player); err != nil || !won {
			t.Errorf("dice %d gave seed %d (%v), which is lost", dice, seed, err)
		}
	}
}

func TestAHopelessPlayerIsGivenNoDeal(t *testing.T) {
	if seed, err := Seed(patience.Variant{Divisor: 10, Full: true}, players.New("random"), 1); err == nil || fact.Of(err).Key != "free.none-won" {
		t.Errorf("got seed %d (%v)", seed, err)
	}
}

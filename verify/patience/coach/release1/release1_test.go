package release1

import (
	"hash/fnv"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// The hashes are FNV-1a of the moves that release 1's "play 1..4" prints. They never change.
func TestTheMovesAreThoseOfRelease1(t *testing.T) {
	for name, want := range map[string]uint32{
		"5":                          0xdc73ba19,
		"5-full":                     0xd71592d0,
		"5-diag":                     0x28856185,
		"5-diag-full":                0x20fa0d10,
		"5-diag-migrate":             0xc3eeb155,
		"5-diag-migrate-jokers-full": 0x66897ea3,
		"10":                         0xca9f1dcf,
		"10-full":                    0x4cc3e389,
		"10-diag-jokers":             0x4ebf6bd1,
		"10-diag-full":               0x16c7a46a,
		"10-diag-migrate":            0x1bfde2eb,
		"10-diag-migrate-full":       0x7750cf00,
	} {
		v, _ := patience.ParseVariant(name)
		player, hash := Player(v), fnv.New32a()
		for seed := range uint64(4) {
			moves, _ := players.Play(deck.Game(seed+1, v), player)
			hash.Write([]byte(patience.FormatMoves(moves)))
		}
		if got := hash.Sum32(); got != want {
			t.Errorf("%s: the hash is %#08x, want %#08x", name, got, want)
		}
	}
}

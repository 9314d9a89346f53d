package players

import (
	"math"
	"slices"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

func TestEveryPlayerFinishesEveryVariantAndItsWinsCheck(t *testing.T) {
	for _, name := range Names() {
		player := New(name)
		for _, v := range patience.Variants() {
			game := deck.Game(7, v)
			moves, won := Play(game, player)
			if err := game.CheckWin(moves); (err == nil) != won {
				t.Errorf("%s in %s: won is %v, but the checker says %v", name, v, won, err)
			}
		}
	}
}

// The figures come from a separate program that broke ties its own way.
// Packed is left out: there the way of breaking ties changes the rate severalfold.
func TestWinRatesMatchAnIndependentProgram(t *testing.T) {
	const games = 3000
	for name, rates := range map[string]map[string]float64{
		"greedy": {"classic": 0.27, "tens": 0.02, "hard": 0.002},
		"outs":   {"classic": 0.80, "tens": 0.29, "hard": 0.15},
	} {
		for preset, want := range rates {
			v, _ := patience.ParseVariant(preset)
			wins := 0.0
			for seed := range uint64(games) {
				if _, won := Play(deck.Game(seed, v), New(name)); won {
					wins++
				}
			}
			if math.Abs(wins/games-want) > 0.035 {
				t.Errorf("%s wins %.3f of %s, want about %.3f", name, wins/games, preset, want)
			}
		}
	}
}

func TestMovesDoNotDependOnTheUnseenOrder(t *testing.T) {
	v, _ := patience.ParseVariant("easy")
	cards := deck.Deal(3, false)
	other := slices.Clone(cards)
	slices.Reverse(other[8:])
	for _, name := range Names() {
		a, _ := Play(patience.NewGame(v, cards), New(name))
		b, _ := Play(patience.NewGame(v, other), New(name))
		if !slices.Equal(a[:8], b[:8]) {
			t.Errorf("%s opened differently: %v and %v", name, a[:8], b[:8])
		}
	}
}

func TestRatingsRepeatAndTriesDiffer(t *testing.T) {
	v, _ := patience.ParseVariant("classic")
	game := deck.Game(1, v)
	whole, halves := Rate(game, 0, 200), Rate(game, 0, 100)+Rate(game, 100, 100)
	if whole != halves || whole == 0 || whole == 200 {
		t.Errorf("200 tries won %d, and their halves %d; want the same, and some of each result", whole, halves)
	}
}

func TestARatingsShortcutAgreesWithCheckedPlay(t *testing.T) {
	for _, v := range patience.Variants() {
		for try := range 60 {
			game := deck.Game(uint64(try), v)
			if _, won := Play(game, humanLike(try).choose); won != (Rate(game, try, 1) == 1) {
				t.Fatalf("%s, seed and try %d: checked play says won = %v, and the rating does not", v, try, won)
			}
		}
	}
}

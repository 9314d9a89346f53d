package fair

import (
	"slices"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
	"threebythree/verify/random"
)

func TestPickedDealsHoldUpInFreshTries(t *testing.T) {
	const casualTries, soundTries = 3000, 20
	for i, preset := range patience.Presets() {
		seeds, target := random.Source(i), Targets(preset.Variant)[i]
		deal, err := Pick(preset.Variant, target, seeds.Next)
		if err != nil {
			t.Fatal(err)
		}
		game := deck.Game(deal.Seed, preset.Variant)
		if moves, won := players.Play(game, players.New("coach")); !won || !slices.Equal(moves, deal.Moves) {
			t.Errorf("%s: the solution is not the coach's win", preset.Name)
		}
		if wins := players.Rate(game, RatingTries,
			casualTries); (&tally{target: target, wins: wins, tries: casualTries}).distance() > 6*casualTries {
			t.Errorf("%s: the casual player won %d of %d, for a target of %d%%", preset.Name, wins, casualTries, target)
		}
		wins, sound := 0, players.Sound(new(coach.Coach), game)
		for try := range soundTries {
			if sound(try) {
				wins++
			}
		}
		if 100*wins < 60*soundTries {
			t.Errorf("%s: sound play won %d of %d", preset.Name, wins, soundTries)
		}
	}
}

func TestEveryVariantsWeekFallsAndIsWithinReach(t *testing.T) {
	for _, v := range patience.Variants() {
		week := Targets(v)
		if highest := HighestTarget(v); highest == 0 || week[0] > highest ||
			!slices.IsSortedFunc(week[:], func(a, b int) int { return b - a }) {
			t.Errorf("%s has the week %v, and reaches %d", v, week, highest)
		}
	}
	if week := Targets(patience.Variant{Divisor: 10}); week != [7]int{40, 37, 33, 30, 27, 23, 20} {
		t.Errorf("hard has the week %v", week)
	}
}

func TestRulesThatSoundPlayCannotWinClaimNoStreak(t *testing.T) {
	v, seeds := patience.Variant{Divisor: 10, Diag: true, Full: true}, random.Source(1)
	if deal, err := Pick(v, Targets(v)[6], seeds.Next); err != nil || deal.Streak != 0 ||
		deck.Game(deal.Seed, v).CheckWin(deal.Moves) != nil {
		t.Errorf("got %+v (%v)", deal, err)
	}
}

func TestTheCoachWinsAQuickDeal(t *testing.T) {
	for _, v := range []patience.Variant{{Divisor: 5, Diag: true}, {Divisor: 10},
		{Divisor: 10, Diag: true, Full: true}} {
		seed, err := Quick(v, new(coach.Coach), 7)
		if _, won := players.Play(deck.Game(seed, v), players.New("coach")); err != nil || !won {
			t.Errorf("%s: seed %d (%v) is lost", v, seed, err)
		}
	}
}

// BenchmarkWeek picks a week of each preset.
func BenchmarkWeek(b *testing.B) {
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			for seeds := random.Source(1); b.Loop(); {
				for _, target := range Targets(preset.Variant) {
					if _, err := Pick(preset.Variant, target, seeds.Next); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

func BenchmarkQuick(b *testing.B) {
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			c := new(coach.Coach)
			for dice := uint64(0); b.Loop(); dice++ {
				if _, err := Quick(preset.Variant, c, dice); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

package deals

import (
	"slices"
	"strings"
	"testing"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

var monday, _ = date.Parse("2026-12-07")

func drawOf(series string) kind.Draw {
	return kind.Draw{Salt: "tests", Series: series, Date: monday, Taken: kind.NoneTaken}
}

func TestAWeekIsWonByTheCoachAndClimbs(t *testing.T) {
	for _, preset := range patience.Presets() {
		week, err := newDealer(preset.Variant).week(drawOf(preset.Name), monday)
		if err != nil {
			t.Fatal(err)
		}
		for i, deal := range week {
			if moves, won := players.Play(deal.Game(), players.New("coach")); !won || !slices.Equal(moves, deal.Moves) {
				t.Errorf("%s day %d: the solution is not the coach's win", preset.Name, i)
			}
			if i > 0 && deal.Rating.Difficulty() < week[i-1].Rating.Difficulty() {
				t.Errorf("%s day %d is easier than the day before", preset.Name, i)
			}
		}
		fresh := func(deal *Deal) int { return players.Rate(deal.Game(), ratingTries, 200) }
		if fresh(week[0]) <= fresh(week[6]) {
			t.Errorf("%s: in fresh tries, Monday is no easier than Sunday", preset.Name)
		}
	}
}

func TestNoFairDealFailsTheBuild(t *testing.T) {
	hopeless := &dealer{variant: patience.Variant{Divisor: 10}, player: "random"}
	_, err := hopeless.Pick(drawOf("hard"))
	if err == nil || !strings.Contains(err.Error(), "2026-12-07 hard") {
		t.Errorf("got %v, want a refusal that names the day", err)
	}
}

func TestATakenSeedIsNotUsedAgain(t *testing.T) {
	classic, draw := newDealer(patience.Presets()[1].Variant), drawOf("classic")
	first, _ := classic.Pick(draw)
	draw.Taken = func(z kind.Puzzle) bool { return z.Identity() == first.Identity() }
	if second, err := classic.Pick(draw); err != nil || second.Identity() == first.Identity() {
		t.Errorf("the taken %s was picked again, or none was: %v", first.Identity(), err)
	}
}

package fair

import (
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// A tally counts the casual player's screening tries at a game. It uses integers, so that all platforms agree.
type tally struct {
	game                patience.Game
	target, wins, tries int
}

// stays plays up to each total of tries in turn. It gives up as soon as the rate is
// unlikely to end inside the window. That loses some good seeds, but others cost little.
func (t *tally) stays(totals []int) bool {
	spread := t.target * (100 - t.target) // of one try, in points squared
	for _, total := range totals {
		// A rate far from a half is known as well from fewer tries.
		total = min(total, max(total*spread/(50*50), roughStages[len(roughStages)-1]))
		t.wins += players.Rate(t.game, firstScreeningTry+t.tries, total-t.tries)
		t.tries = total
		if outside := int64(t.distance() - window*t.tries); outside > 0 && outside*outside > int64(t.tries*spread) {
			return false
		}
	}
	return true
}

// rate plays the tries that rate the game, and reports whether they, and all tries together, meet the target.
func (t *tally) rate() (wins int, onTarget bool) {
	rating := tally{target: t.target, wins: players.Rate(t.game, 0, RatingTries), tries: RatingTries}
	all := tally{target: t.target, wins: t.wins + rating.wins, tries: t.tries + rating.tries}
	return rating.wins, rating.distance() <= tolerance*rating.tries && all.distance() <= window*all.tries
}

// distance is how many points the rate lies from the target, times its tries.
func (t *tally) distance() int {
	return max(100*t.wins-t.target*t.tries, t.target*t.tries-100*t.wins)
}

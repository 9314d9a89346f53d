package fair

import (
	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
)

const (
	freshCasualTries = 4000

	// Sound play is tried until its score passes one of two marks, as in Wald's sequential test. With these
	// weights, a deal that it wins 60% of the time or less has under one chance in 100 of reaching the pass mark.
	scoreForWin, scoreForLoss = 2, -7
	passMark, failMark        = 23, -10
)

// HoldsUp checks a picked deal with fresh tries, which had no part in picking it. The casual
// player must stay near the target, and sound play must show that it wins well over 60% of the time.
func HoldsUp(v patience.Variant, seed uint64, target int) bool {
	game := deck.Game(seed, v)
	casual := tally{target: target, wins: players.Rate(game, RatingTries, freshCasualTries), tries: freshCasualTries}
	if casual.distance() > tolerance*casual.tries {
		return false
	}
	c := coaches.Get().(*coach.Coach)
	defer coaches.Put(c)
	wins, score := players.Sound(c, game), 0
	for try := 0; failMark < score && score < passMark; try++ {
		if wins(try) {
			score += scoreForWin
		} else {
			score += scoreForLoss
		}
	}
	return score >= passMark
}

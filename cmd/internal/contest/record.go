package contest

import (
	"math"

	"threebythree/generator/survey"
)

// A Record counts deals by a player's outcome, and then by that of the first player.
type Record [3][3]uint64

// Tally returns the player's own counts.
func (r Record) Tally() (t survey.Tally) {
	for first := range r {
		t.Won += r[survey.Won][first]
		t.Undecided += r[survey.Undecided][first]
		t.Deals += r[survey.Won][first] + r[survey.Undecided][first] + r[survey.Lost][first]
	}
	return t
}

// Apart counts the deals that only the player won, and those that only the first player won.
func (r Record) Apart() (gained, dropped uint64) {
	const won, lost, undecided = survey.Won, survey.Lost, survey.Undecided
	return r[won][lost] + r[won][undecided], r[lost][won] + r[undecided][won]
}

// Difference returns the player's win rate less the first player's, and its 95% interval.
// An undecided deal could go either way, so each end takes the way that widens it.
func (r Record) Difference() (difference, low, high float64) {
	const won, lost, undecided = survey.Won, survey.Lost, survey.Undecided
	deals := r.Tally().Deals
	gained, dropped := r.Apart()
	if deals == 0 {
		return 0, -1, 1
	}
	low, _ = pairedInterval(r[won][lost], dropped+r[lost][undecided]+r[undecided][undecided], deals)
	_, high = pairedInterval(gained+r[undecided][lost]+r[undecided][undecided], r[lost][won], deals)
	return (float64(gained) - float64(dropped)) / float64(deals), low, high
}

// pairedInterval is the adjusted Wald interval for paired proportions. One deal is added
// to each side, which keeps it honest when the players seldom or never part.
func pairedInterval(gained, dropped, deals uint64) (low, high float64) {
	const z = 1.959963984540054 // the normal distribution's 97.5th percentile
	n := float64(deals) + 2
	up, down := (float64(gained)+1)/n, (float64(dropped)+1)/n
	centre := up - down
	spread := z * math.Sqrt((up+down-centre*centre)/n)
	return max(centre-spread, -1), min(centre+spread, 1)
}

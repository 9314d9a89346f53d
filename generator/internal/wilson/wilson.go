// Package wilson says how sure a counted rate is.
package wilson

import "math"

// Interval returns the 95% Wilson score interval for won successes in so many
// deals. With no deals it is 0 to 1.
func Interval(won, deals uint64) (low, high float64) {
	const z = 1.959963984540054 // the normal distribution's 97.5th percentile
	low, high = 0, 1
	wins, n := float64(won), float64(deals)
	centre := wins + z*z/2
	spread := z * math.Sqrt(wins*float64(deals-won)/n+z*z/4)
	// The ends stay exactly 0 and 1, which rounding would otherwise miss.
	if won > 0 {
		low = (centre - spread) / (n + z*z)
	}
	if won < deals {
		high = min(1, (centre+spread)/(n+z*z))
	}
	return low, high
}

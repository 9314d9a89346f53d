// Package fair finds deals that a player wins without peeking, and those that suit a day of the week.
package fair

import (
	"strconv"

	"threebythree/generator/deck"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
	"threebythree/verify/random"
)

const mostDeals = 1000

// Seed returns the first seed that the player wins, of those that the dice lead to.
func Seed(v patience.Variant, player players.Player, dice uint64) (uint64, error) {
	if err := v.Check(); err != nil {
		return 0, err
	}
	seeds := random.Source(dice)
	for range mostDeals {
		seed := seeds.Next() >> 32 // short enough to read out
		if _, won := players.Play(deck.Game(seed, v), player); won {
			return seed, nil
		}
	}
	return 0, fact.Refuse("the player won none of "+strconv.Itoa(mostDeals)+" deals", "free.none-won", "count", mostDeals)
}

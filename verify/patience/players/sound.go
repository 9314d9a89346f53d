package players

import (
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/random"
)

// soundCost is how far a sound move's chance may lie below that of the coach's best.
const soundCost = 0.01

// SoundTry returns the player of one numbered try at sound play, which picks at random
// among the moves within one point of the coach's best.
func SoundTry(c *coach.Coach, try int) Player {
	// Dice that were rolled from the view could slide to and fro for ever.
	number := random.Source(try)
	dice := random.Source(number.Next())
	return func(view patience.View) patience.Move { return c.Draw(view, soundCost, &dice) }
}

// Sound returns a function that plays one numbered try at a game, and reports whether it won.
func Sound(c *coach.Coach, game patience.Game) (wins func(try int) bool) {
	return func(try int) bool {
		_, won := Play(game, SoundTry(c, try))
		return won
	}
}

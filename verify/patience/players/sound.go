package players

import (
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/random"
)

// soundCost is how far a sound move's chance may lie below that of the coach's best.
const soundCost = 0.01

// Sound returns a function that plays one numbered try at a game, and reports whether it
// won. Sound play picks at random among the moves within one point of the coach's best.
//
// The tries of a game keep meeting the same views, so the coach is asked about each once.
func Sound(c *coach.Coach, game patience.Game) (wins func(try int) bool) {
	known := map[patience.View][]coach.Advice{}
	return func(try int) bool {
		// Dice that were rolled from the view could slide to and fro for ever.
		number := random.Source(try)
		dice := random.Source(number.Next())
		_, won := Play(game, func(view patience.View) patience.Move {
			if known[view] == nil {
				known[view] = soundOf(c.Advise(view))
			}
			moves := known[view]
			return moves[dice.Below(len(moves))].Move
		})
		return won
	}
}

// soundOf keeps the sound moves of a list that starts with the best.
func soundOf(moves []coach.Advice) []coach.Advice {
	for moves[0].Chance-moves[len(moves)-1].Chance > soundCost {
		moves = moves[:len(moves)-1]
	}
	return moves
}

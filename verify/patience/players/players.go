// Package players has the named players of 3x3 patience, from random to the
// coach, and the two that rate deals: the casual, human-like one and the sound one.
//
// A player is given a [patience.View] and nothing else, so none can peek. Even
// their dice are rolled from the view or the try's number, not from the deal's seed.
package players

import (
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
)

// A Player picks a legal move in an open game. It may keep scratch memory, so
// each goroutine needs its own.
type Player func(patience.View) patience.Move

// Names returns the named players, weakest first.
func Names() []string { return []string{"random", "greedy", "outs", "coach"} }

// New returns the player of that name, or nil if there is none.
//
// All but the coach clear a line as soon as they may. Random places anywhere.
// Greedy completes a line when it can. Outs also keeps the most unseen cards
// that would complete a line next.
func New(name string) Player {
	switch name {
	case "random":
		return checked(habits{}.choose)
	case "greedy":
		return checked(habits{completes: true}.choose)
	case "outs":
		return checked(habits{completes: true, keepsOuts: true, countsFrom: wholeDeck}.choose)
	case "coach":
		var c coach.Coach
		return func(view patience.View) patience.Move { return c.Best(view).Move }
	}
	return nil
}

// checked makes a player panic at a view whose variant is invalid, as the coach does.
func checked(player Player) Player {
	return func(view patience.View) patience.Move {
		view.Variant.MustBeValid()
		return player(view)
	}
}

// Play plays a game to its end. Every move goes through the rules, so a win is
// a checked one. It panics if the player makes an illegal move.
func Play(game patience.Game, player Player) (moves []patience.Move, won bool) {
	moves = make([]patience.Move, 0, 80)
	for game.Result() == patience.Open {
		move := player(game.View())
		var err error
		if game, err = game.Play(move); err != nil {
			panic("players: illegal move " + move.String() + ": " + err.Error())
		}
		moves = append(moves, move)
	}
	return moves, game.Result() == patience.Won
}

package endgame

import (
	"errors"
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// This file is the plain checker. It knows the rules only through patience.Game, and shares nothing with the search.

// CheckSolution replays the setup and the solution.
func (z Puzzle) CheckSolution() error {
	if err := CheckVariant(z.Deal.Variant()); err != nil {
		return err
	}
	game, err := z.Deal.Replay(z.Setup)
	if err != nil {
		return err
	}
	if game.Left() < FewestCards || game.Left() > MostCards {
		return errors.New("the setup does not leave four to eight cards to come")
	}
	// With "full", a picture of the grid could not show whether such a line may go yet.
	for _, line := range game.Variant().Lines() {
		if sum, cards := game.Grid().Sum(line); cards == 3 && sum%game.Variant().Divisor == 0 {
			return errors.New("the setup leaves " + line.String() + " complete")
		}
	}
	return game.CheckWin(z.Solution)
}

// Prove confirms all that makes an endgame, by trying every legal way to play it.
func (z Puzzle) Prove() error {
	if err := z.CheckSolution(); err != nil {
		return err
	}
	if other := otherWin(z.Start(), nil, placements(z.Solution)); other != nil {
		return errors.New("other squares win too: " + patience.FormatMoves(other))
	}
	if _, won := players.Play(z.Start(), players.New("outs")); won {
		return errors.New("the outs player wins it")
	}
	return nil
}

// otherWin returns a win that goes on from the moves played and does not use the known squares in order, or nil.
func otherWin(game patience.Game, played, known []patience.Move) []patience.Move {
	if game.Result() == patience.Won && !slices.Equal(placements(played), known) {
		return played
	}
	for _, move := range game.Moves() {
		after, _ := game.Play(move)
		if win := otherWin(after, append(played, move), known); win != nil {
			return win
		}
	}
	return nil
}

func placements(moves []patience.Move) []patience.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(move patience.Move) bool {
		_, places := move.Square()
		return !places
	})
}

// Package endgame makes, proves and explains endgames of 3x3 patience.
//
// In an endgame some cards lie on the grid, and the last few of the deck lie face
// up in order. Exactly one sequence of squares wins, however the clears are timed,
// and the outs player misses it.
//
// The package is part of the browser's WASM module, so it avoids fmt.
package endgame

import (
	"strconv"

	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// How many cards an endgame has to come.
const (
	FewestCards = 4
	MostCards   = 8

	// UsualCards asks for six, or else for the most below that with which the deal has an endgame.
	UsualCards = 0
	mostUsual  = 6
)

// A Puzzle is an endgame, with the play that leads to it.
type Puzzle struct {
	Deal     patience.Game   // the whole game, before its first move
	Setup    []patience.Move // from there to the endgame
	Solution []patience.Move // from the endgame to the win
}

// Start returns the position to be solved. It is only as good as the setup, which [Puzzle.CheckSolution] replays.
func (z Puzzle) Start() patience.Game {
	game, _ := z.Deal.Replay(z.Setup)
	return patience.GameFrom(game.Variant(), game.Grid(), game.Deck())
}

// ParseCards reads the number of cards to come.
func ParseCards(text string) (int, error) {
	cards, _ := input.Number(input.Trim(text))
	if cards < FewestCards || cards > MostCards {
		return 0, badCards(text)
	}
	return cards, nil
}

func badCards(typed string) error {
	return fact.Refuse("endgame.bad-cards", "fewest", FewestCards, "most", MostCards, "typed", input.Quote(typed))
}

// CheckVariant refuses the rules that have no endgames.
func CheckVariant(v patience.Variant) error {
	if err := v.Check(); err != nil {
		return err
	}
	if v.Migrate {
		return fact.Refuse("endgame.bad-slides", "variant", v.String())
	}
	return nil
}

// Make returns the endgame of a deal, with so many cards to come, once [Puzzle.Prove] has
// confirmed it. Its search is bounded, and some deals have none. What it returns is fixed for good.
func Make(deal patience.Game, cards int) (Puzzle, error) { return find(deal, cards, allRounds) }

// Try returns what [Make] does, but gives up much sooner. It is for a caller with other deals to try.
func Try(deal patience.Game, cards int) (Puzzle, error) { return find(deal, cards, firstRounds) }

func find(deal patience.Game, cards, rounds int) (Puzzle, error) {
	if err := CheckVariant(deal.Variant()); err != nil {
		return Puzzle{}, err
	}
	if cards == UsualCards {
		for cards := mostUsual; cards >= FewestCards; cards-- {
			if z, err := find(deal, cards, rounds); err == nil {
				return z, nil
			}
		}
		return Puzzle{}, fact.Refuse("endgame.none-at-all")
	}
	if cards < FewestCards || cards > MostCards {
		return Puzzle{}, badCards(strconv.Itoa(cards))
	}
	for setup := range newSearch(deal, cards, rounds).candidates {
		z := Puzzle{Deal: deal, Setup: setup}
		if _, won := players.Play(z.Start(), players.New("outs")); !won {
			z.Solution = Solve(z.Start())
			return z, z.Prove()
		}
	}
	return Puzzle{}, fact.Refuse("endgame.none", "count", cards)
}

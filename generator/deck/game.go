package deck

import (
	"errors"
	"slices"

	"threebythree/verify/input"
	"threebythree/verify/patience"
)

// ParseGame reads a position as a page holds it: a variant, the nine squares from a1
// to c3 with "." for an empty one (or "" for an empty grid), and the cards still to come.
func ParseGame(variant, grid, cards string) (patience.Game, error) {
	v, err := patience.ParseVariant(variant)
	if err != nil {
		return patience.Game{}, err
	}
	squares, err := parseCodes(grid)
	if err != nil {
		return patience.Game{}, err
	}
	var laid patience.Grid
	if copy(laid[:], squares); len(squares) != 0 && len(squares) != len(laid) {
		return patience.Game{}, errors.New("a grid has nine squares")
	}
	rest, err := parseCodes(cards)
	if err == nil && slices.Contains(rest, patience.NoCard) {
		return patience.Game{}, errors.New("a deck has no gaps")
	}
	return patience.GameFrom(v, laid, rest), err
}

func parseCodes(text string) (cards []patience.Card, err error) {
	for code := range input.Fields(text) {
		card := patience.NoCard
		if code != "." {
			if card, err = ParseCard(code); err != nil {
				return nil, err
			}
		}
		cards = append(cards, card)
	}
	return cards, nil
}

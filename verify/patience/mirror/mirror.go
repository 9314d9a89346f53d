// Package mirror tells when two positions of 3x3 patience are the same but for suits, for values that
// the divisor cannot tell apart, and for a rearrangement of the grid that keeps its lines.
package mirror

import (
	"bytes"
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/patience/internal/symmetry"
)

var symmetries = map[bool][]symmetry.Map{false: symmetry.All(false), true: symmetry.All(true)}

// Open returns a key for a game whose cards to come lie face up in order.
func Open(g patience.Game) string { return key(g, 0) }

// Hidden returns a key for a game in which only the next card is face up.
func Hidden(g patience.Game) string { return key(g, max(0, g.Left()-1)) }

func key(g patience.Game, unseen int) string {
	v := g.Variant()
	letter := func(card patience.Card) byte {
		if card == patience.NoCard {
			return '.'
		}
		return byte('0' + card.Value()%v.Divisor)
	}
	var least, deck []byte
	for _, to := range symmetries[v.Diag] {
		var image [9]byte
		for square, card := range g.Grid() {
			image[to[square]] = letter(card)
		}
		if least == nil || bytes.Compare(image[:], least) < 0 {
			least = image[:]
		}
	}
	for _, card := range g.Deck() {
		deck = append(deck, letter(card))
	}
	seen := len(deck) - unseen
	slices.Sort(deck[seen:])
	return v.String() + " " + string(least) + " " + string(deck[:seen]) + " " + string(deck[seen:])
}

// Package deck turns a seed, or text that a person typed, into cards.
//
// The package is part of the browser's WASM module, so it avoids fmt.
package deck

import (
	"threebythree/verify/patience"
	"threebythree/verify/random"
)

// Deal returns the deck of a seed, first card first. This is scheme 1, and is
// fixed for good: links and saved games depend on it.
func Deal(seed uint64, jokers bool) []patience.Card {
	cards := patience.Pack(jokers)
	source := random.Source(seed)
	for i := len(cards) - 1; i > 0; i-- {
		j := source.Below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
	return cards
}

// Game starts a game on the deck of a seed. It panics if the variant is invalid.
func Game(seed uint64, v patience.Variant) patience.Game {
	return patience.NewGame(v, Deal(seed, v.Jokers))
}

package main

import (
	"slices"
	"strconv"

	"threebythree/cmd/internal/bridge"
	"threebythree/generator/deck"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
)

// deal turns a variant and a seed or deck, as a person typed them, into the
// clean forms that the other calls take. The argument "either" may be a seed or a deck.
func deal(args bridge.Args) (bridge.Object, error) {
	v, err := patience.ParseVariant(args("variant"))
	if err != nil {
		return nil, err
	}
	typedSeed, typedDeck := args("seed"), args("deck")
	if either := args("either"); meantAsDeck(either) {
		typedDeck = either
	} else if either != "" {
		typedSeed = either
	}
	answer := bridge.Object{
		"variant": v.String(), "preset": v.Preset(), "rules": bridge.Fact(explain.RulesFact(v)), "layout": controls(v),
	}
	if typedDeck != "" {
		cards, err := deck.Parse(typedDeck, v.Jokers)
		answer["seed"] = ""
		answer["deck"] = patience.FormatCards(cards)
		answer["packs"] = bridge.Map([]bool{v.Jokers}, pack)
		return answer, err
	}
	seed, err := input.Seed(typedSeed)
	answer["seed"], answer["deck"] = strconv.FormatUint(seed, 10), patience.FormatCards(deck.Deal(seed, v.Jokers))
	answer["packs"] = bridge.Map([]bool{v.Jokers, !v.Jokers}, pack)
	return answer, err
}

// meantAsDeck reports whether text is no seed and holds a card, so that its errors should speak of decks.
func meantAsDeck(text string) bool {
	if _, err := input.Seed(text); err == nil {
		return false
	}
	if _, err := deck.ParseAny(text); err == nil {
		return true
	}
	count := 0
	for word := range input.Fields(text) {
		if _, err := deck.ParseCard(word); err == nil {
			return true
		}
		count++
	}
	const groupsInLongestSeed = 7
	return count > groupsInLongestSeed
}

// pack lists the variants that share one shuffle of a seed.
func pack(jokers bool) bridge.Object {
	variants := slices.DeleteFunc(patience.Variants(), func(v patience.Variant) bool { return v.Jokers != jokers })
	return bridge.Object{"jokers": jokers, "variants": bridge.Map(variants, patience.Variant.String)}
}

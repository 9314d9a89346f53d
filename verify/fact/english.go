//go:build !js

package fact

import (
	_ "embed"
	"strconv"
	"strings"
)

// catalogued is the site's English for refusals, a key and its message on each line.
// "make generate" writes it from the catalogue, which the engines do not import.
//
//go:embed english.txt
var catalogued string

// typedAdvice replaces the messages that speak of a page's lists and buttons. It says what to type instead.
var typedAdvice = map[string]string{
	"bad-variant.start": "unknown variant {typed}: use easy, classic, packed, tens or hard, " +
		"or a divisor (5 or 10) and switches, as in 5-diag-migrate-jokers-full",
	"bad-variant.switch": "unknown variant {typed}: {part} is not one of the switches diag, migrate, jokers and full",
	"bad-variant.twice":  "unknown variant {typed}: {part} appears twice",

	"bad-deck.needs-jokers": "{size} in this variant; use a variant without jokers, such as classic",
	"bad-deck.has-jokers":   "{size} in this variant; use a variant with jokers, such as 5-diag-jokers",
	"bad-deck.stray-joker": "{place} is a joker, but this variant has none; the deck has {count} cards, " +
		"and needs 51 without jokers, or 54 in a variant such as 5-diag-jokers",

	"bad-table.squares": "the grid needs 9 squares and has {count}; " +
		"write it from a3 in reading order, with . for an empty square",
	"bad-table.row":   "each row of the grid needs 3 squares, but {typed} has {count}; write . for an empty square",
	"bad-table.twice": "{code}, the {card}, is named twice, {places}",
	"bad-table.joker": "a joker is named, but this variant has none; " +
		"use a variant such as 5-diag-jokers, and write . for an empty square",
	"bad-table.all-courts":  "all 12 court cards are named, but the pack lacks one jack, queen or king",
	"bad-table.no-card":     "no card is face up, but {count} cards would still be in the deck",
	"bad-table.no-card#one": "no card is face up, but 1 card would still be in the deck",

	"bad-table.gone-count":     "{count} cards would be gone, but each clear takes three",
	"bad-table.gone-count#one": "1 card would be gone, but each clear takes three",

	"lines.error.no-puzzle": "no win in {count} for seed {seed} of {game}: {cause}",

	"endgame.bad-slides": "{variant} has no endgames, since a slide lets the same win use other squares; " +
		"use a variant without migrate, such as tens",
	"endgame.none-at-all": "the search found no endgame in this deal; try another seed",
	"endgame.none": "the search found no endgame with {count} cards to come in this deal; " +
		"try another seed, or another number of cards",
}

// english words a refusal as Go words its errors, with a small first letter and no full stop.
func english(f Fact) string {
	var text strings.Builder
	for rest := message(f); rest != ""; {
		before, after, _ := strings.Cut(rest, "{")
		name, after, _ := strings.Cut(after, "}")
		text.WriteString(before)
		switch value := f.Get(strings.ToLower(name)).(type) {
		case string:
			text.WriteString(value)
		case int:
			text.WriteString(strconv.Itoa(value))
		case Fact:
			text.WriteString(english(value))
		}
		rest = after
	}
	return text.String()
}

// message returns a fact's English with its placeholders. The key of a singular form ends in #one.
func message(f Fact) string {
	keys := []string{f.Key}
	if f.Get("count") == 1 {
		keys = []string{f.Key + "#one", f.Key}
	}
	for _, key := range keys {
		if text, found := typedAdvice[key]; found {
			return text
		}
		if _, rest, found := strings.Cut(catalogued, "\n"+key+"\t"); found {
			text, _, _ := strings.Cut(rest, "\n")
			return text
		}
	}
	return f.Key
}

package deck

import (
	"errors"
	"slices"
	"strconv"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// MaxBytes is the size of the longest text that [Parse] reads.
const MaxBytes = 64 << 10

const (
	plainSize  = 51
	jokersSize = 54
)

// Parse reads a whole deck, first card first, from typed text or from a file's
// bytes in UTF-8, or in UTF-16 with a byte order mark.
//
// Without jokers the deck is the 52 cards less any one court card; with them it
// is all 54. Suits never matter to the game, so a rank without one takes the
// first suit that the deck does not name elsewhere.
func Parse(text string, jokers bool) ([]patience.Card, error) {
	typed, err := read(text)
	if err != nil {
		return nil, err
	}
	if len(typed) == 0 {
		return nil, fact.Refuse("bad-deck.empty", "needed", packSize(jokers))
	}
	cards, err := identify(typed)
	if err != nil && len(typed) != packSize(jokers) {
		return nil, fact.Refuse("bad-deck.and-size", "cause", fact.Of(err), "size", wrongCount(len(typed), jokers))
	} else if err != nil {
		return nil, fact.Refuse("bad-deck.alone", "cause", fact.Of(err))
	}
	if err := checkPack(typed, cards, jokers); err != nil {
		return nil, err
	}
	return cards, nil
}

// ParseAny reads 1 to 54 cards that need not make up a pack, and may repeat. A
// rank without a suit is a club.
func ParseAny(text string) ([]patience.Card, error) {
	typed, err := read(text)
	switch {
	case err != nil:
		return nil, err
	case len(typed) == 0:
		return nil, errors.New("the deck is empty")
	case len(typed) > jokersSize:
		return nil, errors.New("the deck has " + strconv.Itoa(len(typed)) + " cards, and the limit is " +
			strconv.Itoa(jokersSize))
	}
	cards := make([]patience.Card, len(typed))
	for i, t := range typed {
		cards[i] = face{t.rank, max(t.copy, 1)}.card()
	}
	return cards, nil
}

func read(text string) ([]typedCard, error) {
	if len(text) > MaxBytes {
		return nil, fact.Refuse("bad-deck.large", "limit", MaxBytes>>10)
	}
	text, err := decode(text)
	if err != nil {
		return nil, err
	}
	return scan(text)
}

func packSize(jokers bool) int {
	if jokers {
		return jokersSize
	}
	return plainSize
}

func wrongCount(count int, jokers bool) fact.Fact {
	return fact.New("bad-deck.size", "count", count, "needed", packSize(jokers))
}

// identify gives each typed card a card of the pack to itself.
func identify(typed []typedCard) ([]patience.Card, error) {
	cards := make([]patience.Card, len(typed))
	var owner [jokersSize + 1]*typedCard
	for i, t := range typed {
		if t.copy == 0 {
			continue
		}
		card := t.card()
		if earlier := owner[card]; earlier != nil {
			return nil, fact.Refuse("bad-deck.twice", "code", card.String(), "card", card.Fact(),
				"first", earlier.place(), "second", t.place())
		}
		cards[i], owner[card] = card, &typed[i]
	}
	for i, t := range typed {
		for f := (face{t.rank, 1}); cards[i] == patience.NoCard; f.copy++ {
			if f.copy > f.copies() {
				return nil, fact.Refuse("bad-deck.extra", "place", t.place(), "rank", rankFact(t.rank),
					"count", f.copies())
			}
			if owner[f.card()] == nil {
				cards[i], owner[f.card()] = f.card(), &typed[i]
			}
		}
	}
	return cards, nil
}

// checkPack checks that distinct cards make up the variant's pack.
func checkPack(typed []typedCard, cards []patience.Card, jokers bool) error {
	lacking := missing(cards, jokers)
	joker := slices.IndexFunc(cards, patience.Card.IsJoker)
	refuse := func(key string) error {
		return fact.Refuse(key, "size", wrongCount(len(cards), jokers), "cards", nameMissing(lacking, typed))
	}
	switch {
	case jokers && len(cards) == jokersSize:
		return nil
	case jokers && len(cards) == plainSize && joker < 0:
		return refuse("bad-deck.needs-jokers")
	case jokers:
		return refuse("bad-deck.lacks")
	case len(cards) == jokersSize:
		return refuse("bad-deck.has-jokers")
	case joker >= 0:
		return fact.Refuse("bad-deck.stray-joker", "place", typed[joker].place(), "count", len(cards))
	case len(cards) > plainSize:
		return refuse("bad-deck.whole-pack")
	case len(cards) < plainSize:
		return refuse("bad-deck.short")
	case lacking[0].Rank() < jack:
		return refuse("bad-deck.not-court")
	}
	return nil
}

// missing returns the cards of the 52, or of the 54, that are not among cards.
func missing(cards []patience.Card, jokers bool) []patience.Card {
	var seen [jokersSize + 1]bool
	for _, card := range cards {
		seen[card] = true
	}
	var lacking []patience.Card
	for _, card := range patience.Pack(true) {
		if !seen[card] && (jokers || !card.IsJoker()) {
			lacking = append(lacking, card)
		}
	}
	return lacking
}

// nameMissing lists the first few cards, naming a suit only where the deck gave them all.
func nameMissing(lacking []patience.Card, typed []typedCard) any {
	const most = 6
	if len(lacking) == 0 {
		return ""
	}
	var suitless [ranks + 1]bool
	for _, t := range typed {
		suitless[t.rank] = suitless[t.rank] || t.copy == 0
	}
	var names []any
	for _, card := range lacking[:min(len(lacking), most)] {
		if rank := card.Rank(); card.IsJoker() || suitless[rank] {
			names = append(names, fact.New("bad-deck.one-of", "rank", rankFact(rank)))
		} else {
			names = append(names, card.String())
		}
	}
	list := fact.List(names...)
	if more := len(lacking) - most; more > 0 {
		return fact.New("bad-deck.more", "cards", list, "count", more)
	}
	return list
}

// HasJoker reports whether a text that [Parse] can read names a joker, and so
// which pack it is meant to be.
func HasJoker(text string) bool {
	typed, _ := read(text)
	return slices.ContainsFunc(typed, func(c typedCard) bool { return c.rank == 0 })
}

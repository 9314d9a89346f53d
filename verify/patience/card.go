// Package patience holds the rules of 3x3 patience, its notation, and the plain
// checker that replays a game.
//
// Everything here is written to be read, not to be fast. The solver and the
// coach, in the packages below, keep their own packed forms of the rules, and
// nothing they claim is believed until [Game.CheckWin] has replayed it.
//
// The package is part of the browser's WASM module, so it avoids fmt.
package patience

import "threebythree/verify/fact"

// A Card is one card of the pack. From 1 up they run clubs, diamonds, hearts,
// spades, each from ace to king, and then the two jokers.
type Card uint8

const (
	// NoCard marks an empty square or an empty deck.
	NoCard Card = 0

	firstJoker Card = 53
	lastJoker  Card = 54

	rankLetters = "A23456789TJQK"
	suitLetters = "CDHS"
)

var (
	rankNames = [...]string{"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
		"queen", "king"}
	suitNames = [...]string{"clubs", "diamonds", "hearts", "spades"}
)

// Pack returns the unshuffled pack: 51 cards without the king of spades, or 54
// with it and two jokers.
func Pack(jokers bool) []Card {
	size := 51
	if jokers {
		size = 54
	}
	pack := make([]Card, size)
	for i := range pack {
		pack[i] = Card(i + 1)
	}
	return pack
}

// IsJoker reports whether c is either joker.
func (c Card) IsJoker() bool { return c == firstJoker || c == lastJoker }

// Rank runs from 1 for an ace to 13 for a king. It is 0 for a joker or NoCard.
func (c Card) Rank() int {
	if c == NoCard || c.IsJoker() {
		return 0
	}
	return int(c-1)%13 + 1
}

// Value is what the card adds to a line: 1 to 10, or 0 for NoCard.
func (c Card) Value() int { return int(values[c]) }

// values spares the checker a division for every card of every line.
var values = func() (values [256]uint8) {
	for c := range values {
		values[c] = uint8(min(Card(c).Rank(), 10))
	}
	values[firstJoker], values[lastJoker] = 10, 10
	return values
}()

// String returns the two-letter code, such as "TH" or "X1", and "" for NoCard.
func (c Card) String() string {
	switch c {
	case NoCard:
		return ""
	case firstJoker:
		return "X1"
	case lastJoker:
		return "X2"
	}
	return string([]byte{rankLetters[c.Rank()-1], suitLetters[(c-1)/13]})
}

// Name returns the card in words, such as "ten of hearts".
func (c Card) Name() string {
	switch {
	case c == NoCard:
		return "empty"
	case c.IsJoker():
		return "joker"
	}
	return rankNames[c.Rank()-1] + " of " + suitNames[(c-1)/13]
}

// Fact returns the card's name, for a site to word.
func (c Card) Fact() fact.Fact {
	switch {
	case c == NoCard:
		return fact.New("card.none")
	case c.IsJoker():
		return fact.New("card.joker")
	}
	return fact.New("card.name", "rank", rankFacts[c.Rank()-1], "suit", suitFacts[(c-1)/13])
}

// Every move of every solution names a card or a line, so their facts are made once.
var rankFacts = factsOf("card.rank.", rankLetters)
var suitFacts = factsOf("card.suit.", suitLetters)
var lineFacts = factsOf("grid.line.", "123abcud")

func factsOf(prefix, letters string) (facts []any) {
	for i := range len(letters) {
		facts = append(facts, fact.New(prefix+letters[i:i+1]))
	}
	return facts
}

// FormatCards returns the cards' codes, separated by spaces.
func FormatCards(cards []Card) string { return join(cards) }

func join[T interface{ String() string }](items []T) string {
	text := make([]byte, 0, 3*len(items))
	for i, item := range items {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(text, item.String()...)
	}
	return string(text)
}

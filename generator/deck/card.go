package deck

import (
	"slices"
	"strings"
	"unicode/utf8"

	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/patience"
)

const (
	ranks      = 13
	suits      = 4
	jack       = 11
	firstJoker = patience.Card(ranks*suits + 1)
)

// A face is a card as typed, which may leave open which copy is meant.
type face struct {
	rank int // 1 to 13, or 0 for a joker
	copy int // the suit from 1 to 4, or the joker's number; 0 if not given
}

// card returns the card of a face whose copy is known.
func (f face) card() patience.Card {
	if f.rank == 0 {
		return firstJoker + patience.Card(f.copy-1)
	}
	return patience.Card((f.copy-1)*ranks + f.rank)
}

// copies returns how many cards of a whole pack have f's rank.
func (f face) copies() int {
	if f.rank == 0 {
		return 2
	}
	return suits
}

// ParseCard reads one card with its suit, such as "10h", "TH" or "10 ♥", or a
// joker. A joker without a number is the first one.
func ParseCard(text string) (patience.Card, error) {
	cards, err := scan(text)
	switch {
	case err != nil || len(cards) != 1:
		return patience.NoCard, fact.Refuse("bad-card.unknown", "typed", input.Quote(text))
	case cards[0].copy == 0 && cards[0].rank != 0:
		return patience.NoCard, fact.Refuse("bad-card.no-suit", "typed", input.Quote(text))
	}
	return face{cards[0].rank, max(cards[0].copy, 1)}.card(), nil
}

// readFace reads a lower-case word, whose suit may come last, first or not at all.
func readFace(word string) (face, bool) {
	switch word {
	case "jk", "joker", "x", "🃏":
		return face{}, true
	case "x1", "jk1", "joker1":
		return face{copy: 1}, true
	case "x2", "jk2", "joker2":
		return face{copy: 2}, true
	}
	if rank := readRank(word); rank != 0 {
		return face{rank: rank}, true
	}
	_, size := utf8.DecodeLastRuneInString(word)
	if f := (face{readRank(word[:len(word)-size]), readSuit(word[len(word)-size:])}); f.rank != 0 && f.copy != 0 {
		return f, true
	}
	_, size = utf8.DecodeRuneInString(word)
	f := face{readRank(word[size:]), readSuit(word[:size])}
	return f, f.rank != 0 && f.copy != 0
}

// readRank returns 1 to 13, or 0 if word is no rank.
func readRank(word string) int {
	switch {
	case word == "10":
		return 10
	case len(word) == 1:
		return strings.IndexByte("a23456789tjqk", word[0]) + 1
	}
	return max(slices.Index(rankWords[:], word), 0)
}

// rankWords are the names that may be typed for a joker and each rank.
var rankWords = [...]string{"joker", "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"jack", "queen", "king"}

// rankFact names a rank, or at 0 a joker.
func rankFact(rank int) fact.Fact {
	card := face{rank, 1}.card()
	if card.IsJoker() {
		return card.Fact()
	}
	return fact.New("card.rank." + card.String()[:1])
}

// readSuit returns 1 to 4, or 0 if word is no suit.
func readSuit(word string) int {
	switch word {
	case "c", "♣", "♧", "clubs":
		return 1
	case "d", "♦", "♢", "diamonds":
		return 2
	case "h", "♥", "♡", "❤", "hearts":
		return 3
	case "s", "♠", "♤", "spades":
		return 4
	}
	return 0
}

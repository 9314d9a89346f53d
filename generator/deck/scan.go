package deck

import (
	"slices"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// A typedCard is a face and the place where it was written.
type typedCard struct {
	face
	position, line int // both from 1
}

func (c typedCard) place() fact.Fact {
	return fact.New("bad-deck.place", "position", c.position, "line", c.line)
}

// scan reads the cards of a text in order, without checking that they make a pack.
func scan(text string) ([]typedCard, error) {
	var cards []typedCard
	line := 0
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	for row := range strings.SplitSeq(text, "\n") {
		line++
		row, _, _ = strings.Cut(row, "#")
		row = plain(row)
		if strings.HasPrefix(input.Trim(row), "```") || (len(cards) == 0 && isHeading(input.Lower(row))) {
			continue
		}
		fields := slices.Collect(input.Fields(row))
		// A spreadsheet may have its suit column first.
		if len(fields) == 2 && readSuit(input.Lower(fields[0])) != 0 && readRank(input.Lower(fields[1])) != 0 {
			slices.Reverse(fields)
		}
		wantsSuit := false // the word before was a bare rank, as in "10 ♥"
		for _, typed := range fields {
			word := input.Lower(typed)
			if wantsSuit && word == "of" {
				continue
			}
			if suit := readSuit(word); wantsSuit && suit != 0 {
				cards[len(cards)-1].copy, wantsSuit = suit, false
				continue
			}
			f, ok := readFace(word)
			card := typedCard{f, len(cards) + 1, line}
			if !ok {
				return nil, fact.Refuse("bad-deck.not-a-card", "place", card.place(), "typed", input.Quote(typed))
			}
			cards = append(cards, card)
			wantsSuit = f.rank != 0 && f.copy == 0
		}
	}
	return cards, nil
}

// plain blanks the quotes and brackets of CSV cells and pasted lists, and the
// invisible marks that phones and old editors add.
func plain(row string) string {
	runes := []rune(row)
	for i, r := range runes {
		switch r {
		case '"', '\'', '“', '”', '‘', '’', '[', ']', '|', '\ufe0e', '\ufe0f', '\u200e', '\u200f', '\x1a':
			runes[i] = ' '
		}
	}
	return string(runes)
}

// isHeading reports whether a row holds only what a spreadsheet puts above its data.
func isHeading(row string) bool {
	for word := range input.Fields(row) {
		switch word {
		case "sep=", "card", "cards", "deck", "rank", "suit":
		default:
			return false
		}
	}
	return true
}

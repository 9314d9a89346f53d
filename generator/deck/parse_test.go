package deck

import (
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"threebythree/verify/patience"
)

var (
	clean       = patience.FormatCards(Deal(1, false))
	cleanJokers = patience.FormatCards(Deal(1, true))
)

func edit(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func inUTF16(text string, order binary.AppendByteOrder) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = order.AppendUint16(raw, unit)
	}
	return string(raw)
}

func spellings() map[string]string {
	symbols := edit(clean, "T", "10", "C", "♣", "D", "♦", "H", "♥", "S", "♠")
	return map[string]string{
		"clean":             clean,
		"lower case":        strings.ToLower(edit(clean, "T", "10")),
		"symbols":           symbols,
		"emoji":             edit(symbols, "♥", "♥\ufe0f", "♠", "♠\ufe0e"),
		"outlines":          edit(clean, "C", "♧", "D", "♢", "H", "♡", "S", "♤"),
		"spaced suits":      edit(symbols, "♥", " ♥", "♠", "\u00a0♠"),
		"words":             edit(clean, "5S", "five of spades", "QC", "Queen of Clubs"),
		"commas":            edit(clean, " ", ", "),
		"semicolons":        edit(clean, " ", ";"),
		"tabs":              edit(clean, " ", "\t"),
		"blank lines, CRLF": "\r\n" + edit(clean, " ", "\r\n\r\n"),
		"old Mac, comment":  "# my deck\r" + edit(clean, " ", "\r"),
		"BOM":               "\ufeff" + clean,
		"no-break spaces":   edit(clean, " ", "\u00a0"),
		"quoted cells":      `"` + edit(clean, " ", `","`) + `"`,
		"two columns":       "sep=,\nRank,Suit\n" + edit(clean, " ", "\n", "C", ",C", "D", ",D", "H", ",H", "S", ",S"),
		"suit column first": "suit,rank\n" + regexp.MustCompile(`(\w)(\w) ?`).ReplaceAllString(clean, "$2,$1\n"),
		"code fence":        "```text\n" + clean + "\n```\n",
		"UTF-16LE BOM":      inUTF16("\ufeff"+symbols, binary.LittleEndian),
		"UTF-16BE BOM":      inUTF16("\ufeff"+symbols, binary.BigEndian),
		"at the limit":      clean + strings.Repeat(" ", MaxBytes-len(clean)),
	}
}

func TestParseSpellings(t *testing.T) {
	for name, text := range spellings() {
		if got, err := Parse(text, false); err != nil || !slices.Equal(got, Deal(1, false)) || HasJoker(text) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestOtherEncodingsAreRefusedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"# Deck\n" + edit(clean, " ", "\xa0"): "line 2 is not UTF-8 text; save the file as UTF-8",
		inUTF16(clean, binary.LittleEndian):   "line 1 is not UTF-8 text; save the file as UTF-8",
	} {
		if _, err := Parse(text, false); err == nil || err.Error() != want {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestParseChoosesMissingSuitsAndJokers(t *testing.T) {
	for text, jokers := range map[string]bool{
		edit(clean, "C", "", "D", "", "H", "", "S", ""): false,
		edit(clean, "H", "", "S", ""):                   false,
		edit(cleanJokers, "X1", "JK", "X2", "joker"):    true,
		edit(cleanJokers, "X1", "🃏", "X2", "X1"):        true,
	} {
		got, err := Parse(text, jokers)
		sameRanks := slices.EqualFunc(got, Deal(1, jokers), func(a, b patience.Card) bool {
			return a.Rank() == b.Rank()
		})
		if err != nil || !sameRanks || !slices.Equal(slices.Sorted(slices.Values(got)), patience.Pack(jokers)) ||
			HasJoker(text) != jokers {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

func TestParseAllowsAnyOneCourtCardOut(t *testing.T) {
	for _, card := range patience.Pack(false) {
		text := edit(clean, card.String(), "KS")
		got, err := Parse(text, false)
		if card.Rank() < jack {
			wantError(t, text, err, "lacks "+card.String())
		} else if err != nil || patience.FormatCards(got) != text {
			t.Errorf("without %s: got %v, %v", card, got, err)
		}
	}
}

func TestParseRefusals(t *testing.T) {
	ranksOnly := edit(clean, "C", "", "D", "", "H", "", "S", "")
	for _, c := range []struct {
		text   string
		jokers bool
		want   string
	}{
		{"\ufeff\r\n", false, "empty"},
		{edit(clean, " 9D", "\r\n5S"), false,
			"5S, the five of spades, appears twice: as card 1 (line 1) and as card 3 (line 2)"},
		{edit(clean, " 9D", "\n\n11D"), false, `card 3 (line 3): "11D" is not a card`},
		{edit(clean, " 9D", ""), false, "has 50 cards and needs 51; it lacks 9D, KS"},
		{ranksOnly[2:], false, "lacks one five, one king"},
		{"2" + ranksOnly[1:], false, "one two too many"},
		{clean + " KS", false, "has 52 cards and needs 51; leave out one jack, queen or king"},
		{clean + " KS JK", false, "53 cards"},
		{clean + " KS JK", true, "has 53 cards and needs 54; it lacks one joker"},
		{edit(clean, "9D", "JK"), false, "card 3 (line 1) is a joker"},
		{cleanJokers, false, "use a variant with jokers"},
		{clean, true, "use a variant without jokers"},
		{cleanJokers + " JK", true, "card 55 (line 1) is one joker too many"},
		{"♥ 10 ♠ 5", false, `card 1 (line 1): "♥"`},
		{clean + strings.Repeat(" ", MaxBytes), false, "limit of 64 KiB"},
	} {
		_, err := Parse(c.text, c.jokers)
		wantError(t, c.text, err, c.want)
	}
}

func TestParseCard(t *testing.T) {
	cases := map[string]string{"10h": "TH", " 10 ♥\ufe0f": "TH", "♠A": "AS", "joker": "X1", "JK": "X1"}
	for _, card := range patience.Pack(true) {
		cases[card.String()] = card.String()
	}
	for text, want := range cases {
		if got, err := ParseCard(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{"": "not a card", "K": "no suit", "1H": "not a card",
		"AS KS": "not a card"} {
		_, err := ParseCard(text)
		wantError(t, text, err, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings() {
		f.Add(text[:min(len(text), 1000)], false)
	}
	f.Add(cleanJokers, true)
	f.Fuzz(func(t *testing.T, text string, jokers bool) {
		cards, err := Parse(text, jokers)
		if err != nil {
			return
		}
		if distinct := slices.Compact(slices.Sorted(slices.Values(cards))); len(distinct) != len(cards) ||
			len(cards) != packSize(jokers) {
			t.Fatalf("accepted %v", cards)
		}
		if again, err := Parse(patience.FormatCards(cards), jokers); err != nil || !slices.Equal(again, cards) {
			t.Fatalf("%v read back as %v, %v", cards, again, err)
		}
	})
}

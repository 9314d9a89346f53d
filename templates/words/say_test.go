package words

import (
	"testing"
	"time"

	"golang.org/x/text/language"

	"threebythree/verify/fact"
)

func TestSay(t *testing.T) {
	c := english.With(map[string]Message{
		"cards": {"one": "{count} card", "few": "{count} karty", "other": "{count} cards"},
		"takes": {"other": "{Who} takes {what} {"},
	})
	polish := c.With(nil)
	polish.language = language.Polish
	christmas := time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)
	for _, each := range [][2]string{
		{c.Say("cards", "count", 1), "1 card"},
		{c.Say("cards", "count", 12345), "12,345 cards"},
		{polish.Say("cards", "count", 22), "22 karty"},
		{polish.Number(0.5, 2), "0,50"},
		{c.Say("takes", "who", "él", "what", fact.Or("a1", "{who}", fact.New("cards", "count", 2))),
			"Él takes a1, {who} or 2 cards {"},
		{c.Date("date.long", christmas), "Friday 25 December 2026"},
		{c.Date("date.short", christmas), "Fri 25 Dec"},
	} {
		if each[0] != each[1] {
			t.Errorf("got %q, want %q", each[0], each[1])
		}
	}
}

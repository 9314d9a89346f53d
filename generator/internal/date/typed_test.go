package date

import (
	"strings"
	"testing"
)

func TestParseReadsDatesAsTyped(t *testing.T) {
	for _, text := range []string{
		"2026-12-21", " 2026/12/21 ", "2026.12.21", "20261221", "21/12/2026", "12/21/2026", "21.12.2026",
		"Dec 21, 2026", "dec. 21 2026", "December 21st, 2026", "21 December 2026", "21-Dec-2026",
		"Monday 21 December 2026",
		"2026-12-21 09:30", "2026-12-21 9:30 PM", "2026-12-21 23:30:00 -0800", "2026-12-21 00:30:00 +01:00",
		"2026-12-21 09:30:00 +0100 CET",
		"2026-12-21T23:30:00.123Z", "2026-12-21T23:30", "2026-12-21t23:30:00-5", "Mon, 21 Dec 2026 09:30:00 GMT",
		"Mon Dec 21 09:30:00 EST 2026",
	} {
		if got, err := Parse(text); err != nil || got.String() != "2026-12-21" {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}

func TestParseRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"01/02/2027":       "could be 2027-02-01 or 2027-01-02",
		"21/12/26":         "is not a date",
		"2026-02-30":       "is not a date",
		"2026-21-12":       "is not a date",
		"Dec 2026":         "is not a date",
		"2026-12-21 later": "is not a date",
		"":                 "is not a date",
		"1 Jan 1900":       "outside the years",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
	if _, err := ParseISO("2026/12/21"); err == nil {
		t.Error("a stored date was read in a typed form")
	}
}

package date

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

var (
	timeOfDay = regexp.MustCompile(`(?:[Tt]|\s(?:at\s)?\s*)[0-2]?\d:[0-5]\d(?::[0-6]\d(?:\.\d+)?)?` +
		`(?:\s?[AaPp][Mm])?(?:\s?(?:[Zz]|GMT|UTC)\b)?(?:\s?[+-]\d\d?(?::?\d\d)?)?(?:\s[A-Z]{2,5}\b)?`)
	weekday    = regexp.MustCompile(`(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*`)
	ordinal    = regexp.MustCompile(`(?i)(\d)(st|nd|rd|th)\b`)
	shortSept  = regexp.MustCompile(`(?i)\b(sep)t\b`)
	separators = strings.NewReplacer("-", " ", "/", " ", ".", " ", ",", " ")
)

// layouts are the orders that a date's parts come in, once spaces alone divide them.
var layouts = []string{"2006 1 2", "20060102", "2 1 2006", "1 2 2006",
	"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2006 Jan 2", "2006 January 2"}

// Parse reads a date as people type it, such as 2026-12-01, 2026/12/1 or Dec 1, 2026.
// It ignores a weekday and a time of day, and refuses what could be either of two days.
func Parse(text string) (Date, error) {
	parts := timeOfDay.ReplaceAllString(strings.TrimSpace(text), " ")
	parts = weekday.ReplaceAllString(parts, "")
	parts = ordinal.ReplaceAllString(parts, "$1")
	parts = shortSept.ReplaceAllString(parts, "$1")
	parts = strings.Join(strings.Fields(separators.Replace(parts)), " ")
	found := ""
	for _, layout := range layouts {
		t, err := time.Parse(layout, parts)
		if err != nil {
			continue
		}
		day := t.Format(time.DateOnly)
		if found != "" && found != day {
			return 0, fmt.Errorf("%.40q could be %s or %s; write the one that you mean in that form", text, found, day)
		}
		found = day
	}
	if found == "" {
		return 0, notADate(text)
	}
	return ParseISO(found)
}

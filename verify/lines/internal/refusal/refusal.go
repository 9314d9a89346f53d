// Package refusal makes the line games' errors that a site's reader may meet.
package refusal

import (
	"strconv"
	"strings"

	"threebythree/verify/fact"
)

// New is [fact.Refuse] for English with {placeholders}, so that each argument is
// given once. A value is a string, an int, a [Named] or another refusal.
func New(key, english string, pairs ...any) error {
	texts := make([]string, len(pairs)/2)
	for i := range texts {
		switch value := pairs[2*i+1].(type) {
		case string:
			texts[i] = value
		case int:
			texts[i] = strconv.Itoa(value)
		case Named:
			texts[i], pairs[2*i+1] = value.English, value.Fact
		case error:
			texts[i], pairs[2*i+1] = value.Error(), fact.Of(value)
		}
	}
	filled := ""
	for english != "" {
		before, after, _ := strings.Cut(english, "{")
		name, rest, _ := strings.Cut(after, "}")
		filled, english = filled+before, rest
		for i, text := range texts {
			if pairs[2*i] == name {
				filled += text
			}
		}
	}
	return fact.Refuse(filled, key, pairs...)
}

// A Named is a thing that each language has its own word for.
type Named struct {
	English string
	Fact    fact.Fact
}

package article

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"threebythree/generator/internal/source"
)

// remarks are the notes on an article's body. They wait until it is published, so
// that a draft makes no noise, and those of one kind are told as one.
type remarks []remark

type remark struct {
	place  source.Place
	typed  string // what the advice is about, or ""
	advice string
}

func (r *remarks) add(place source.Place, typed, advice string) {
	*r = append(*r, remark{place, typed, advice})
}

func (r remarks) tell(notes *source.Notes) {
	slices.SortStableFunc(r, func(a, b remark) int { return a.place.Line - b.place.Line })
	var firsts remarks
	lines := map[string][]string{}
	for _, each := range r {
		if lines[each.advice] == nil {
			firsts = append(firsts, each)
		}
		lines[each.advice] = append(lines[each.advice], strconv.Itoa(each.place.Line))
	}
	for _, first := range firsts {
		note := first.advice
		if typed, _, _ := strings.Cut(first.typed, "\n"); typed != "" {
			note = fmt.Sprintf("%s %s", shorten(typed), note)
		}
		notes.At(first.place, "%s%s", note, alsoOn(slices.Compact(lines[first.advice])[1:]))
	}
}

// shorten quotes the start of a text, in a way that shows what cannot be seen.
func shorten(typed string) string {
	const longest = 50
	if runes := []rune(typed); len(runes) > longest {
		typed = string(runes[:longest]) + "…"
	}
	if strings.Contains(typed, `"`) {
		return fmt.Sprintf("%#q", typed)
	}
	return strconv.Quote(typed)
}

func alsoOn(lines []string) string {
	const most = 10
	switch {
	case len(lines) == 0:
		return ""
	case len(lines) == 1:
		return " (also line " + lines[0] + ")"
	case len(lines) > most:
		return fmt.Sprintf(" (also lines %s and %d more)", strings.Join(lines[:most], ", "), len(lines)-most)
	}
	return " (also lines " + strings.Join(lines, ", ") + ")"
}

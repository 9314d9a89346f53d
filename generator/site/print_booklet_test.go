package site

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestABookletHasItsRulesOnceAndRisingGrades(t *testing.T) {
	f := newSite(t, "")
	for kind, rules := range map[string][]string{
		"endgame": {"in reading order. Put each", "three cards in a row, a column or a diagonal", "A clear may wait"},
		"move":    {"the order of the rest is unknown", "A clear may wait"},
		"lines":   {"however your opponent defends", "cell b2 of layer 3"},
	} {
		const count = 100
		names, err := PrintBooklet(BookletOptions{Dir: f.Dir, Out: f.path("paper"), Kind: kind, Count: count})
		if err != nil || len(names) != 2 {
			t.Fatalf("%s: got %q, %v; want two booklets", kind, names, err)
		}
		booklet := f.read("paper/" + names[0])
		cover, rest, _ := strings.Cut(booklet, "</section>")
		puzzles, answers, _ := strings.Cut(rest, `class="answers"`)
		holds(t, cover, "100 puzzles from easy to hard")
		lacks(t, booklet, "paper.rule")
		for _, rule := range rules {
			if n := strings.Count(booklet, rule); n != 1 {
				t.Errorf("%s: %q is there %d times", kind, rule, n)
			}
		}
		headings := regexp.MustCompile(`<h2>No\. [^<]*`).FindAllString(puzzles, -1)
		if len(headings) != count {
			t.Fatalf("%s: %d puzzles", kind, len(headings))
		}
		for i, heading := range headings {
			holds(t, heading, fmt.Sprintf("No. %d · Difficulty %d of 5", i+1, 1+i*5/count))
			holds(t, answers, fmt.Sprintf("<h2>No. %d</h2>", i+1))
		}
		if n := strings.Count(puzzles, "Values still in the deck"); kind == "move" && n != count {
			t.Errorf("%d of the moves to find say what is in the deck", n)
		}
	}
}

package main

import (
	"strings"
	"testing"
)

func TestAdviceOnARealTable(t *testing.T) {
	for _, c := range []struct {
		call string
		args map[string]string
		want string
	}{
		// A table that is half set up is still drawn.
		{"table", map[string]string{"variant": "hard", "grid": "k 2 .......", "gone": "5"},
			`"problem":{"args":{"count":48},"key":"bad-table.no-card"}`},
		{"table", map[string]string{"variant": "hard", "grid": "k 2 ......."}, `"grid":"KC 2C . . . . . . ."`},
		{"advise", map[string]string{"variant": "hard", "grid": "k 2 .......", "card": "8", "exact": "1"},
			`"pastReach":{"args":{"count":48,`},
		{"advise", map[string]string{"variant": "packed", "grid": "2 3 5 4 4 4 ...", "card": "9", "gone": "K Q J",
			"cleared": "1"}, `"cleared":"1","gone":"KC QC JC 2C 3C 5C"`},
		{"advise", map[string]string{"variant": "hard", "grid": "2 3 . 5 .....", "card": "none"}, "prompt.deck-out"},
	} {
		if got := answerTo(c.call, c.args); !strings.Contains(got, c.want) {
			t.Errorf("%s %v: got %.300s, want %s", c.call, c.args, got, c.want)
		}
	}
}

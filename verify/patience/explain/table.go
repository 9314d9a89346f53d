package explain

import (
	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// Controls is what a screen needs in order to draw a variant's table. It names each control by its move.
type Controls struct {
	Squares []string   `json:"squares"` // in the order of a Grid
	Board   [][]string `json:"board"`   // the squares and clears as they lie, top row first, with "" for a gap
	Slides  []string   `json:"slides"`  // left to right
	Goal    string     `json:"goal"`    // the key of the message that states the goal, given the divisor
	Divisor int        `json:"divisor"`
}

// ControlsOf returns a variant's controls.
func ControlsOf(v patience.Variant) Controls {
	v.MustBeValid()
	controls := Controls{Slides: []string{}, Goal: "goal.plain", Divisor: v.Divisor, Board: [][]string{
		{"", "a3", "b3", "c3", "x3"},
		{"", "a2", "b2", "c2", "x2"},
		{"", "a1", "b1", "c1", "x1"},
		{"xu", "xa", "xb", "xc", "xd"},
	}}
	for square := range patience.Square(len(patience.Grid{})) {
		controls.Squares = append(controls.Squares, square.String())
	}
	if !v.Diag {
		controls.Board[3][0], controls.Board[3][4], controls.Goal = "", "", "goal.no-diagonals"
	}
	if v.Full && v.Diag {
		controls.Goal = "goal.full"
	} else if v.Full {
		controls.Goal = "goal.full-no-diagonals"
	}
	if v.Migrate {
		controls.Slides = []string{"left", "up", "down", "right"}
	}
	return controls
}

// RulesFact lists a variant's rules in words, such as "multiples of 5, diagonals, sliding".
func RulesFact(v patience.Variant) fact.Fact {
	v.MustBeValid()
	rules := []any{fact.New("variant.divisor", "divisor", v.Divisor)}
	keys := []string{"variant.diag", "variant.no-diag", "variant.migrate", "variant.jokers", "variant.full"}
	for i, on := range []bool{v.Diag, !v.Diag, v.Migrate, v.Jokers, v.Full} {
		if on {
			rules = append(rules, fact.New(keys[i]))
		}
	}
	return fact.List(rules...).(fact.Fact)
}

// LineState returns "ready" for a line that can be cleared, "waiting" for one that only needs
// the grid to fill, "stuck" for three cards with the wrong sum, and otherwise "open".
func LineState(g patience.Game, line patience.Line) string {
	switch _, cards := g.Grid().Sum(line); {
	case cards < 3:
		return "open"
	case !Complete(g, line):
		return "stuck"
	case g.MayClear():
		return "ready"
	}
	return "waiting"
}

// Prompt returns what is most worth telling the player about the table, if anything is.
func Prompt(g patience.Game) (prompt fact.Fact, ok bool) {
	var complete, slides []any
	for _, line := range g.Variant().Lines() {
		if Complete(g, line) {
			complete = append(complete, line.Fact())
		}
	}
	for _, move := range g.Moves() {
		if move >= patience.Up {
			slides = append(slides, fact.New("grid.way."+move.String()))
		}
	}
	switch result, empty := g.Result(), len(g.Grid())-g.Grid().Count(); {
	case result == patience.Won:
		return fact.New("prompt.won"), true
	case result == patience.Lost && g.Left() > 0:
		return fact.New("prompt.grid-full"), true
	case result == patience.Lost:
		return fact.New("prompt.deck-out"), true
	case complete != nil && g.MayClear() && g.Variant().Full && empty > 0 && g.Left() > 1:
		return fact.New("prompt.last-call", "lines", fact.Or(complete...)), true
	case complete != nil && g.MayClear():
		return fact.New("prompt.ready", "lines", fact.Or(complete...)), true
	case complete != nil && g.Left() < empty:
		return fact.New("prompt.waiting-for-deck", "lines", fact.Or(complete...)), true
	case complete != nil:
		return fact.New("prompt.waiting", "lines", fact.Or(complete...)), true
	case slides != nil:
		return fact.New("prompt.slide", "ways", fact.Or(slides...)), true
	}
	return fact.Fact{}, false
}

// Package explain says what moves do and how a table stands, for solution pages,
// hints and screen readers. A reason uses only what the player could see.
package explain

import (
	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// ActionFact says what the legal move m does.
func ActionFact(g patience.Game, m patience.Move) fact.Fact {
	if square, ok := m.Square(); ok {
		return fact.New("action.place", "card", g.Card().Fact(), "square", square.String())
	}
	if line, ok := m.Line(); ok {
		return fact.New("action.clear", "line", line.Fact())
	}
	return fact.New("action.slide", "way", fact.New("grid.way."+m.String()))
}

// ReasonFact says what the legal move m achieves, such as how many outs it keeps.
// An out is an unseen card that would complete a line next.
func ReasonFact(g patience.Game, m patience.Move) fact.Fact {
	after, err := g.Play(m)
	if err != nil {
		return fact.Of(err)
	}
	if square, ok := m.Square(); ok {
		return placing(g, after, square)
	}
	if line, ok := m.Line(); ok {
		return clearing(g, after, line)
	}
	return sliding(g, after, m)
}

// edgeLeft gives, from Up to Right, the outer line that a slide moves away from.
var edgeLeft = [...]patience.Line{0, 2, 5, 3}

func sliding(before, after patience.Game, slide patience.Move) fact.Fact {
	switch _, onEdge := before.Grid().Sum(edgeLeft[slide-patience.Up]); {
	case before.Grid().Count() == 0:
		return fact.New("reason.moves-nothing")
	case after.Result() == patience.Lost:
		return fact.New("reason.loses")
	case finishes(after, after.Card().Value()) && !finishes(before, before.Card().Value()):
		return fact.New("reason.slide-to-complete", "card", before.Card().Fact())
	case onEdge == 0:
		return fact.New("reason.shifts")
	}
	return fact.New("reason.opens." + slide.String())
}

func placing(before, after patience.Game, square patience.Square) fact.Fact {
	var completed fact.Fact
	var waiting []any // all are named, since the next move may clear any of them
	for _, line := range after.Variant().Lines() {
		switch {
		case !Complete(after, line):
		case Complete(before, line):
			waiting = append(waiting, line.Fact())
		case completed.Key == "":
			sum, _ := after.Grid().Sum(line)
			completed = fact.New("reason.completes", "line", line.Fact(), "sum", sum)
		default:
			completed = fact.New("reason.completes-also", "first", completed, "line", line.Fact())
		}
	}
	if completed.Key != "" {
		return completed
	}
	outs, unseen := Outs(after)
	switch {
	case after.Result() == patience.Lost:
		return fact.New("reason.loses")
	case after.Grid().Count() == 9 && after.Variant().Full:
		return fact.New("reason.fills", "line", fact.Or(waiting...))
	case after.Left() == 0:
		return fact.New("reason.ends-deck", "line", fact.Or(waiting...))
	case unseen == 1 && outs == 1:
		return fact.New("reason.last-card")
	case outs > 0 && waiting != nil:
		return fact.New("reason.outs-and-line", "outs", outs, "count", unseen, "line", fact.And(waiting...))
	case outs > 0:
		return fact.New("reason.outs", "outs", outs, "count", unseen)
	case waiting != nil:
		return fact.New("reason.keeps-line", "line", fact.And(waiting...))
	}
	for _, line := range after.Variant().Lines() {
		_, was := before.Grid().Sum(line)
		if _, cards := after.Grid().Sum(line); cards == 3 && was == 2 {
			if slideGivesOuts(after) {
				return fact.New("reason.blocks-until-slide", "line", line.Fact())
			}
			return fact.New("reason.blocks", "line", line.Fact())
		}
	}
	return fact.New("reason.leaves-open", "count", openLines(after, square), "square", square.String())
}

func clearing(before, after patience.Game, line patience.Line) fact.Fact {
	switch {
	case after.Result() == patience.Won:
		return fact.New("reason.wins")
	case after.Result() == patience.Lost:
		return fact.New("reason.strands", "count", after.Grid().Count())
	case after.Left() == 0:
		return fact.New("reason.leaves-cards", "count", after.Grid().Count())
	case finishes(after, after.Card().Value()):
		return fact.New("reason.clear-to-complete", "card", after.Card().Fact())
	case before.Grid().Count() == 9:
		return fact.New("reason.makes-room")
	}
	sum, _ := before.Grid().Sum(line)
	return fact.New("reason.takes", "sum", sum, "count", 9-after.Grid().Count())
}

// Outs counts the cards not yet placed that would complete a line as the grid
// stands, and all the cards not yet placed. Their order plays no part.
func Outs(g patience.Game) (outs, cards int) {
	view := g.View()
	if view.Card != patience.NoCard {
		view.Unseen[view.Card.Value()-1]++
	}
	wanted := wantedValues(g)
	for i, n := range view.Unseen {
		if wanted[i+1] {
			outs += int(n)
		}
	}
	return outs, g.Left()
}

// slideGivesOuts reports whether sliding brings a pair on to a diagonal that a card can complete.
// The grid must hold a whole line, which leaves it one axis to slide along.
func slideGivesOuts(g patience.Game) bool {
	for slide := patience.Up; slide <= patience.Right; slide++ {
		for slid, err := g.Play(slide); err == nil; slid, err = slid.Play(slide) {
			if outs, _ := Outs(slid); outs > 0 {
				return true
			}
		}
	}
	return false
}

// Needs returns the card values that would complete a line that holds two cards.
func Needs(g patience.Game, line patience.Line) (values []int) {
	for value := leastNeeded(g, line); 0 < value && value <= 10; value += g.Variant().Divisor {
		values = append(values, value)
	}
	return values
}

// leastNeeded returns the lowest of those values, or 0.
func leastNeeded(g patience.Game, line patience.Line) int {
	if sum, cards := g.Grid().Sum(line); cards == 2 {
		return g.Variant().Divisor - sum%g.Variant().Divisor
	}
	return 0
}

func wantedValues(g patience.Game) (wanted [11]bool) {
	for _, line := range g.Variant().Lines() {
		for value := leastNeeded(g, line); 0 < value && value <= 10; value += g.Variant().Divisor {
			wanted[value] = true
		}
	}
	return wanted
}

func finishes(g patience.Game, value int) bool { return wantedValues(g)[value] }

// Complete reports whether a line holds three cards whose sum the divisor divides.
func Complete(g patience.Game, line patience.Line) bool {
	sum, cards := g.Grid().Sum(line)
	return cards == 3 && sum%g.Variant().Divisor == 0
}

// openLines counts the lines through a square that still have room.
func openLines(g patience.Game, square patience.Square) int {
	open := 0
	for _, line := range g.Variant().Lines() {
		squares := line.Squares()
		if _, cards := g.Grid().Sum(line); cards < 3 &&
			(squares[0] == square || squares[1] == square || squares[2] == square) {
			open++
		}
	}
	return open
}

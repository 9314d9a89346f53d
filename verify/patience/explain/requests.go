package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// A line of two cards is a request: it asks for the values that would complete it.

// answers counts the cards not yet placed that would complete a line.
func answers(g patience.Game, line patience.Line) (cards int) {
	counts := toCome(g)
	for _, value := range Needs(g, line) {
		cards += counts[value]
	}
	return cards
}

// toCome counts the cards not yet placed, by value. Their order plays no part.
func toCome(g patience.Game) (counts [11]int) {
	view := g.View()
	for i, n := range view.Unseen {
		counts[i+1] = int(n)
	}
	if view.Card != patience.NoCard {
		counts[view.Card.Value()]++
	}
	return counts
}

// likeliestRequest returns the line, among some, that the most cards would complete.
func likeliestRequest(g patience.Game, among func(patience.Line) bool) (best patience.Line, most int) {
	for _, line := range g.Variant().Lines() {
		if cards := answers(g, line); cards > most && among(line) {
			best, most = line, cards
		}
	}
	return best, most
}

// neededValues words a request, as in "2 or 7".
func neededValues(g patience.Game, line patience.Line) any { return anyOf(Needs(g, line)) }

func anyOf(values []int) any {
	var list []any
	for _, value := range values {
		list = append(list, value)
	}
	return fact.Or(list...)
}

func passes(line patience.Line, square patience.Square) bool {
	squares := line.Squares()
	return slices.Contains(squares[:], square)
}

func emptySquares(g patience.Game) (empty []patience.Square) {
	for square, card := range g.Grid() {
		if card == patience.NoCard {
			empty = append(empty, patience.Square(square))
		}
	}
	return empty
}

func linesWhere(g patience.Game, holds func(patience.Line) bool) (lines []patience.Line) {
	for _, line := range g.Variant().Lines() {
		if holds(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func completeLines(g patience.Game) []patience.Line {
	return linesWhere(g, func(l patience.Line) bool { return Complete(g, l) })
}

func readyLines(g patience.Game) []patience.Line {
	return linesWhere(g, func(l patience.Line) bool { return g.MayClear() && Complete(g, l) })
}

// completedBy returns the lines that the face-up card would complete on an empty square.
func completedBy(g patience.Game, square patience.Square) []patience.Line {
	return linesWhere(g, func(l patience.Line) bool {
		return passes(l, square) && slices.Contains(Needs(g, l), g.Card().Value())
	})
}

// blockedBy returns the lines that the face-up card would fill with a wrong sum on an empty square.
func blockedBy(g patience.Game, square patience.Square) []patience.Line {
	return linesWhere(g, func(l patience.Line) bool {
		needs := Needs(g, l)
		return passes(l, square) && needs != nil && !slices.Contains(needs, g.Card().Value())
	})
}

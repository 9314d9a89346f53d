package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// These causes, with noSplit, clearedEarly and deadRequest, are the habits of the guide "What perfect play does".

// clearedOtherLine is for a choice between lines that cross, made without a look at the face-up card.
func clearedOtherLine(p pair) (fact.Fact, bool) {
	line, youClear := p.you.Moves[0].Line()
	other, coachClears := p.coach.Moves[0].Line()
	if !youClear || !coachClears {
		return fact.Fact{}, false
	}
	yours, theirs, fewer := p.outs()
	return fact.New("difference.other-line", "line", line.Fact(), "other", other.Fact(), "count", yours,
			"theirs", theirs),
		fewer && sharesACard(line, other)
}

func sharesACard(line, other patience.Line) bool {
	squares := other.Squares()
	return slices.ContainsFunc(squares[:], func(s patience.Square) bool { return passes(line, s) })
}

func homelessCards(p pair) (fact.Fact, bool) {
	yours, theirs := Homeless(p.you.After), Homeless(p.coach.After)
	return fact.New("difference.homeless", "count", yours, "theirs", theirs), yours > theirs && p.settled() &&
		p.you.After.Left() > 0
}

// Homeless counts the cards that can leave only after some other line has gone.
func Homeless(g patience.Game) (cards int) {
	homes := linesWhere(g, func(l patience.Line) bool { return canFinish(g, l) })
	for square, card := range g.Grid() {
		if card != patience.NoCard &&
			!slices.ContainsFunc(homes, func(l patience.Line) bool { return passes(l, patience.Square(square)) }) {
			cards++
		}
	}
	return cards
}

// canFinish reports whether a line that holds a card is complete, or some of the cards to come would make it so.
func canFinish(g patience.Game, line patience.Line) bool {
	sum, cards := g.Grid().Sum(line)
	if cards != 1 {
		return Complete(g, line) || answers(g, line) > 0
	}
	deck := g.Deck()
	for i, second := range deck {
		for _, third := range deck[:i] {
			if (sum+second.Value()+third.Value())%g.Variant().Divisor == 0 {
				return true
			}
		}
	}
	return false
}

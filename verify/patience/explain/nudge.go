package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// endingCards is how many cards may be left to place for a person to plan them all.
const endingCards = 5

// NudgeFact leads a player toward the legal move m without naming it. It uses only what the player can see.
func NudgeFact(g patience.Game, m patience.Move) fact.Fact {
	square, places := m.Square()
	_, clears := m.Line()
	switch ready := readyLines(g); {
	case len(g.Moves()) == 1:
		return fact.New("nudge.only-move")
	case clears && len(ready) > 1:
		return fact.New("nudge.which-clear")
	case clears:
		return fact.New("nudge.clear")
	case !places:
		return fact.New("nudge.slide")
	case ready != nil:
		return fact.New("nudge.hold", "card", g.Card().Fact())
	case g.Grid().Count() == 0 && !g.Variant().Diag:
		return fact.New("nudge.any-square")
	}
	var completing []patience.Square
	for _, empty := range emptySquares(g) {
		if completedBy(g, empty) != nil {
			completing = append(completing, empty)
		}
	}
	switch {
	case completing == nil:
		return quietNudge(g, square)
	case !slices.Contains(completing, square):
		return fact.New("nudge.decline", "card", g.Card().Fact())
	case len(completing) > 1:
		return fact.New("nudge.which-complete", "card", g.Card().Fact(), "count", len(completing))
	}
	return fact.New("nudge.complete", "card", g.Card().Fact())
}

// quietNudge is for a card that can complete no line.
func quietNudge(g patience.Game, square patience.Square) fact.Fact {
	after, _ := g.Play(patience.Place(square))
	empty := emptySquares(g)
	outs, _ := Outs(after)
	blocksNothing := func(s patience.Square) bool { return blockedBy(g, s) == nil }
	leavesFewer := func(s patience.Square) bool {
		other, _ := g.Play(patience.Place(s))
		fewer, _ := Outs(other)
		return fewer < outs
	}
	switch {
	case g.Left() > 1 && g.Left() <= endingCards:
		return fact.New("nudge.ending", "count", g.Left())
	case g.Grid().Count() == 0:
		return fact.New("nudge.first-card")
	case !slices.ContainsFunc(empty, blocksNothing):
		return fact.New("nudge.must-block")
	}
	// With two empty squares, ruling one out would give the move away.
	if line, cards := likeliestRequest(after, func(l patience.Line) bool { return !passes(l, square) }); cards > 0 &&
		len(empty) > 2 {
		if _, now := likeliestRequest(after, func(patience.Line) bool { return true }); now == cards && outs < 2*cards {
			return fact.New("nudge.keep-open", "line", line.Fact(), "values", neededValues(after, line))
		}
	}
	if slices.ContainsFunc(empty, leavesFewer) {
		return fact.New("nudge.outs", "count", outs)
	}
	for _, line := range g.Variant().Lines() {
		if _, cards := g.Grid().Sum(line); cards < 2 && passes(line, square) {
			return fact.New("nudge.look", "line", line.Fact())
		}
	}
	return fact.New("nudge.compare", "card", g.Card().Fact())
}

// FaceUpNudgeFact is [NudgeFact] for a player who sees the whole deck, given moves that win.
// It names the cards that the face-up card is cleared with, unless that would show its square.
func FaceUpNudgeFact(g patience.Game, win []patience.Move) fact.Fact {
	square, places := win[0].Square()
	if !places || len(g.Moves()) == 1 || completedBy(g, square) != nil {
		return NudgeFact(g, win[0])
	}
	games, _ := g.History(win)
	for i := 1; i < len(games); i++ {
		line, clears := win[i-1].Line()
		if !clears {
			continue
		}
		var partners []fact.Fact
		for _, s := range line.Squares() {
			if card := games[i-1].Grid()[s]; card != g.Card() {
				partners = append(partners, card.Fact())
			}
		}
		if len(partners) == 2 {
			return fact.New("nudge.partners", "card", g.Card().Fact(), "first", partners[0], "second", partners[1])
		}
	}
	return NudgeFact(g, win[0])
}

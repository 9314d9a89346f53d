package patience

import (
	"threebythree/verify/fact"
)

// An objection is the rule that a move would break.
type objection uint8

const (
	allowed objection = iota
	notAMove
	gameOver
	deckOut
	squareTaken
	noDiagonals
	lineIncomplete
	wrongSum
	gridNotFull
	noSlides
	edgeTaken
)

// objection is the one place that decides what is legal.
func (g *Game) objection(m Move) objection {
	if s, ok := m.Square(); ok {
		switch {
		case len(g.deck) == 0:
			return deckOut
		case g.grid[s] != NoCard:
			return squareTaken
		}
		return allowed
	}
	if l, ok := m.Line(); ok {
		sum, cards := g.grid.sum(l)
		switch {
		case l >= firstDiagonal && !g.variant.Diag:
			return noDiagonals
		case cards < 3:
			return lineIncomplete
		case sum%g.variant.Divisor != 0:
			return wrongSum
		case !g.mayClear():
			return gridNotFull
		}
		return allowed
	}
	switch {
	case m > Right:
		return notAMove
	case !g.variant.Migrate:
		return noSlides
	case g.Result() != Open:
		return gameOver
	}
	if _, cards := g.grid.Sum(slides[m-Up].edge); cards > 0 {
		return edgeTaken
	}
	return allowed
}

// explain says what an objection means.
func (g *Game) explain(m Move, why objection) fact.Fact {
	square, _ := m.Square()
	line, _ := m.Line()
	switch why {
	case gameOver:
		return fact.New("illegal.over")
	case deckOut:
		return fact.New("illegal.deck-out")
	case squareTaken:
		card := g.grid[square]
		return fact.New("illegal.taken", "square", square.String(), "card", card.Fact())
	case noDiagonals:
		return fact.New("illegal.diagonal")
	case lineIncomplete:
		return fact.New("illegal.incomplete", "line", line.Fact())
	case wrongSum:
		sum, _ := g.grid.Sum(line)
		return fact.New("illegal.sum", "line", line.Fact(), "sum", sum, "divisor", g.variant.Divisor)
	case gridNotFull:
		return fact.New("illegal.not-full")
	case noSlides:
		return fact.New("illegal.slide")
	case edgeTaken:
		edge := slides[m-Up].edge
		return fact.New("illegal.edge", "way", fact.New("grid.way."+m.String()), "line", edge.Fact())
	}
	return fact.New("illegal.unknown")
}

// refuse returns the error for a move that was tried by itself.
func (g *Game) refuse(m Move, why objection) error {
	cause := g.explain(m, why)
	if why == squareTaken { // a square's name keeps its small letter
		return fact.Refuse("bad-moves.square", "cause", cause)
	}
	return fact.Refuse("bad-moves.illegal", "cause", cause)
}

package patience

import (
	"strconv"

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

// explain says what an objection means, in English and as a fact.
func (g *Game) explain(m Move, why objection) (string, fact.Fact) {
	square, _ := m.Square()
	line, _ := m.Line()
	switch why {
	case gameOver:
		return "the game is over", fact.New("illegal.over")
	case deckOut:
		return "the deck is out, so there is no card to place", fact.New("illegal.deck-out")
	case squareTaken:
		card := g.grid[square]
		return square.String() + " already holds the " + card.Name(), fact.New("illegal.taken", "square", square.String(), "card", card.Fact())
	case noDiagonals:
		return "diagonals cannot be cleared in this variant", fact.New("illegal.diagonal")
	case lineIncomplete:
		return line.String() + " does not hold three cards", fact.New("illegal.incomplete", "line", line.Fact())
	case wrongSum:
		sum, _ := g.grid.Sum(line)
		return line.String() + " adds up to " + strconv.Itoa(sum) + ", which is not a multiple of " + strconv.Itoa(g.variant.Divisor),
			fact.New("illegal.sum", "line", line.Fact(), "sum", sum, "divisor", g.variant.Divisor)
	case gridNotFull:
		return "in this variant, clears wait until the grid fills or the deck is out", fact.New("illegal.not-full")
	case noSlides:
		return "cards cannot slide in this variant", fact.New("illegal.slide")
	case edgeTaken:
		edge := slides[m-Up].edge
		return "cards can slide " + m.String() + " only while " + edge.String() + " is empty",
			fact.New("illegal.edge", "way", fact.New("grid.way."+m.String()), "line", edge.Fact())
	}
	return "there is no such move", fact.New("illegal.unknown")
}

// refuse returns the error for a move that was tried by itself.
func (g *Game) refuse(m Move, why objection) error {
	english, cause := g.explain(m, why)
	if why == squareTaken { // a square's name keeps its small letter
		return fact.Refuse(english, "bad-moves.square", "cause", cause)
	}
	return fact.Refuse(english, "bad-moves.illegal", "cause", cause)
}

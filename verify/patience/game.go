package patience

import (
	"errors"
	"strconv"

	"threebythree/verify/fact"
)

// A Result says how a game stands.
type Result string

// The three results.
const (
	Open Result = "open"
	Won  Result = "won"
	Lost Result = "lost"
)

// A Grid holds the card on each square, or NoCard.
type Grid [9]Card

// Sum returns the total of the cards on l, and how many there are.
func (g Grid) Sum(l Line) (sum, cards int) { return g.sum(l) }

// sum is Sum without a copy of the grid.
func (g *Grid) sum(l Line) (sum, cards int) {
	for _, s := range &lineSquares[l] {
		if g[s] != NoCard {
			sum += g[s].Value()
			cards++
		}
	}
	return sum, cards
}

// Count returns the number of cards on the grid.
func (g Grid) Count() int {
	count := 0
	for _, card := range g {
		if card != NoCard {
			count++
		}
	}
	return count
}

// A Game is one moment of a game. It is a value: playing a move returns a new
// Game and leaves the old one as it was. The zero Game has no rules, and cannot be played.
type Game struct {
	variant Variant
	grid    Grid
	cards   uint8  // how many are on the grid
	deck    []Card // the cards not yet placed, face-up card first; never written to
	filled  bool   // the latest card placed filled the grid
}

// NewGame starts a game on an empty grid. The deck may be of any length.
// It panics if the variant is invalid.
func NewGame(v Variant, deck []Card) Game {
	v.MustBeValid()
	return Game{variant: v, deck: deck}
}

// GameFrom starts a game from a grid, as if its cards had just been placed.
// It panics if the variant is invalid.
func GameFrom(v Variant, grid Grid, deck []Card) Game {
	v.MustBeValid()
	cards := grid.Count()
	return Game{variant: v, grid: grid, cards: uint8(cards), deck: deck, filled: cards == len(grid)}
}

// Variant returns the rules in force.
func (g Game) Variant() Variant { return g.variant }

// Grid returns the cards on the table.
func (g Game) Grid() Grid { return g.grid }

// Deck returns a copy of the cards not yet placed, face-up card first. A fair
// player is given [Game.View] instead.
func (g Game) Deck() []Card {
	g.variant.MustBeValid()
	return append([]Card(nil), g.deck...)
}

// Left returns the number of cards not yet placed, the face-up card included.
func (g Game) Left() int { return len(g.deck) }

// Card returns the face-up card, or NoCard once the deck is out.
func (g Game) Card() Card {
	if len(g.deck) == 0 {
		return NoCard
	}
	return g.deck[0]
}

// MayClear reports whether the variant allows clears at this moment.
func (g Game) MayClear() bool { return g.mayClear() }

func (g *Game) mayClear() bool { return !g.variant.Full || g.filled || len(g.deck) == 0 }

// Result says whether the game is won, lost or still open.
func (g Game) Result() Result {
	g.variant.MustBeValid()
	switch {
	case len(g.deck) == 0 && g.cards == 0:
		return Won
	case len(g.deck) > 0 && int(g.cards) < len(g.grid):
		return Open
	}
	for _, l := range g.variant.Lines() {
		if g.objection(Clear(l)) == allowed {
			return Open
		}
	}
	return Lost
}

// Moves returns every legal move that changes the game: placements, then
// clears, then slides. Sliding an empty grid is legal but is left out.
func (g Game) Moves() []Move {
	if g.Result() != Open {
		return nil
	}
	last := Right
	if g.cards == 0 {
		last = firstClear - 1
	}
	var moves []Move
	for m := range last + 1 {
		if g.objection(m) == allowed {
			moves = append(moves, m)
		}
	}
	return moves
}

// Play returns the game after m, or an error that says why m is illegal.
func (g Game) Play(m Move) (Game, error) {
	if err := g.variant.Check(); err != nil {
		return g, err
	}
	if why := g.objection(m); why != allowed {
		return g, g.refuse(m, why)
	}
	g.apply(m)
	return g, nil
}

// apply makes a legal move.
func (g *Game) apply(m Move) {
	if s, ok := m.Square(); ok {
		g.grid[s], g.deck = g.deck[0], g.deck[1:]
		g.cards++
		g.filled = int(g.cards) == len(g.grid)
	} else if l, ok := m.Line(); ok {
		for _, s := range &lineSquares[l] {
			g.grid[s] = NoCard
		}
		g.cards -= 3
	} else {
		var moved Grid
		for s, card := range g.grid {
			if card != NoCard {
				moved[s+slides[m-Up].step] = card
			}
		}
		g.grid = moved
	}
}

// slides gives, from Up to Right, the edge that must be empty and how far each
// card's square number changes.
var slides = [...]struct {
	edge Line
	step int
}{{2, 3}, {0, -3}, {3, -1}, {5, 1}}

// Replay plays the moves from g. On an illegal move it returns the game just
// before that move, and an error that gives the move's number and the cause.
func (g Game) Replay(moves []Move) (Game, error) {
	if err := g.variant.Check(); err != nil {
		return g, err
	}
	for i, m := range moves {
		if why := g.objection(m); why != allowed {
			cause := g.explain(m, why)
			return g, fact.Refuse("bad-moves.in-list", "number", i+1, "move", m.String(), "cause", cause)
		}
		g.apply(m)
	}
	return g, nil
}

// History returns the game before each move and after the last, or the error of [Game.Replay].
func (g Game) History(moves []Move) ([]Game, error) {
	if _, err := g.Replay(moves); err != nil {
		return nil, err
	}
	games := append(make([]Game, 0, len(moves)+1), g)
	for _, m := range moves {
		g.apply(m)
		games = append(games, g)
	}
	return games, nil
}

// CheckWin is the plain checker. It returns nil only if the moves are legal
// from g and end with deck and grid both empty.
func (g Game) CheckWin(moves []Move) error {
	end, err := g.Replay(moves)
	if err == nil && end.Result() != Won {
		return errors.New("the moves do not win: " + strconv.Itoa(end.Left()) + " cards are left in the deck and " +
			strconv.Itoa(end.grid.Count()) + " on the grid")
	}
	return err
}

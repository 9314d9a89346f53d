package patience

import (
	"strings"

	"github.com/a-h/templ"

	"threebythree/verify/patience"
)

// ReadingOrder lists the squares from the top left.
var ReadingOrder = []patience.Square{6, 7, 8, 3, 4, 5, 0, 1, 2}

// gameAttributes hands a position and its moves to the page's script.
func gameAttributes(g patience.Game, moves []patience.Move) templ.OrderedAttributes {
	attributes := templ.OrderedAttributes{
		{Key: "data-variant", Value: g.Variant().String()},
		{Key: "data-deck", Value: patience.FormatCards(g.Deck())},
	}
	if len(moves) > 0 {
		attributes = append(attributes, templ.KV[string, any]("data-moves", patience.FormatMoves(moves)))
	}
	if grid := g.Grid(); grid.Count() > 0 {
		codes := make([]string, len(grid))
		for i, card := range grid {
			if codes[i] = card.String(); card == patience.NoCard {
				codes[i] = "."
			}
		}
		attributes = append(attributes, templ.KV[string, any]("data-grid", strings.Join(codes, " ")))
	}
	return attributes
}

// A round is the moves up to a clear, or to the end.
type round struct {
	first  int // the number of its first move
	steps  []step
	grid   patience.Grid     // just before the clear
	marked []patience.Square // the line that is cleared
}

// A step is a move, with the position that it is made in.
type step struct {
	game patience.Game
	move patience.Move
}

// roundsOf divides legal moves into rounds.
func roundsOf(game patience.Game, moves []patience.Move) (rounds []round) {
	r := round{first: 1}
	for i, move := range moves {
		after, _ := game.Play(move)
		r.steps, r.grid = append(r.steps, step{game, move}), after.Grid()
		line, clears := move.Line()
		if clears {
			squares := line.Squares()
			r.grid, r.marked = game.Grid(), squares[:]
		}
		if clears || i == len(moves)-1 {
			rounds, r = append(rounds, r), round{first: i + 2}
		}
		game = after
	}
	return rounds
}

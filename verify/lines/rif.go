package lines

import (
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// The XML of RIF, the Renju International Federation, holds each game's moves as a list between <move> and </move>.
// A game's rule is only a number, which stands for renju or gomoku by a table elsewhere, so it names no game.

func isXML(text string) bool { return strings.HasPrefix(input.Trim(text), "<") }

// rifMoves returns the move list of the first game.
func rifMoves(text string) (moves string, ok bool) {
	game, _, _ := strings.Cut(text, "</game>")
	_, moves, _ = strings.Cut(game, "<move>")
	moves, _, ok = strings.Cut(moves, "</move>")
	return moves, ok
}

func (g *Game) readRIF(text string) ([]step, error) {
	moves, ok := rifMoves(text)
	if !ok {
		return nil, fact.Refuse("lines.error.not-rif")
	}
	return g.readList(moves, len(g.stones))
}

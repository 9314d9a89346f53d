package patience

import (
	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// A Square is a place on the grid: 0 is a1 (bottom left), 1 is b1, 8 is c3.
type Square uint8

// String returns the square's name, such as "b2".
func (s Square) String() string { return Place(s).String() }

// A Line is three squares that can be cleared together: 0 to 2 are the rows
// from the bottom, 3 to 5 the columns from the left, 6 is the diagonal going up
// and 7 the one going down.
type Line uint8

const firstDiagonal Line = 6

var (
	lineSquares = [...][3]Square{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {6, 4, 2}}
	lineNames   = [...]string{"row 1", "row 2", "row 3", "column a", "column b", "column c", "the rising diagonal",
		"the falling diagonal"}
)

// Squares returns the line's three squares.
func (l Line) Squares() [3]Square { return lineSquares[l] }

// String returns the line in words, such as "column b".
func (l Line) String() string { return lineNames[l] }

// Fact returns the line's name, for a site to word.
func (l Line) Fact() fact.Fact { return lineFacts[l].(fact.Fact) }

// A Move places the face-up card, clears a line or slides the grid.
type Move uint8

const firstClear Move = 9

// The four slides.
const (
	Up Move = 17 + iota
	Down
	Left
	Right
)

var moveNames = [...]string{
	"a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3",
	"x1", "x2", "x3", "xa", "xb", "xc", "xu", "xd",
	"up", "down", "left", "right",
}

// Place returns the move that puts the face-up card on s.
func Place(s Square) Move { return Move(s) }

// Clear returns the move that removes l.
func Clear(l Line) Move { return firstClear + Move(l) }

// Square returns where m places a card, if it does.
func (m Move) Square() (s Square, ok bool) { return Square(m), m < firstClear }

// Line returns the line that m clears, if it does.
func (m Move) Line() (l Line, ok bool) { return Line(m - firstClear), m >= firstClear && m < Up }

// String returns the move in notation, such as "b2", "xa" or "up".
func (m Move) String() string {
	if int(m) >= len(moveNames) {
		return "?"
	}
	return moveNames[m]
}

// FormatMoves returns the moves in notation, separated by spaces.
func FormatMoves(moves []Move) string { return join(moves) }

// maxMoves bounds a move list. A game takes 72 moves at most, plus its slides.
const maxMoves = 2000

// ParseMoves reads moves in either case, separated by white space, commas or
// semicolons. It checks the notation only, not that the moves are legal.
func ParseMoves(text string) ([]Move, error) {
	moves := make([]Move, 0, min(len(text)/3+1, maxMoves))
	for word := range input.Fields(text) {
		if len(moves) == maxMoves {
			return nil, fact.Refuse("bad-moves.too-many", "count", maxMoves)
		}
		move, ok := moveNamed(input.Lower(word))
		if !ok {
			return nil, fact.Refuse("bad-moves.unknown", "number", len(moves)+1, "typed", input.Quote(word))
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func moveNamed(word string) (Move, bool) {
	for move, name := range moveNames {
		if name == word {
			return Move(move), true
		}
	}
	return 0, false
}

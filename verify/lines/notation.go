package lines

import (
	"strconv"
	"strings"

	"threebythree/verify/lines/internal/refusal"
	"threebythree/verify/words"
)

// MaxTextBytes bounds a move list or an SGF file.
const MaxTextBytes = 1 << 20

// maxMoves bounds a game on the endless board; every other board is smaller.
const maxMoves = 2000

// CellName writes a cell: "h8", "b2.3" in a cube, or "3:-2" on the endless board.
func (g *Game) CellName(cell Cell) string {
	at := g.Coordinates(cell)
	if g.Endless() {
		return strconv.Itoa(at[0]) + ":" + strconv.Itoa(at[1])
	}
	name := string(rune('a'+at[0])) + strconv.Itoa(at[1]+1)
	for _, further := range at[2:] {
		name += "." + strconv.Itoa(further+1)
	}
	return name
}

// MoveName writes a move, with its mark only where the player chooses it.
func (g *Game) MoveName(m Move) string {
	if g.EitherMark() {
		return g.CellName(m.Cell) + "=" + m.Mark.String()
	}
	return g.CellName(m.Cell)
}

// FormatMoves writes moves, separated by spaces.
func (g *Game) FormatMoves(moves []Move) string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = g.MoveName(m)
	}
	return strings.Join(names, " ")
}

// ParseMoves reads moves that start at a ply, counted from 0. It takes "h8 i9",
// "h8i9", "H8,I9", "1. h8 i9" and SGF. It checks the notation only.
func (g *Game) ParseMoves(text string, ply int) ([]Move, error) {
	if len(text) > MaxTextBytes {
		return nil, refusal.New("lines.error.too-long", "the moves take more than the limit of 1 MB")
	}
	if IsSGF(text) {
		return g.parseSGF(text)
	}
	var moves []Move
	for word := range words.Fields(words.Lower(text)) {
		if _, rest, ok := readNumber(word); ok && strings.HasPrefix(rest, ".") {
			word = rest[1:] // a move number
		}
		for word != "" {
			move, rest, cause := g.readMove(word, ply+len(moves))
			if len(moves) == maxMoves {
				cause = refusal.New("lines.cause.too-many", "{text} is past the limit of {limit} moves", "text", words.Quote(word), "limit", strconv.Itoa(maxMoves))
			}
			if cause != nil {
				return nil, refusal.New("lines.error.move", "move {number}: {cause}", "number", len(moves)+1, "cause", cause)
			}
			moves, word = append(moves, move), rest
		}
	}
	return moves, nil
}

// Read plays typed moves from the empty board.
func (g *Game) Read(text string) (*Position, error) {
	moves, err := g.ParseMoves(text, 0)
	if err != nil {
		return nil, err
	}
	return g.Replay(moves)
}

// readMove reads the move at the start of a word.
func (g *Game) readMove(word string, ply int) (move Move, rest string, cause error) {
	at, rest := readCoordinates(word)
	if g.Endless() {
		at, rest = readEndless(word)
	}
	if len(at) != max(len(g.sides), 2) {
		return move, "", g.notACell(word)
	}
	var ok bool
	if move.Cell, ok = g.At(at...); !ok {
		return move, "", refusal.New("lines.cause.off-board", "{text} is off the board, which runs from {first} to {last}", "text", words.Quote(word), "first", g.CellName(0), "last", g.CellName(g.cells[len(g.cells)-1]))
	}
	move.Mark = g.MarkAt(ply)
	for _, mark := range []Mark{X, O} {
		if after, ok := strings.CutPrefix(rest, "="+mark.String()); ok {
			move.Mark, rest = mark, after
		}
	}
	switch {
	case strings.HasPrefix(rest, "="):
		return move, "", refusal.New("lines.cause.no-such-mark", "{text} has no such mark; write =x or =o", "text", words.Quote(word))
	case move.Mark == Empty:
		return move, "", refusal.New("lines.cause.needs-mark", "{text} needs its mark, as in {cell}=x", "text", words.Quote(word), "cell", g.CellName(move.Cell))
	case g.Endless() && rest != "":
		return move, "", g.notACell(word)
	}
	return move, rest, nil
}

func (g *Game) notACell(word string) error {
	if g.Endless() {
		return refusal.New("lines.cause.not-a-point", "{text} is not a cell; on the endless board write column:row, as in 0:0 or -3:2, up to a billion each way", "text", words.Quote(word))
	}
	return refusal.New("lines.cause.not-a-cell", "{text} is not a cell; write a column letter and a row number, as in {cell}", "text", words.Quote(word), "cell", g.CellName(0))
}

// readCoordinates reads "b2" or "b2.3.1", and counts from 0.
func readCoordinates(text string) (at []int, rest string) {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return nil, text
	}
	at, rest = []int{int(text[0] - 'a')}, text
	for len(at) == 1 || strings.HasPrefix(rest, ".") {
		n, after, ok := readNumber(rest[1:])
		if !ok {
			break
		}
		at, rest = append(at, n-1), after
	}
	return at, rest
}

// readEndless reads "3:-2".
func readEndless(text string) (at []int, rest string) {
	for _, before := range []string{"", ":"} {
		unsigned, found := strings.CutPrefix(text, before)
		unsigned, negative := strings.CutPrefix(unsigned, "-")
		n, after, ok := readNumber(unsigned)
		if !found || !ok {
			return nil, text
		}
		if negative {
			n = -n
		}
		at, text = append(at, n), after
	}
	return at, text
}

func readNumber(text string) (n int, rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789")
	n, ok = words.Number(text[:len(text)-len(rest)])
	return n, rest, ok && n <= maxCoordinate
}

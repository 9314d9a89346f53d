package lines

import (
	"iter"
	"strconv"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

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

// listWords yields the words of a list in lower case. Renju sites join moves with underscores.
func listWords(text string) iter.Seq[string] {
	return input.Fields(strings.ReplaceAll(input.Lower(text), "_", " "))
}

// cutMoveNumber removes the "12." or "12)" that a word starts with.
func cutMoveNumber(word string) (rest string, found bool) {
	if _, rest, ok := readNumber(word); ok && rest != "" && (rest[0] == '.' || rest[0] == ')') {
		return strings.TrimLeft(rest, ".)"), true
	}
	return word, false
}

// isNumberPairs reports whether a text is only whole numbers, as in "0,0, 1,-1" or "(7,7) (8,8)".
func isNumberPairs(text string) bool {
	count := 0
	for word := range input.Fields(text) {
		if word = strings.Trim(word, "()[]"); word == "" {
			continue
		}
		if count++; !isNumber(strings.TrimPrefix(word, "-")) {
			return false
		}
	}
	return count > 0 && count%2 == 0
}

// errNumberPairs refuses to guess: programs count from the centre or from a corner, and from 0 or from 1.
func errNumberPairs() error {
	return fact.Refuse("lines.error.number-pairs")
}

// readList reads a move list that starts at a ply.
func (g *Game) readList(text string, ply int) (steps []step, err error) {
	numbered, ended := false, false
	for word := range listWords(text) {
		word, hasNumber := cutMoveNumber(word)
		numbered = numbered || hasNumber
		switch word {
		case "1-0", "0-1", "1/2-1/2", "*", "resign":
			word, ended = "", true
		case "pass":
			word, steps = "", append(steps, step{action: passes})
		case "black", "white", "swap", "--":
			// In a numbered game these are the choice of colours after the opening. In a bare
			// list they might head a side's stones, which must not be taken for moves.
			if numbered {
				word = ""
			}
		}
		for word != "" && len(steps) <= maxMoves {
			move, rest, cause := g.readMove(word, ply+len(steps))
			if ended {
				cause = fact.Refuse("lines.cause.after-result", "text", input.Quote(word))
			}
			if cause != nil {
				return nil, moveError(len(steps)+1, cause)
			}
			steps, word = append(steps, step{Move: move}), rest
		}
		if len(steps) > maxMoves {
			return nil, errTooManyMoves()
		}
	}
	return steps, nil
}

// readCell reads the cell at the start of a word, and a dash that joins it to the next.
func (g *Game) readCell(word string, ply int) (cell Cell, rest string, cause error) {
	at, rest := readCoordinates(word)
	if g.Endless() {
		at, rest = readEndless(word, maxCoordinate+ply*strayPerPly)
	}
	if len(at) != max(len(g.sides), 2) || g.Endless() && rest != "" && rest[0] != '=' {
		return cell, "", g.notACell(word)
	}
	cell, ok := g.At(at...)
	if !ok {
		return cell, "", fact.Refuse("lines.cause.off-board", "text", input.Quote(word), "first", g.CellName(0),
			"last", g.CellName(g.cells[len(g.cells)-1]))
	}
	return cell, strings.TrimPrefix(rest, "-"), nil
}

// readMove reads the move at the start of a word. Its mark is Empty unless one is written.
func (g *Game) readMove(word string, ply int) (move Move, rest string, cause error) {
	if move.Cell, rest, cause = g.readCell(word, ply); cause != nil {
		return move, "", cause
	}
	for _, mark := range []Mark{X, O} {
		if after, ok := strings.CutPrefix(rest, "="+mark.String()); ok {
			move.Mark, rest = mark, after
		}
	}
	switch {
	case strings.HasPrefix(rest, "="):
		return move, "", fact.Refuse("lines.cause.no-such-mark", "text", input.Quote(word))
	case move.Mark == Empty && g.EitherMark():
		return move, "", fact.Refuse("lines.cause.needs-mark", "text", input.Quote(word), "cell", g.CellName(move.Cell))
	case g.Endless() && rest != "":
		return move, "", g.notACell(word)
	}
	return move, rest, nil
}

func (g *Game) notACell(word string) error {
	if g.Endless() {
		return fact.Refuse("lines.cause.not-a-point", "text", input.Quote(word))
	}
	return fact.Refuse("lines.cause.not-a-cell", "text", input.Quote(word), "cell", g.CellName(0))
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

// readEndless reads "3:-2", with neither number past a limit.
func readEndless(text string, limit int) (at []int, rest string) {
	for _, before := range []string{"", ":"} {
		unsigned, found := strings.CutPrefix(text, before)
		unsigned, negative := strings.CutPrefix(unsigned, "-")
		n, after, ok := readNumber(unsigned)
		if !found || !ok || n > limit {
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
	n, ok = input.Number(text[:len(text)-len(rest)])
	return n, rest, ok
}

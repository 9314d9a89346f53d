package lines

import (
	"strconv"
	"strings"

	"threebythree/verify/words"
)

// ForRecord returns the game that a record belongs to. SGF says so by its rules and
// size, and a move list by the form of its first move. Where a record leaves it
// open, or is faulty, the answer is g, whose Read then names the fault.
func (g *Game) ForRecord(text string) *Game {
	if len(text) > MaxTextBytes {
		return g
	}
	if IsSGF(text) {
		if named, err := ParseGame(g.nameInSGF(text)); err == nil {
			return named
		}
		return g
	}
	var first string
	for word := range words.Fields(words.Lower(text)) {
		if _, rest, ok := readNumber(word); ok && strings.HasPrefix(rest, ".") {
			word = rest[1:] // a move number
		}
		if first = word; first != "" {
			break
		}
	}
	// A later move off the board is more likely a slip than a sign of another game.
	if first == "" || g.namesCell(first) {
		return g
	}
	for _, name := range []string{"gomoku", "gomoku19", "qubic", "4x4x4x4-k4", "endless-k5"} {
		other, _ := ParseGame(name)
		if _, err := other.ParseMoves(text, 0); err == nil {
			return other
		}
	}
	return g
}

// namesCell reports whether a word starts with one of g's cells, whatever else is wrong with it.
func (g *Game) namesCell(word string) bool {
	at, _ := readCoordinates(word)
	if g.Endless() {
		at, _ = readEndless(word)
	}
	if len(at) != max(len(g.sides), 2) {
		return false
	}
	_, ok := g.At(at...)
	return ok
}

// nameInSGF spells out the game of an SGF record, or returns "" if it cannot be read.
func (g *Game) nameInSGF(text string) string {
	properties, err := mainLine(text)
	if err != nil {
		return ""
	}
	header := map[string]string{}
	for _, p := range properties {
		header[p.name] = words.Lower(p.value)
	}
	size, rules := header["SZ"], header["RU"]
	ownSize, err := g.sgfSize()
	fits := err == nil && (size == ownSize || size == "" && min(g.sides[0], g.sides[1]) >= 15)
	connect6 := header["GM"] == "511" || rules == "connect6"
	switch {
	case size == "" && connect6:
		size = "19"
	case fits:
		size = ownSize
	case size == "":
		size = "15"
	}
	width, height, oblong := strings.Cut(size, ":")
	if !oblong {
		height = width
	}
	board := width + "x" + height
	switch {
	case strings.Contains(rules, "-k"):
		return rules
	case connect6:
		return board + "-k6-connect6"
	case rules == "renju":
		return board + "-k5-renju"
	case fits && rules != "gomoku":
		return g.name
	}
	side, _ := words.Number(width)
	return board + "-k" + strconv.Itoa(min(side, 5))
}

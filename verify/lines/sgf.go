package lines

import (
	"strconv"
	"strings"

	"threebythree/verify/lines/internal/refusal"
	"threebythree/verify/words"
)

// An sgfProperty is one value of one property, such as B[hh].
type sgfProperty struct{ name, value string }

// IsSGF reports whether text is an SGF record rather than a move list.
func IsSGF(text string) bool { return strings.HasPrefix(words.Trim(text), "(") }

// mainLine returns the properties of an SGF record up to the end of its first variation.
func mainLine(text string) (properties []sgfProperty, err error) {
	name, hadValue := "", false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == ')':
			return properties, nil
		case 'A' <= c && c <= 'Z' && len(name) < 8:
			if hadValue {
				name, hadValue = "", false
			}
			name += string(rune(c))
		case c == '[':
			start := i + 1
			for i++; i < len(text) && text[i] != ']'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
			if i >= len(text) {
				return nil, refusal.New("lines.error.sgf-value", "SGF: the value of {name} has no closing ]", "name", name)
			}
			properties, hadValue = append(properties, sgfProperty{name, words.Trim(text[start:i])}), true
		}
	}
	return nil, refusal.New("lines.error.sgf-cut", "SGF: the record has no closing ); it may be cut short")
}

// sgfSize writes a board's size as SZ does.
func (g *Game) sgfSize() (string, error) {
	if len(g.sides) != 2 || len(g.cells) != len(g.onBoard) || g.EitherMark() {
		return "", refusal.New("lines.error.sgf-shape", "SGF holds only games on a rectangle in which the marks are not chosen, and {game} is not one", "game", g.name)
	}
	if g.sides[0] == g.sides[1] {
		return strconv.Itoa(g.sides[0]), nil
	}
	return strconv.Itoa(g.sides[0]) + ":" + strconv.Itoa(g.sides[1]), nil
}

func (g *Game) parseSGF(text string) ([]Move, error) {
	size, err := g.sgfSize()
	if err != nil {
		return nil, err
	}
	properties, err := mainLine(text)
	if err != nil {
		return nil, err
	}
	var moves []Move
	var added [3][]Move // by mark
	for _, p := range properties {
		mark := map[string]Mark{"B": X, "W": O, "AB": X, "AW": O}[p.name]
		switch {
		case p.name == "GM" && p.value != "4" && (p.value != "511" || g.rule != Connect6):
			return nil, refusal.New("lines.error.sgf-game", "SGF: GM is {text}, so this is another game; gomoku and renju are GM[4]", "text", words.Quote(p.value))
		case p.name == "SZ" && p.value != size && p.value != size+":"+size:
			return nil, refusal.New("lines.error.sgf-size", "SGF: the record's board is {text}, but that of {game} is {size}", "text", words.Quote(p.value), "game", g.name, "size", size)
		case p.name == "AE", len(p.name) == 2 && mark != Empty && len(moves) > 0:
			return nil, refusal.New("lines.error.sgf-edit", "SGF: {name} changes the board other than by play, which cannot be replayed", "name", p.name)
		case mark == Empty:
			continue
		}
		stones, ok := g.sgfStones(p.value, mark)
		if !ok || len(moves)+len(added[mark]) > maxMoves {
			return nil, refusal.New("lines.error.sgf-point", "SGF: after {count} moves, {name} has {text}, which is not a free point; passes are not allowed", "count", len(moves), "name", p.name, "text", words.Quote(p.value))
		}
		if len(p.name) == 2 {
			added[mark] = append(added[mark], stones...)
		} else {
			moves = append(moves, stones...)
		}
	}
	// Stones that were set up are played in turn.
	var setup []Move
	for len(added[X])+len(added[O]) > 0 {
		due := g.MarkAt(len(setup))
		if len(added[due]) == 0 {
			return nil, refusal.New("lines.error.sgf-turns", "SGF: the stones of AB and AW could not have come from taking turns")
		}
		setup, added[due] = append(setup, added[due][0]), added[due][1:]
	}
	return append(setup, moves...), nil
}

// sgfStones reads one point or, as Connect6 records have, two. Rows count from the top.
func (g *Game) sgfStones(value string, mark Mark) (stones []Move, ok bool) {
	if value = words.Lower(value); len(value) != 2 && len(value) != 4 {
		return nil, false
	}
	for ; value != ""; value = value[2:] {
		cell, ok := g.At(int(value[0])-'a', g.sides[1]-1-(int(value[1])-'a'))
		if !ok {
			return nil, false
		}
		stones = append(stones, Move{cell, mark})
	}
	return stones, true
}

// FormatSGF writes moves from the empty board as an SGF record.
func (g *Game) FormatSGF(moves []Move) (string, error) {
	size, err := g.sgfSize()
	if err != nil {
		return "", err
	}
	record := []byte("(;FF[4]GM[4]SZ[" + size + "]RU[" + g.name + "]")
	for _, m := range moves {
		at := g.Coordinates(m.Cell)
		record = append(record, ';', " BW"[m.Mark], '[', byte('a'+at[0]), byte('a'+g.sides[1]-1-at[1]), ']')
	}
	return string(record) + ")", nil
}

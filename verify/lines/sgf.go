package lines

import (
	"strconv"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// An sgfProperty is one value of one property, such as B[hh], with the value in lower case.
type sgfProperty struct{ name, value string }

// IsSGF reports whether text is an SGF record rather than a move list.
func IsSGF(text string) bool {
	// "(h8 i9)" must not pass for a record with no moves.
	after, opens := strings.CutPrefix(input.Trim(text), "(")
	return opens && (strings.HasPrefix(input.Trim(after), ";") || strings.Contains(after, "[")) ||
		strings.Contains(text, "(;")
}

// mainLine returns the properties of an SGF record up to the end of its first variation,
// or as far as a fault.
func mainLine(text string) (properties []sgfProperty, err error) {
	if !strings.HasPrefix(input.Trim(text), "(") {
		_, text, _ = strings.Cut(text, "(;") // servers and mail put a heading first
	}
	name, hadValue := "", false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == ')':
			return properties, nil
		case c == ';' || c == ']':
			name = ""
		case 'A' <= c && c <= 'Z':
			if hadValue {
				name, hadValue = "", false
			}
			if len(name) < 8 {
				name += string(rune(c))
			}
		case c == '[':
			start := i + 1
			for i++; i < len(text) && text[i] != ']'; i++ {
				if text[i] != '\\' {
					continue
				}
				if i++; text[i-2] >= 0x80 && startsWithValueEnd(text[i:]) {
					return properties, fact.Refuse("lines.error.sgf-charset", "name", name)
				}
			}
			if i >= len(text) {
				return properties, fact.Refuse("lines.error.sgf-value", "name", name)
			}
			properties, hadValue = append(properties, sgfProperty{name, input.Lower(input.Trim(text[start:i]))}), true
		}
	}
	return properties, fact.Refuse("lines.error.sgf-cut")
}

// startsWithValueEnd reports whether text starts with a ] and then another property. If
// the \ before it is half of a character, taking it for an escape would lose that property.
func startsWithValueEnd(text string) bool {
	after, closes := strings.CutPrefix(text, "]")
	property := strings.TrimLeft(after, "(); \t\r\n")
	value := strings.TrimLeft(property, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	return closes && len(value) < len(property) && strings.HasPrefix(value, "[")
}

// sgfValue returns the first value of a property, or "".
func sgfValue(properties []sgfProperty, name string) string {
	for _, p := range properties {
		if p.name == name {
			return p.value
		}
	}
	return ""
}

func sgfHeader(properties []sgfProperty) header {
	h := header{sgfValue(properties, "SZ"), sgfValue(properties, "RU")}
	// Little Golem names the game only in its event, and renju servers by a number of their own.
	switch game := sgfValue(properties, "GM"); {
	case game != "511" && (game == "1" && h.rules != "" || !h.leavesRuleOpen()):
	case game == "511" || strings.HasPrefix(sgfValue(properties, "EV"), "connect6"):
		h.rules = string(Connect6)
	case game == "5":
		h.rules = string(Renju)
	}
	return h
}

// sgfSize writes a rectangle's size as SZ does.
func (g *Game) sgfSize() string {
	if g.sides[0] == g.sides[1] {
		return strconv.Itoa(g.sides[0])
	}
	return strconv.Itoa(g.sides[0]) + ":" + strconv.Itoa(g.sides[1])
}

// sgfRules names a special rule as other programs do.
// A plain game keeps its own name, which they take for freestyle.
func (g *Game) sgfRules() string {
	switch {
	case g.wrap != Flat:
	case g.rule == Renju:
		return "Renju"
	case g.rule == Exact && g.k == 5:
		return "Standard"
	case g.rule == Connect6 && g.k == 6:
		return "Connect6"
	}
	return g.name
}

// checkSGFGame allows GM[1], which is Go's number, as most renju programs write it.
func checkSGFGame(game string, h header) error {
	switch {
	case game == "1" && h.size != "15" && h.rules != "" && h.leavesRuleOpen():
		return fact.Refuse("lines.error.sgf-go", "text", input.Quote(h.rules))
	case game != "" && game != "1" && game != "4" && game != "5" && game != "511":
		return fact.Refuse("lines.error.sgf-game", "text", input.Quote(game))
	}
	return nil
}

func (g *Game) readSGF(text string) (steps []step, err error) {
	properties, err := mainLine(text)
	h := sgfHeader(properties)
	if err == nil {
		err = checkSGFGame(sgfValue(properties, "GM"), h)
	}
	if err == nil {
		err = g.checkBoard("SGF", h)
	}
	if err != nil {
		return nil, err
	}
	moves := 0
	for _, p := range properties {
		more, ok := g.sgfSteps(p)
		if !ok {
			return nil, g.errSGFValue(h, p, moves+1)
		}
		if steps = append(steps, more...); len(steps) > maxMoves {
			return nil, errTooManyMoves()
		}
		if p.name == "B" || p.name == "W" {
			moves += len(more)
		}
	}
	return steps, nil
}

// errSGFValue blames a missing SZ if the value could be read on the biggest board.
func (g *Game) errSGFValue(h header, p sgfProperty, move int) error {
	biggest, _ := header{size: strconv.Itoa(maxSide)}.game()
	if _, fits := biggest.sgfSteps(p); fits && h.size == "" {
		return fact.Refuse("lines.error.sgf-no-size", "size", g.size(), "number", move, "text", input.Quote(p.value))
	}
	return fact.Refuse("lines.error.sgf-point", "number", move, "name", p.name, "text", input.Quote(p.value))
}

// sgfSteps returns what one value does to the board, which for most is nothing.
func (g *Game) sgfSteps(p sgfProperty) (steps []step, ok bool) {
	mark := Empty
	switch p.name {
	case "B", "AB":
		mark = X
	case "W", "AW":
		mark = O
	case "AE":
	case "PL":
		side, err := parseSide(p.value)
		return []step{{action: nextTurn, Move: Move{Mark: X + Mark(side-First)}}}, err == nil && side != Undecided
	default:
		return nil, true
	}
	isMove, kind := len(p.name) == 1, sets
	if isMove {
		kind = plays
	}
	switch {
	case !isMove:
	case p.value == "swap":
		return nil, true
	case p.value == "" || p.value == "pass" || p.value == "resign" ||
		p.value == "tt" && min(g.sides[0], g.sides[1]) < 20:
		return []step{{action: passes}}, true
	}
	cells, ok := g.sgfPoints(p.value)
	if from, to, isRectangle := strings.Cut(p.value, ":"); isRectangle && !isMove {
		cells, ok = g.sgfRectangle(from + to)
	}
	for _, cell := range cells {
		steps = append(steps, step{kind, Move{cell, mark}, true})
	}
	return steps, ok
}

// sgfPoints reads up to two points, as Connect6 records have. Each is two letters with
// rows from the top or, as Little Golem writes them, a cell's name.
func (g *Game) sgfPoints(value string) (cells []Cell, ok bool) {
	for len(value) >= 2 && len(cells) < 2 {
		at, rest := readCoordinates(value)
		if len(at) != 2 {
			at, rest = []int{int(value[0]) - 'a', g.sides[1] - 1 - (int(value[1]) - 'a')}, value[2:]
		}
		cell, ok := g.At(at...)
		if !ok {
			return nil, false
		}
		cells, value = append(cells, cell), rest
	}
	return cells, value == ""
}

// sgfRectangle reads two corners, and returns every cell from one to the other.
func (g *Game) sgfRectangle(value string) (cells []Cell, ok bool) {
	corners, ok := g.sgfPoints(value)
	if !ok || len(corners) != 2 {
		return nil, false
	}
	a, b := g.Coordinates(corners[0]), g.Coordinates(corners[1])
	for row := max(a[1], b[1]); row >= min(a[1], b[1]); row-- {
		for column := min(a[0], b[0]); column <= max(a[0], b[0]); column++ {
			cell, _ := g.At(column, row)
			cells = append(cells, cell)
		}
	}
	return cells, true
}

// FormatSGF writes moves from the start as an SGF record. They may begin with the
// stones that were set up, as a History does.
func (g *Game) FormatSGF(moves []Move) (string, error) {
	if err := g.checkBoard("SGF", header{}); err != nil {
		return "", err
	}
	point := func(cell Cell) string {
		at := g.Coordinates(cell)
		return string([]byte{'[', byte('a' + at[0]), byte('a' + g.sides[1] - 1 - at[1]), ']'})
	}
	colours := [...]string{X: "B", O: "W"}
	record := "(;FF[4]GM[4]SZ[" + g.sgfSize() + "]RU[" + g.sgfRules() + "]"
	for _, mark := range []Mark{X, O} {
		name := "A" + colours[mark]
		for _, stone := range g.stones {
			if stone.Mark == mark {
				record, name = record+name+point(stone.Cell), ""
			}
		}
	}
	if g.IsSetUp() {
		record += "PL[" + colours[X+Mark(g.Mover(len(g.stones))-First)] + "]"
	}
	for _, m := range g.afterStones(moves) {
		record += ";" + colours[m.Mark] + point(m.Cell)
	}
	return record + ")", nil
}

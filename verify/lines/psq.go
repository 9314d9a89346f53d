package lines

import (
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// PSQ is the format of Piskvork and Gomocup. The first line is "Piskvorky 20x20, 11:11, 0".
// Each move is a line "column,row,milliseconds", counted from 1 at the top left. The
// engines' names follow, and at the very end there may be a result and a rule, as in "1,Renju".

const psqMark = "piskvorky"

func isPSQ(text string) bool {
	text = input.Trim(text)
	return input.Lower(text[:min(len(text), len(psqMark))]) == psqMark
}

// psqLines returns each line's fields, in lower case. Blank lines stay, to keep the count.
func psqLines(text string) (lines [][]string) {
	text = strings.ReplaceAll(strings.ReplaceAll(input.Lower(text), "\r\n", "\n"), "\r", "\n")
	for line := range strings.SplitSeq(text, "\n") {
		var fields []string
		for field := range input.Fields(line) {
			fields = append(fields, field)
		}
		lines = append(lines, fields)
	}
	return lines
}

func psqHeader(text string) (h header) {
	text = input.Trim(text)
	lines := psqLines(text)
	if first := lines[0]; len(first) > 1 {
		h.size = first[1]
	}
	hasComma := strings.Contains(text[strings.LastIndexAny(text, "\r\n")+1:], ",") // an engine's name has none
	if last := lines[len(lines)-1]; hasComma && len(last) == 2 && isNumber(last[0]) && !isNumber(last[1]) {
		h.rules = last[1]
	}
	return h
}

func isNumber(text string) bool {
	_, ok := input.Number(text)
	return ok
}

func (g *Game) readPSQ(text string) (steps []step, err error) {
	if err := g.checkBoard("PSQ", psqHeader(text)); err != nil {
		return nil, err
	}
	lines, stray := psqLines(text), -1 // the first line after the header that is no move
	for i, fields := range lines {
		if len(fields) == 0 || strings.HasPrefix(fields[0], psqMark) && len(steps) == 0 {
			continue
		}
		if len(fields) < 2 || !isNumber(fields[0]) || len(fields) == 2 && !isNumber(fields[1]) {
			if stray < 0 {
				stray = i
			}
			continue
		}
		column, _ := input.Number(fields[0])
		row, _ := input.Number(fields[1])
		cell, ok := g.At(column-1, g.sides[1]-row)
		if stray >= 0 { // moves go on after it, so it is a damaged one
			i, ok = stray, false
		}
		if !ok {
			return nil, fact.Refuse("lines.error.psq-move", "number", i+1,
				"text", input.Quote(strings.Join(lines[i], ",")))
		}
		if steps = append(steps, step{Move: Move{Cell: cell}}); len(steps) > maxMoves {
			return nil, errTooManyMoves()
		}
	}
	return steps, nil
}

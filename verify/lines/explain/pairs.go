package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
)

// pairThreats returns the lines that a mark could finish with two stones.
func pairThreats(p *lines.Position, mark lines.Mark) (found []lines.Line) {
	for _, line := range linesOf(p, mark) {
		if count, _ := gaps(p, line, mark, 2); count >= 0 {
			found = append(found, line)
		}
	}
	return found
}

// canBlock reports whether some stones are enough to enter every one of some lines.
func canBlock(p *lines.Position, threats []lines.Line, stones int) bool {
	if len(threats) == 0 || stones == 0 {
		return len(threats) == 0
	}
	for _, cell := range threats[0].Cells {
		enters := func(line lines.Line) bool { return slices.Contains(line.Cells, cell) }
		if p.At(cell) == lines.Empty && canBlock(p, slices.DeleteFunc(slices.Clone(threats), enters), stones-1) {
			return true
		}
	}
	return false
}

// explainPair explains a turn of connect6, by the stones that its threats take to block.
func (n *Note) explainPair(before, after *lines.Position) {
	mark := n.Turn[0].Mark
	had, left := pairThreats(before, otherMark(mark)), pairThreats(after, otherMark(mark))
	if len(left) > 0 {
		n.Stops = fact.Fact{Key: "explain.pair.leaves"}
	} else if len(had) > 0 {
		n.Stops = fact.Fact{Key: "explain.pair.blocks"}
	}
	for _, line := range had {
		n.show(before, line)
	}
	made := pairThreats(after, mark)
	for _, line := range slices.Concat(left, made) {
		n.show(after, line)
		for _, cell := range line.Cells {
			if after.At(cell) == lines.Empty {
				n.Points = with(n.Points, cell)
			}
		}
	}
	switch {
	case len(made) == 0:
		n.Idle = fact.Fact{Key: "explain.pair.idle"}
	case canBlock(after, made, 1):
		n.Makes = fact.Fact{Key: "explain.pair.one"}
	case canBlock(after, made, 2):
		n.Makes = fact.Fact{Key: "explain.pair.two"}
	default:
		n.Makes = fact.Fact{Key: "explain.pair.fork"}
	}
}

package display

import (
	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/lines/explain"
)

// Note returns what a turn does in plain values. It has no "does" if there is nothing to say.
func Note(g *lines.Game, n explain.Note) map[string]any {
	names := func(cells []lines.Cell) []any {
		all := []any{}
		for _, cell := range cells {
			all = append(all, g.CellName(cell))
		}
		return all
	}
	note := object("stones", names(n.Stones), "points", names(n.Points))
	if does, ok := n.Does(); ok {
		note["does"], note["move"] = does.Plain(), turnName(g, n.Turn).Plain()
	}
	return note
}

// Steps tells some legal moves from a position, turn by turn, in a sentence or two each.
func Steps(start *lines.Position, moves []lines.Move) (steps [][]fact.Fact) {
	p, g := start.Clone(), start.Game()
	for _, m := range moves {
		mover := p.Turn()
		if p.Play(m) != nil {
			break
		}
		if p.Turn() == mover && p.Winner() == lines.Undecided {
			continue
		}
		n, side := explain.Last(p), SideName(g, mover)
		step := []fact.Fact{fact.New("explain.plain", "side", side, "move", turnName(g, n.Turn))}
		if does, ok := n.Does(); ok {
			step[0] = fact.New("explain.turn", "side", side, "move", turnName(g, n.Turn), "does", does)
		}
		if p.Winner() == lines.First || p.Winner() == lines.Second {
			step = append(step, fact.New("lines.end.win", "side", SideName(g, p.Winner())))
		}
		if g.Rule() != lines.Most || p.Winner() != lines.Undecided {
			step = append(step, notes(p)...)
		}
		steps = append(steps, step)
	}
	return steps
}

// turnName names a turn's cells, with the mark unless each player keeps to one.
func turnName(g *lines.Game, turn []lines.Move) fact.Fact {
	cell := g.CellName(turn[0].Cell)
	switch {
	case len(turn) > 1:
		return fact.New("list.and", "first", cell, "last", g.CellName(turn[1].Cell))
	case g.EitherMark() || g.Rule() == lines.Swap:
		return fact.New("lines.turn.placed", "mark", markSign(g, turn[0].Mark), "cell", cell)
	}
	return fact.New("explain.cell", "cell", cell)
}

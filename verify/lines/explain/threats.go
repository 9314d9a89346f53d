package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/threat"
)

// runBudget is for a win by fours, which seldom takes a hundredth of it.
const runBudget = 100_000

// phrase picks the words of five in a row, or those that suit a line of any length.
func phrase(p *lines.Position, five, anyLength string) fact.Fact {
	if p.Game().K() == 5 {
		return fact.Fact{Key: five}
	}
	return fact.Fact{Key: anyLength}
}

func (n *Note) showFours(p *lines.Position, all []four) {
	for _, f := range all {
		n.show(p, f.line)
		n.Points = with(n.Points, f.point)
	}
}

func (n *Note) showForks(p *lines.Position, all []fork) {
	for _, f := range all {
		n.show(p, f.lines[0])
		n.show(p, f.lines[1])
		if p.At(f.cell) == lines.Empty && f.cell != n.Turn[0].Cell {
			n.Points = with(n.Points, f.cell)
		}
	}
}

// explainDefence says what a single stone does about the other player's strongest shape.
func (n *Note) explainDefence(before, after *lines.Position) {
	m := n.Turn[0]
	theirs := otherMark(m.Mark)
	if had := fours(before, linesOf(before, theirs), theirs); len(had) > 0 {
		left := fours(after, linesOf(after, theirs), theirs)
		switch {
		case len(left) == 0:
			n.Stops = phrase(after, "explain.blocks.four", "explain.blocks.line")
		case len(left) < len(had):
			n.Stops = fact.Fact{Key: "explain.blocks.one-way"}
		default:
			n.Stops = phrase(after, "explain.leaves.four", "explain.leaves.line")
		}
		for _, f := range had {
			n.show(before, f.line)
		}
		n.Points = points(left)
		return
	}
	had, left := forks(before, theirs), forks(after, theirs)
	touched := slices.DeleteFunc(slices.Clone(had), func(f fork) bool { return !f.uses(m.Cell) })
	threes, _ := openThrees(touched)
	threesLeft, _ := openThrees(left)
	switch five := after.Game().K() == 5; {
	case len(touched) == 0:
		return
	case five && len(threes) > 0 && len(threesLeft) == 0:
		n.Stops, touched, left = fact.Fact{Key: "explain.blocks.three"}, threes, nil
	case five && len(threes) > 0:
		n.Stops, touched, left = fact.Fact{Key: "explain.leaves.three"}, threes, threesLeft
	case len(left) == 0:
		n.Stops = fact.Fact{Key: "explain.blocks.fork"}
	default:
		n.Stops = fact.Fact{Key: "explain.leaves.fork"}
	}
	n.showForks(before, touched)
	n.Points = nil
	n.showForks(after, left)
}

// explainAttack names the strongest shape that a single stone is part of.
func (n *Note) explainAttack(before, after *lines.Position) {
	m, g := n.Turn[0], after.Game()
	made := fours(after, g.LinesThrough(m.Cell), m.Mark)
	n.showFours(after, made)
	if doubled := forksOf(m.Cell, made); len(doubled) > 0 {
		n.Makes = phrase(after, "explain.makes.double-four", "explain.makes.fork")
		if _, rows := openThrees(doubled); rows > 0 {
			n.Makes = phrase(after, "explain.makes.open-four", "explain.makes.fork")
		}
		return
	}
	if len(made) > 0 && after.Foul(made[0].point) != "" {
		n.Makes = fact.Fact{Key: "explain.makes.four-foul"}
		return
	}
	// A fork that needs the point of the four is gone once that is blocked.
	next := slices.DeleteFunc(forks(after, m.Mark), func(f fork) bool {
		return !f.uses(m.Cell) || len(made) > 0 && f.uses(made[0].point)
	})
	threes, rows := openThrees(next)
	if g.K() == 5 && (rows > 0 || len(made) > 0) {
		next = threes
	}
	n.showForks(after, next)
	switch {
	case len(made) > 0 && len(next) > 0:
		n.Makes = phrase(after, "explain.makes.four-three", "explain.makes.line-and-fork")
	case len(made) > 0:
		n.Makes = phrase(after, "explain.makes.four", "explain.makes.line")
	case rows > 1:
		n.Makes = phrase(after, "explain.makes.double-three", "explain.threatens.fork")
	case rows > 0:
		n.Makes = phrase(after, "explain.makes.three", "explain.threatens.fork")
	case len(next) > 0:
		n.Makes = fact.Fact{Key: "explain.threatens.fork"}
	case winsByFours(after, m.Mark) && !winsByFours(before, m.Mark):
		n.Makes = phrase(after, "explain.threatens.fours", "explain.threatens.run")
	default:
		n.Idle = phrase(after, "explain.idle.five", "explain.idle.line")
	}
}

// winsByFours reports whether a mark would have a checked win by fours if it were to move.
func winsByFours(p *lines.Position, mark lines.Mark) bool {
	p, err := withTurn(p, mark)
	return err == nil && p.Winner() == lines.Undecided && new(threat.Engine).WinsByFours(p, runBudget)
}

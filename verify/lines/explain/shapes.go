package explain

import (
	"slices"

	"threebythree/verify/lines"
)

// A four is a line that one more stone, on its point, would finish.
type four struct {
	line  lines.Line
	point lines.Cell
}

// fours returns a mark's fours among some lines.
func fours(p *lines.Position, among []lines.Line, mark lines.Mark) (found []four) {
	for _, line := range among {
		if count, empty := gaps(p, line, mark, 1); count == 1 && p.Fills(line, lines.Move{Cell: empty[0], Mark: mark}) {
			found = append(found, four{line, empty[0]})
		}
	}
	return found
}

func points(of []four) (cells []lines.Cell) {
	for _, f := range of {
		cells = with(cells, f.point)
	}
	return cells
}

// shared counts the cells that two lines have in common.
func shared(a, b lines.Line) (count int) {
	for _, cell := range a.Cells {
		if slices.Contains(b.Cells, cell) {
			count++
		}
	}
	return count
}

// A fork is a legal move that makes two fours with different points.
type fork struct {
	cell     lines.Cell
	lines    [2]lines.Line
	straight bool // the two have the same stones, so they are an open four
}

func (f fork) uses(cell lines.Cell) bool {
	return slices.Contains(f.lines[0].Cells, cell) || slices.Contains(f.lines[1].Cells, cell)
}

// forksOf pairs up the fours that a stone on a cell has made.
func forksOf(cell lines.Cell, made []four) (found []fork) {
	for i, a := range made {
		for _, b := range made[:i] {
			if a.point != b.point {
				straight := shared(a.line, b.line) == len(a.line.Cells)-1 && !slices.Contains(a.line.Cells, b.point)
				found = append(found, fork{cell, [2]lines.Line{a.line, b.line}, straight})
			}
		}
	}
	return found
}

// withTurn returns a copy of a position in which the player of a mark is to move.
func withTurn(p *lines.Position, mark lines.Mark) (*lines.Position, error) {
	return p.Game().SetUp(p.History(), lines.First+lines.Winner(mark-lines.X))
}

// forks returns those that a mark could make if it were to move.
func forks(p *lines.Position, mark lines.Mark) (found []fork) {
	p, err := withTurn(p, mark)
	if err != nil {
		return nil
	}
	var cells []lines.Cell
	for _, line := range linesOf(p, mark) {
		if count, empty := gaps(p, line, mark, 2); count == 2 {
			cells = with(with(cells, empty[0]), empty[1])
		}
	}
	for _, cell := range cells {
		if p.Play(lines.Move{Cell: cell, Mark: mark}) == nil {
			if p.Winner() == lines.Undecided {
				found = append(found, forksOf(cell, fours(p, p.Game().LinesThrough(cell), mark))...)
			}
			p.Undo()
		}
	}
	return found
}

// openThrees returns the forks that are open fours, and counts the rows that they lie in.
func openThrees(among []fork) (straight []fork, rows int) {
	for _, f := range among {
		if !f.straight {
			continue
		}
		if !slices.ContainsFunc(straight, func(known fork) bool { return shared(known.lines[0], f.lines[0]) > 1 }) {
			rows++
		}
		straight = append(straight, f)
	}
	return straight, rows
}

package lines

import "slices"

// outcome judges the position just after mover has played m.
func (p *Position) outcome(m Move, mover Winner) Winner {
	switch {
	case p.game.rule == Most || !p.Completes(m):
		return p.outcomeWithoutLine()
	case p.game.anyLineIsFirsts():
		return First
	}
	return mover
}

func (g *Game) anyLineIsFirsts() bool { return g.rule == Maker || g.rule == Silverman }

// outcomeWithoutLine judges a position that no line has ended.
func (p *Position) outcomeWithoutLine() Winner {
	rule := p.game.rule
	switch full := !p.game.Endless() && len(p.moves) == len(p.game.cells); {
	case full && p.game.anyLineIsFirsts():
		return Second
	case full && rule == Most:
		return p.moreLines()
	case full, rule == Renju && p.onlyFoulsLeft():
		return None
	}
	return Undecided
}

// Completes reports whether m's mark on m's cell makes a line that counts,
// whoever is to move and whatever the cell holds now.
func (p *Position) Completes(m Move) bool {
	for _, line := range p.game.LinesThrough(m.Cell) {
		if p.Fills(line, m) {
			return true
		}
	}
	return false
}

// Fills is [Position.Completes] for one line through m's cell.
func (p *Position) Fills(line Line, m Move) bool {
	for _, cell := range line.Cells {
		if cell != m.Cell && p.At(cell) != m.Mark {
			return false
		}
	}
	if p.game.rule == Exact || p.game.rule == Renju && m.Mark == X {
		return slices.ContainsFunc(line.beyond, func(ends [2]Cell) bool {
			return p.At(ends[0]) != m.Mark && p.At(ends[1]) != m.Mark
		})
	}
	return true
}

// MadeLines returns the finished lines: those that ended the game or, under the
// rule most, all so far.
func (p *Position) MadeLines() (made []Line) {
	candidates := p.game.lines
	if p.game.Endless() && len(p.Played()) > 0 {
		candidates = p.game.LinesThrough(p.moves[len(p.moves)-1].Cell)
	} else if p.game.Endless() && p.winner != Undecided {
		candidates = p.game.LinesThrough(p.moves[slices.IndexFunc(p.moves, p.Completes)].Cell)
	}
	for _, line := range candidates {
		if mark := p.At(line.Cells[0]); mark != Empty && p.Fills(line, Move{line.Cells[0], mark}) {
			made = append(made, line)
		}
	}
	return made
}

func (p *Position) moreLines() Winner {
	var count [3]int
	for _, line := range p.MadeLines() {
		count[p.At(line.Cells[0])]++
	}
	switch {
	case count[X] > count[O]:
		return First
	case count[O] > count[X]:
		return Second
	}
	return None
}

// onlyFoulsLeft is true when Black cannot move, which ends the game as a draw.
func (p *Position) onlyFoulsLeft() bool {
	return !slices.ContainsFunc(p.game.cells, func(cell Cell) bool { return p.At(cell) == Empty && p.Foul(cell) == "" })
}

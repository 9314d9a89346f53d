package display

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/random"
)

// An Example is a board that shows a newcomer something about how a game is won.
type Example struct {
	Position *lines.Position
	Says     []fact.Fact
}

// Examples returns a line of the game's least obvious sort and, if its rule has a catch, a board that shows it.
func Examples(g *lines.Game) []Example {
	line := bestRun(g, func(line lines.Line) []lines.Cell { return line.Cells })
	says := []fact.Fact{fact.New("lines.rules.line", "count", g.K())}
	if way := strangeWay(g, line); way != "" {
		says = append(says, fact.Fact{Key: "lines.example." + way})
	}
	mark := lines.X
	if g.EitherMark() || g.Rule() == lines.Swap || g.Rule() == lines.Silverman {
		mark = lines.O // a line need not be of the winner's own mark
	}
	says = append(says, whoWins(g))
	if g.K() == 5 && g.HasThreats() && g.Rule() != lines.Connect6 { // package explain then speaks of fours and threes
		says = append(says, fact.Fact{Key: "lines.example.terms"})
	}
	examples := []Example{{withStones(g, line, mark), says}}
	if catch, key := catchOf(g); catch != nil {
		said := fact.New(key, "first", SideName(g, lines.First), "second", SideName(g, lines.Second))
		examples = append(examples, Example{catch, append([]fact.Fact{said}, notes(catch)...)})
	}
	return examples
}

// PlainExamples returns [Examples] in plain values, as [Shape] does a game.
func PlainExamples(g *lines.Game) []any {
	var all []any
	for _, example := range Examples(g) {
		view := View(example.Position)
		all = append(all, object("marks", view["marks"], "fouls", view["fouls"], "lines", view["lines"],
			"says", plain(example.Says)))
	}
	return all
}

// catchOf returns a board that a single line does not explain, or nil if the game has none.
func catchOf(g *lines.Game) (p *lines.Position, key string) {
	switch g.Rule() {
	case lines.Maker, lines.Silverman:
		return fullBoard(g, lines.Second), "lines.example.no-line"
	case lines.Most:
		return fullBoard(g, lines.First), "lines.example.more-lines"
	case lines.Exact:
		return overline(g), "lines.example.too-long"
	case lines.Renju:
		return doubleThree(g), "lines.example.foul"
	}
	return nil, ""
}

func withStones(g *lines.Game, cells []lines.Cell, mark lines.Mark) *lines.Position {
	var stones []lines.Move
	for _, cell := range cells {
		stones = append(stones, lines.Move{Cell: cell, Mark: mark})
	}
	p, _ := g.SetUp(stones, lines.Second) // the cells are the game's own, and only one side has any
	return p
}

// strangeWay says how a run leaves the plain grid, if it does.
func strangeWay(g *lines.Game, run []lines.Cell) string {
	for i := 1; i < len(run); i++ {
		from, to := g.Coordinates(run[i-1]), g.Coordinates(run[i])
		switch jumps := max(from[0]-to[0], to[0]-from[0], from[1]-to[1], to[1]-from[1]) > 1; {
		case !slices.Equal(from[2:], to[2:]):
			return "layers"
		case jumps && g.Wrap() == lines.Projective:
			return "mirror"
		case jumps:
			return "edge"
		}
	}
	return ""
}

// bestRun returns the most instructive of the runs that lines lead to: a strange one, then a slanting one, then
// a central one.
func bestRun(g *lines.Game, runOf func(lines.Line) []lines.Cell) (best []lines.Cell) {
	strange, slanting := 1<<20, 1<<16
	if g.Wrap() == lines.Projective {
		slanting = -slanting // a slant through a mirror is hard to follow
	}
	all, sides := g.Lines(), g.Sides()
	if g.Endless() {
		all, sides = g.LinesThrough(0), []int{1, 1}
	}
	bestScore := 0
	for _, line := range all {
		run, score := runOf(line), 0
		if run == nil {
			continue
		}
		if strangeWay(g, run) != "" {
			score += strange
		}
		first, next := g.Coordinates(run[0]), g.Coordinates(run[min(1, len(run)-1)])
		last := g.Coordinates(run[len(run)-1])
		for axis, side := range sides {
			if first[axis] != next[axis] {
				score += slanting
			}
			offCentre := first[axis] + last[axis] - (side - 1)
			score -= offCentre * offCentre
		}
		if best == nil || score > bestScore {
			best, bestScore = run, score
		}
	}
	return best
}

// overline returns a run that is one too long to win, if the board has room for it.
func overline(g *lines.Game) *lines.Position {
	last := g.K() - 1
	run := bestRun(g, func(line lines.Line) []lines.Cell {
		for _, next := range g.LinesThrough(line.Cells[last]) {
			if slices.Equal(line.Cells[1:], next.Cells[:last]) && !slices.Contains(line.Cells, next.Cells[last]) {
				return append(slices.Clone(line.Cells), next.Cells[last])
			}
		}
		return nil
	})
	if p := withStones(g, run, lines.X); run != nil && p.Winner() == lines.Undecided {
		return p
	}
	return nil
}

// doubleThree returns four stones around a foul, if the board has room for one.
func doubleThree(g *lines.Game) *lines.Position {
	x, y := g.Sides()[0]/2, g.Sides()[1]/2
	var cells []lines.Cell
	for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if cell, ok := g.At(x+step[0], y+step[1]); ok {
			cells = append(cells, cell)
		}
	}
	p := withStones(g, cells, lines.X)
	centre, _ := g.At(x, y)
	if _, isFoul := p.BlackFoul(centre); !isFoul {
		return nil
	}
	return p
}

// fullBoard plays some games, and returns the first that a side wins on a full board. Many boards have no such game.
func fullBoard(g *lines.Game, winner lines.Winner) *lines.Position {
	const games, mostCells = 200, 64
	source := random.Source(1)
	for game := 0; game < games && len(g.Cells()) <= mostCells; game++ {
		p, _ := g.SetUp(nil, lines.First)
		for p.Winner() == lines.Undecided && playHarmless(p, winner, &source) {
		}
		if p.Winner() == winner {
			return p
		}
	}
	return nil
}

// playHarmless plays any move that does not end the game against a side, and reports whether there was one.
func playHarmless(p *lines.Position, side lines.Winner, source *random.Source) bool {
	moves := p.Moves()
	start := source.Below(len(moves))
	for i := range moves {
		_ = p.Play(moves[(start+i)%len(moves)]) // it is legal
		if p.Winner() != side.Other() {
			return true
		}
		p.Undo()
	}
	return false
}

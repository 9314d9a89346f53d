package lines

import (
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/verify/lines"
	"threebythree/verify/lines/explain"
)

var themes = []kind.Theme{
	theme("fork", "never-lose", forksOnASmallBoard),
	theme("open-four", "forks-fours-threes", startsWith("explain.makes.open-four")),
	theme("four-three", "forks-fours-threes", makes("explain.makes.four-three")),
	theme("double-three", "forks-fours-threes", makes("explain.makes.double-three")),
	theme("fours", "forks-fours-threes", forcesThroughout),
	theme("quiet", "forks-fours-threes", startsQuietly),
	theme("forced-foul", "renju-fouls", forcesAFoul),
	theme("cube", "three-dimensions", func(z *Puzzle) bool { return len(z.Game.Sides()) == 3 }),
}

func theme(name, guide string, holds func(*Puzzle) bool) kind.Theme {
	return kind.Theme{Name: name, Guide: guide, Holds: func(z kind.Exercise) bool { return holds(z.(practised).Puzzle) }}
}

// attacks returns the position after each of the solver's moves but the last, which wins.
func (z *Puzzle) attacks() (after []*lines.Position) {
	p := z.Start()
	for i, m := range z.Solution[:len(z.Solution)-1] {
		if p.Play(m) == nil && i%2 == 0 {
			after = append(after, p.Clone())
		}
	}
	return after
}

// threats returns the cells on which the player who has just moved could finish a line.
func threats(p *lines.Position) (cells []lines.Cell) {
	last := p.History()[len(p.History())-1]
	for _, cell := range p.Game().Cells() {
		if p.At(cell) == lines.Empty && p.Completes(lines.Move{Cell: cell, Mark: last.Mark}) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// makes holds if one of the solver's moves makes a shape, named by the key with which a solution page tells of it.
func makes(shape string) func(*Puzzle) bool {
	return func(z *Puzzle) bool {
		return slices.ContainsFunc(z.attacks(), func(p *lines.Position) bool { return explain.Last(p).Makes.Key == shape })
	}
}

func startsWith(shape string) func(*Puzzle) bool {
	return func(z *Puzzle) bool { return explain.Last(z.attacks()[0]).Makes.Key == shape }
}

// forksOnASmallBoard holds if a win in two or three ends in two threats at once, on a flat board with short lines.
func forksOnASmallBoard(z *Puzzle) bool {
	attacks := z.attacks()
	return z.Game.K() < 5 && len(z.Game.Sides()) == 2 && z.N <= 3 && len(threats(attacks[len(attacks)-1])) > 1
}

// forcesThroughout holds if the win takes three moves or more, and each threatens to finish a line.
func forcesThroughout(z *Puzzle) bool {
	return z.N >= 3 && !slices.ContainsFunc(z.attacks(), func(p *lines.Position) bool { return threats(p) == nil })
}

// startsQuietly holds if the first move does not threaten to finish a line.
func startsQuietly(z *Puzzle) bool { return threats(z.attacks()[0]) == nil }

// forcesAFoul holds if the solver makes a single threat that the defender is forbidden to block.
func forcesAFoul(z *Puzzle) bool {
	return slices.ContainsFunc(z.attacks(), func(p *lines.Position) bool {
		cells := threats(p)
		return len(cells) == 1 && p.Foul(cells[0]) != ""
	})
}

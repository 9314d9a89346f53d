package shallow

import (
	"cmp"
	"slices"

	"threebythree/verify/lines"
	"threebythree/verify/random"
)

// Rank returns the legal moves, the most promising first: wins, then blocks, then
// by the lines that they build and spoil. A source, if given, stirs near ties.
func Rank(p *lines.Position, source *random.Source) []lines.Move {
	moves := p.Moves()
	scores := make(map[lines.Move]int64, len(moves))
	for _, m := range moves {
		score := 16 * promise(p, m)
		if source != nil {
			score += (max(score, -score)/64 + 1) * int64(source.Below(16))
		}
		scores[m] = score
	}
	// Ties keep the order of p.Moves. A stable sort would add kilobytes to the WASM module.
	slices.SortFunc(moves, func(a, b lines.Move) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a.Cell, b.Cell), int(a.Mark)-int(b.Mark))
	})
	return moves
}

// urgent outweighs any number of quiet lines.
const urgent = 1 << 32

func promise(p *lines.Position, m lines.Move) int64 {
	g, other := p.Game(), lines.X+lines.O-m.Mark
	switch winnerAfter(p, m) {
	case p.Turn():
		return urgent << 20
	case p.Turn().Other():
		return -urgent << 20
	}
	var builds, spoils, gifts, blocks int64
	for _, line := range g.LinesThrough(m.Cell) {
		held := tally(p, line)
		need := held[lines.Empty]
		weight := int64(1) << (2 * max(0, 8-need))
		if held[other] == 0 {
			if builds += weight; need == 2 {
				gifts++
			}
		}
		if held[m.Mark] == 0 {
			if spoils += weight; need == 1 || need == 2 && g.Rule() == lines.Connect6 {
				blocks++
			}
		}
	}
	switch rule := g.Rule(); {
	case rule == lines.Wild:
		return -gifts * urgent
	case rule == lines.Maker && p.Turn() == lines.Second:
		return spoils - builds + (blocks-gifts)*urgent
	case rule == lines.Silverman && p.Turn() == lines.Second:
		return spoils - builds + blocks*urgent
	case rule == lines.Maker, rule == lines.Silverman:
		return builds - spoils
	case rule == lines.Swap && g.MarkAt(len(p.History())+1) == m.Mark:
		return spoils - gifts*urgent
	case rule == lines.Most:
		blocks = 0
	}
	return builds + spoils*3/4 + blocks*urgent
}

// tally counts a line's cells by mark.
func tally(p *lines.Position, line lines.Line) (held [3]int) {
	for _, cell := range line.Cells {
		held[p.At(cell)]++
	}
	return held
}

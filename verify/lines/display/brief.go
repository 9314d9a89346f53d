package display

import (
	"threebythree/verify/fact"
	"threebythree/verify/lines"
)

// Brief tells the player to move which mark is theirs and what wins for them.
// It holds facts as plain values, as [Shape] does.
func Brief(p *lines.Position) []any {
	return plain(BriefFacts(p))
}

// BriefFacts is [Brief] for a catalogue to tell.
func BriefFacts(p *lines.Position) []fact.Fact {
	return append([]fact.Fact{aim(p)}, boardRules(p.Game())...)
}

func aim(p *lines.Position) fact.Fact {
	g, ply := p.Game(), len(p.History())
	key := "lines.aim." + string(g.Rule())
	switch g.Rule() {
	case lines.Plain:
		key = "lines.aim.plain"
	case lines.Swap:
		return fact.New(key, "count", g.K(), "yours", markName(g, ply), "theirs", markName(g, ply+1),
			"next", markName(g, ply+2))
	case lines.Maker, lines.Silverman, lines.Renju:
		key += "." + p.Turn().String()
	}
	return fact.New(key, "count", g.K(), "side", SideName(g, p.Turn()))
}

// markName names the mark that a ply places.
func markName(g *lines.Game, ply int) fact.Fact { return markSign(g, g.MarkAt(ply)) }

func markSign(g *lines.Game, mark lines.Mark) fact.Fact {
	if hasStones(g) {
		return fact.Fact{Key: "lines.stone." + mark.String()}
	}
	return fact.Fact{Key: "lines.letter." + mark.String()}
}

// notes says what matters in a position and is hard to see on the board.
func notes(p *lines.Position) []fact.Fact {
	switch p.Game().Rule() {
	case lines.Most:
		return []fact.Fact{score(p)}
	case lines.Renju:
		if before, move, ok := p.BeforeFoul(); ok {
			foul, _ := before.FoulFact(move.Cell)
			return []fact.Fact{fact.New("lines.note.fouled", "foul", foul)}
		}
		return barredBlocks(p)
	}
	return nil
}

func score(p *lines.Position) fact.Fact {
	var made [3]int // by mark
	for _, line := range p.MadeLines() {
		made[p.At(line.Cells[0])]++
	}
	g := p.Game()
	return fact.New("lines.note.score", "first", SideName(g, lines.First), "x", made[lines.X],
		"second", SideName(g, lines.Second), "o", made[lines.O])
}

// barredBlocks names the points where White threatens five and Black may not play. Once
// Black has played elsewhere they are judged as they stood, since that stone may change a foul.
func barredBlocks(p *lines.Position) (barred []fact.Fact) {
	if p.Winner() != lines.Undecided {
		return nil
	}
	key := "lines.note.cannot-block"
	if p.Turn() == lines.Second {
		if len(p.Played()) == 0 {
			return nil
		}
		key, p = "lines.note.could-not-block", p.Clone()
		p.Undo()
	}
	for _, cell := range p.Game().Cells() {
		if p.At(cell) != lines.Empty || !p.Completes(lines.Move{Cell: cell, Mark: lines.O}) {
			continue
		}
		if foul, ok := p.FoulFact(cell); ok {
			barred = append(barred, fact.New(key, "cell", p.Game().CellName(cell), "foul", foul))
		}
	}
	return barred
}

func plain(facts []fact.Fact) []any {
	values := []any{}
	for _, f := range facts {
		values = append(values, f.Plain())
	}
	return values
}

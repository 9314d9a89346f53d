package display

import (
	"threebythree/verify/lines"
)

// View returns a position in plain values, as [Shape] does a game.
func View(p *lines.Position) map[string]any {
	g, history := p.Game(), p.History()
	moves, marks, last := []any{}, map[string]any{}, []any{}
	given := len(g.Stones())
	for ply, m := range history {
		if marks[g.CellName(m.Cell)] = m.Mark.String(); ply < given {
			continue
		}
		if g.Mover(ply) != g.Mover(ply-1) {
			last = last[:0]
		}
		moves, last = append(moves, g.MoveName(m)), append(last, g.CellName(m.Cell))
	}
	legal, fouls := []any{}, map[string]any{}
	for _, cell := range g.Cells() {
		if p.Winner() != lines.Undecided || p.At(cell) != lines.Empty {
			continue
		}
		if foul, ok := p.BlackFoul(cell); ok {
			fouls[g.CellName(cell)] = foul.Plain()
		}
		if p.Foul(cell) == "" {
			legal = append(legal, g.CellName(cell))
		}
	}
	made := []any{}
	for _, line := range p.MadeLines() {
		strokes := []any{}
		for i, cell := range line.Cells {
			strokes = append(strokes,
				object("cell", g.CellName(cell), "dx", line.Headings[i][0], "dy", line.Headings[i][1]))
		}
		made = append(made, strokes)
	}
	lastBy := p.Turn()
	if len(history) > given {
		lastBy = g.Mover(len(history) - 1)
	}
	black, white, toPlay := g.FormatStones()
	record, _ := g.FormatSGF(history) // "" for a game that SGF cannot hold
	return object(
		"game", g.String(), "shape", Shape(g), "parts", parts(g), "moves", moves, "sgf", record, "marks", marks,
		"last", last,
		"stones", object("black", black, "white", white, "to-play", toPlay), "record", p.Record(),
		"namedRecord", p.NamedRecord(),
		"legal", legal, "fouls", fouls, "turn", p.Turn().String(), "mark", g.MarkAt(len(history)).String(),
		"midTurn", len(history) > 0 && g.Mover(len(history)-1) == p.Turn(),
		"lastBy", lastBy.String(), "brief", Brief(p), "notes", plain(notes(p)),
		"winner", p.Winner().String(), "lines", made, "wonByLine", len(made) > 0 && g.Rule() != lines.Most,
	)
}

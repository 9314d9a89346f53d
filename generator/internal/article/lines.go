package article

import (
	"github.com/a-h/templ"

	"threebythree/generator/internal/config"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	"threebythree/verify/lines"
)

// linesBlock checks a position, replay or exercise of a line game.
func linesBlock(kind string, block source.Value) (templ.Component, error) {
	var (
		game                    *lines.Game
		from, moves, mark, foul field
	)
	diagram := templates.LinesDiagram{Kind: kind}
	readers := map[string]source.Reader{"game": source.Parsed(&game, config.Game), "from": from.read, "caption": filledText(&diagram.Caption)}
	switch kind {
	case "position":
		readers["moves"], readers["mark"], readers["foul"] = moves.read, mark.read, foul.read
	case "replay":
		readers["moves"] = moves.read
	case "exercise":
		readers["win_in"], readers["why"] = source.Int(&diagram.WinIn), filledText(&diagram.Why)
	}
	if err := block.Fields(readers); err != nil {
		return nil, err
	}
	start := game.Start()
	if _, err := playLines(start, from); err != nil {
		return nil, err
	}
	end := start.Clone()
	played, err := playLines(end, moves)
	diagram.Start.Position, diagram.Moves = start, played
	switch {
	case err != nil:
	case kind == "position":
		diagram.Start = templates.LinesPicture{Position: end, Numbered: len(played)}
		diagram.Start.Marked, err = markedCells(end, mark, foul)
	case kind == "exercise":
		return linesExercise(block, diagram)
	case len(played) == 0:
		err = block.Errorf("a replay needs \"moves:\", with a list of moves")
	}
	return templates.LinesFigure(diagram), err
}

func playLines(p *lines.Position, f field) ([]lines.Move, error) {
	moves, err := p.Game().ParseMoves(f.text, len(p.History()))
	if err == nil {
		err = p.PlayAll(moves)
	}
	if err != nil {
		return nil, f.Errorf("%w; change that move", err)
	}
	return moves, nil
}

// markedCells reads the cells to ring, and confirms that those called fouls are.
func markedCells(p *lines.Position, mark, foul field) (cells []lines.Cell, err error) {
	for i, f := range []field{mark, foul} {
		moves, err := p.Game().ParseMoves(f.text, 0)
		if err != nil {
			return nil, f.Errorf("%w", err)
		}
		for _, m := range moves {
			if i == 1 && (p.At(m.Cell) != lines.Empty || p.Foul(m.Cell) == "") {
				return nil, f.Errorf("%s is not a foul for the player to move; use \"mark:\", or change the position", p.Game().CellName(m.Cell))
			}
			cells = append(cells, m.Cell)
		}
	}
	return cells, nil
}

package lines

import (
	"fmt"

	"github.com/a-h/templ"

	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	markup "threebythree/templates/lines"
	"threebythree/verify/lines"
)

// drawBlock checks a position, replay or exercise of a line game.
func drawBlock(fence string, block source.Value, page templates.Page) (templ.Component, error) {
	var (
		game                    *lines.Game
		from, moves, mark, foul source.Later
		given                   stones
	)
	diagram := markup.Diagram{Kind: fence, Words: page.Words()}
	readers := map[string]source.Reader{"game": source.Parsed(&game, parseGame), "from": from.Read,
		"caption": figures.Text(page.Words(), &diagram.Caption)}
	readers["black"], readers["white"], readers["to_play"] = given.black.Read, given.white.Read, given.toPlay.Read
	switch fence {
	case "position":
		readers["moves"], readers["mark"], readers["foul"] = moves.Read, mark.Read, foul.Read
	case "replay":
		readers["moves"] = moves.Read
	case "exercise":
		readers["win_in"], readers["why"] = source.Int(&diagram.WinIn), figures.Text(page.Words(), &diagram.Why)
	}
	if err := block.Fields(readers); err != nil {
		return nil, err
	}
	start, err := given.start(block, game, from)
	if err != nil {
		return nil, err
	}
	end := start.Clone()
	played, err := playLines(end, moves)
	diagram.Start.Position, diagram.Moves = start, played
	switch {
	case err != nil:
	case fence == "position":
		diagram.Start = markup.Picture{Position: end, Numbered: len(played)}
		diagram.Start.Marked, err = markedCells(end, mark, foul)
	case fence == "exercise":
		return exercise(block, diagram)
	case len(played) == 0:
		err = block.Errorf("a replay needs \"moves:\", with a list of moves")
	}
	return markup.Figure(diagram), err
}

// stones are a position that a block sets up.
type stones struct{ black, white, toPlay source.Later }

// start returns the position after the stones and then the record in "from".
func (s stones) start(block source.Value, game *lines.Game, from source.Later) (*lines.Position, error) {
	// Each key is first tried alone, so that a fault in it is reported at its own line.
	for i, f := range []source.Later{s.black, s.white, s.toPlay} {
		alone := [3]string{2: "black"}
		alone[i] = f.Text
		if _, err := game.ReadStones(alone[0], alone[1], alone[2]); err != nil {
			return nil, f.Errorf("%w", err)
		}
	}
	p, err := game.ReadStones(s.black.Text, s.white.Text, s.toPlay.Text)
	if err != nil {
		return nil, block.Errorf("%w; check \"black:\", \"white:\" and \"to_play:\"", err)
	}
	if p, err = p.Game().Read(from.Text); err == nil {
		if before, foul, ok := p.BeforeFoul(); ok { // in a diagram, it is more likely a slip
			err = fmt.Errorf("move %d: %w", len(p.Played()), before.Play(foul))
		}
	}
	if err != nil {
		return nil, from.Errorf("%w; change that move", err)
	}
	return p, nil
}

func playLines(p *lines.Position, f source.Later) ([]lines.Move, error) {
	moves, err := p.Game().ParseMoves(f.Text, len(p.History()))
	if err == nil {
		err = p.PlayAll(moves)
	}
	if err != nil {
		return nil, f.Errorf("%w; change that move", err)
	}
	return moves, nil
}

// markedCells reads the cells to ring, and confirms that those called fouls are.
func markedCells(p *lines.Position, mark, foul source.Later) (cells []lines.Cell, err error) {
	for i, f := range []source.Later{mark, foul} {
		moves, err := p.Game().ParseMoves(f.Text, 0)
		if err != nil {
			return nil, f.Errorf("%w", err)
		}
		for _, m := range moves {
			if i == 1 && (p.At(m.Cell) != lines.Empty || p.Foul(m.Cell) == "") {
				return nil, f.Errorf("%s is not a foul for the player to move; use \"mark:\", or change the position",
					p.Game().CellName(m.Cell))
			}
			cells = append(cells, m.Cell)
		}
	}
	return cells, nil
}

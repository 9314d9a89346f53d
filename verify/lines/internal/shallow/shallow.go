// Package shallow looks no further than the current turn, so it is quick on any
// board. Its [Engine] stands in where no search can be made, and its ranking of
// moves guides the other engines where their proofs run out.
package shallow

import (
	"slices"

	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/result"
	"threebythree/verify/random"
)

// An Engine reports a win on the spot, and leaves all else undecided. It needs no budget.
type Engine struct{}

// Solve decides the position only if the player to move can win in this turn.
func (Engine) Solve(p *lines.Position, within, _ int) result.Answer {
	wins := Wins(p)
	if len(wins) == 0 || within > 0 && len(wins[0]) > within {
		return result.Answer{}
	}
	// On the endless board, a line that needs no earlier mark can be made anywhere.
	listed := !p.Game().Endless() || p.Game().K() > len(wins[0])
	return result.Answer{Winner: p.Turn(), Plies: len(wins[0]), Best: wins, Line: slices.Clone(wins[0]), Exact: listed}
}

// Values decides the moves that end the game.
func (Engine) Values(p *lines.Position, _ int) (values []result.Value) {
	for _, m := range p.Moves() {
		value := result.Value{Move: m, Winner: winnerAfter(p, m)}
		if value.Winner != lines.Undecided {
			value.Plies = 1
		}
		values = append(values, value)
	}
	return values
}

// Attack finds a win in this turn.
func (Engine) Attack(p *lines.Position, plies, _ int) ([]lines.Move, result.Verdict) {
	if wins := Wins(p); len(wins) > 0 && len(wins[0]) <= plies {
		return wins[0], result.Yes
	}
	if plies <= PliesInTurn(p) {
		return nil, result.No
	}
	return nil, result.Unknown
}

// Defend refutes an attack only by winning first.
func (Engine) Defend(p *lines.Position, _, _ int) ([]lines.Move, result.Verdict) {
	if wins := Wins(p); len(wins) > 0 {
		return wins[0], result.No
	}
	return Turn(p, func() lines.Move { return Rank(p, nil)[0] }), result.Unknown
}

// Choose takes a win. Otherwise strength 1 is mostly random, and the others play the top-ranked move.
func (Engine) Choose(p *lines.Position, strength int, seed uint64) []lines.Move {
	source := random.Source(seed)
	if wins := Wins(p); len(wins) > 0 {
		return wins[source.Below(len(wins))]
	}
	return Turn(p, func() lines.Move {
		ranked := Rank(p, &source)
		if strength <= 1 && source.Below(3) > 0 {
			// Random stones all over a big board would make no game of it.
			return ranked[source.Below(min(len(ranked), 24))]
		}
		return ranked[0]
	})
}

// PliesInTurn returns how many marks the player to move has yet to place.
func PliesInTurn(p *lines.Position) int {
	if p.Game().Mover(len(p.History())+1) == p.Turn() {
		return 2
	}
	return 1
}

// Turn plays out the current turn with moves from pick, takes it back, and returns it.
func Turn(p *lines.Position, pick func() lines.Move) (turn []lines.Move) {
	for mover := p.Turn(); p.Turn() == mover && p.Winner() == lines.Undecided; {
		m := pick()
		if p.Play(m) != nil {
			break
		}
		defer p.Undo()
		turn = append(turn, m)
	}
	return turn
}

// Wins returns the shortest turns that win at once.
func Wins(p *lines.Position) (wins [][]lines.Move) {
	moves := p.Moves()
	for _, m := range moves {
		if winnerAfter(p, m) == p.Turn() {
			wins = append(wins, []lines.Move{m})
		}
	}
	if len(wins) > 0 || PliesInTurn(p) == 1 {
		return wins
	}
	for _, m := range moves {
		var partners []lines.Cell
		for _, line := range p.Game().LinesThrough(m.Cell) {
			if held := tally(p, line); held[lines.Empty] == 2 && held[m.Mark] == len(line.Cells)-2 {
				for _, cell := range line.Cells {
					if cell > m.Cell && p.At(cell) == lines.Empty && !slices.Contains(partners, cell) {
						partners = append(partners, cell)
						wins = append(wins, []lines.Move{m, {Cell: cell, Mark: m.Mark}})
					}
				}
			}
		}
	}
	return wins
}

func winnerAfter(p *lines.Position, m lines.Move) lines.Winner {
	if p.Play(m) != nil {
		return lines.Undecided
	}
	defer p.Undo()
	return p.Winner()
}

// Package classic holds two rules of thumb that never lose at tic-tac-toe, one for
// each player, and plays them out over every choice.
//
// Both first win at once if they can, and otherwise block an immediate loss. Where
// a strategy is silent, any cell will do.
package classic

import (
	"slices"

	"threebythree/verify/lines"
)

// A Strategy returns every move that it allows in a position of tic-tac-toe.
type Strategy func(p *lines.Position) []lines.Move

// Cells count from 0 at a1 to 8 at c3.
const centre lines.Cell = 4

func isCorner(cell lines.Cell) bool       { return cell%2 == 0 && cell != centre }
func isSide(cell lines.Cell) bool         { return cell%2 == 1 }
func opposite(cell lines.Cell) lines.Cell { return 2*centre - cell }

func is(want lines.Cell) func(lines.Cell) bool {
	return func(cell lines.Cell) bool { return cell == want }
}

// Crosses opens in the centre, and then takes the free corner farthest, in a
// straight line, from the noughts' last move.
func Crosses(p *lines.Position) []lines.Move {
	history := p.History()
	if len(history) == 0 {
		return prefer(p, is(centre))
	}
	last, farthest := history[len(history)-1].Cell, lines.Cell(0)
	squaredDistance := func(cell lines.Cell) lines.Cell {
		across, up := cell%3-last%3, cell/3-last/3
		return across*across + up*up
	}
	for _, m := range p.Moves() {
		if isCorner(m.Cell) {
			farthest = max(farthest, squaredDistance(m.Cell))
		}
	}
	return prefer(p, func(cell lines.Cell) bool { return isCorner(cell) && squaredDistance(cell) == farthest })
}

// Noughts keeps taking corners against a centre opening. Against any other it takes
// the centre. Then, after a corner opening, it takes the opposite corner, else a side.
// After a side opening, it answers a corner with the opposite corner, the opposite side
// with any corner, and a neighbouring side with the corner between the two crosses.
func Noughts(p *lines.Position) []lines.Move {
	history := p.History()
	opening := history[0].Cell
	switch {
	case opening == centre:
		return prefer(p, isCorner)
	case len(history) == 1:
		return prefer(p, is(centre))
	case len(history) > 3:
		return prefer(p)
	case isCorner(opening):
		return prefer(p, is(opposite(opening)), isSide)
	}
	switch second := history[2].Cell; {
	case isCorner(second):
		return prefer(p, is(opposite(second)))
	case second == opposite(opening):
		return prefer(p, isCorner)
	default:
		return prefer(p, is(opening+second-centre))
	}
}

// prefer returns the wins, else the blocks, else the moves of the first wish that any meets, else all.
func prefer(p *lines.Position, wishes ...func(lines.Cell) bool) []lines.Move {
	completes := func(ply int) func(lines.Cell) bool {
		return func(cell lines.Cell) bool { return p.Completes(lines.Move{Cell: cell, Mark: p.Game().MarkAt(ply)}) }
	}
	ply := len(p.History())
	for _, wish := range slices.Insert(wishes, 0, completes(ply), completes(ply+1)) {
		if moves := slices.DeleteFunc(p.Moves(), func(m lines.Move) bool { return !wish(m.Cell) }); len(moves) > 0 {
			return moves
		}
	}
	return p.Moves()
}

// A Tally counts complete games, as the strategy's player sees them.
type Tally struct{ Won, Drawn, Lost int }

// PlayOut plays every game of tic-tac-toe in which player, First or Second, keeps to a strategy.
func PlayOut(player lines.Winner, strategy Strategy) Tally {
	g, err := lines.ParseGame("tictactoe")
	if err != nil {
		panic(err)
	}
	var games [4]int // by winner
	p := g.Start()
	var play func()
	play = func() {
		moves := p.Moves()
		if p.Winner() != lines.Undecided {
			games[p.Winner()]++
		} else if p.Turn() == player {
			moves = strategy(p)
		}
		for _, m := range moves {
			if err := p.Play(m); err != nil {
				panic(err)
			}
			play()
			p.Undo()
		}
	}
	play()
	return Tally{Won: games[player], Drawn: games[lines.None], Lost: games[player.Other()]}
}

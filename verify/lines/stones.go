package lines

import (
	"slices"

	"threebythree/verify/fact"
)

// SetUp returns the position with some stones on the board and a player to move.
// The stones need not be ones that play could lead to, and their order does not
// matter. With Undecided to play, the turn is what it would be after playing them,
// and their counts must allow that.
//
// The stones come first in the position's History, so a ply is always a count of
// marks. Its Game is a copy of g that starts from them, and whose Mover and MarkAt
// are in step with the player to move.
func (g *Game) SetUp(stones []Move, toPlay Winner) (*Position, error) {
	from := g.fromEmpty()
	p := from.Start()
	if len(stones) > maxMoves {
		return nil, errTooManyMoves()
	}
	for _, stone := range stones {
		if cause := p.canHold(stone); cause != nil {
			return nil, stonesError(cause)
		}
		p.put(stone.Cell, stone.Mark)
	}
	shift, ok := from.shiftFor(stones, toPlay)
	if !ok {
		return nil, fact.Refuse("lines.error.stones-turn")
	}
	from.stones, from.shift, p.moves = slices.Clone(stones), shift, slices.Clone(stones)
	if from.startWinner, ok = p.standing(); !ok {
		return nil, fact.Refuse("lines.error.stones-both")
	}
	p.winner = from.startWinner
	return p, nil
}

func stonesError(cause error) error {
	return fact.Refuse("lines.error.stones", "cause", fact.Of(cause))
}

// fromEmpty returns a copy of the game that starts from the empty board.
func (g *Game) fromEmpty() *Game {
	bare := *g
	bare.stones, bare.shift, bare.startWinner = nil, 0, Undecided
	return &bare
}

// Stones returns those that the game starts from; see [Game.SetUp]. Callers must not change them.
func (g *Game) Stones() []Move { return g.stones }

// IsSetUp reports whether the game starts other than with the first player on an empty board.
func (g *Game) IsSetUp() bool { return len(g.stones) > 0 || g.shift != 0 }

// Played returns the History without the stones that were set up.
func (p *Position) Played() []Move { return p.moves[len(p.game.stones):] }

// afterStones drops the stones that were set up, if moves begin with them.
func (g *Game) afterStones(moves []Move) []Move {
	if given := len(g.stones); len(moves) >= given && slices.Equal(moves[:given], g.stones) {
		return moves[given:]
	}
	return moves
}

// InTurns returns moves from the empty board that lead to the position, if each
// side's stones can be played in the order in which they were given.
func (p *Position) InTurns() (moves []Move, ok bool) {
	replay, left := p.game.fromEmpty().Start(), slices.Clone(p.game.stones)
	for len(left) > 0 {
		due := replay.game.MarkAt(len(replay.moves))
		i := slices.IndexFunc(left, func(stone Move) bool { return due == Empty || stone.Mark == due })
		if i < 0 || replay.Play(left[i]) != nil {
			return nil, false
		}
		left = slices.Delete(left, i, i+1)
	}
	return append(replay.moves, p.Played()...), p.game.shift == 0
}

// shiftFor returns the plies to add to the count of some stones, so that a player is to move.
func (g *Game) shiftFor(stones []Move, toPlay Winner) (shift int, ok bool) {
	ply, inTurns := len(stones), g.fitTurns(stones)
	if toPlay != First && toPlay != Second {
		return 0, inTurns
	}
	if inTurns && g.Mover(ply) == toPlay {
		return 0, true // in connect6, this may be the middle of a turn
	}
	for g.Mover(ply+shift) != toPlay || g.rule == Connect6 && g.Mover(ply+shift+1) != toPlay {
		shift++
	}
	return shift, true
}

// fitTurns reports whether taking turns places as many of each mark as the stones have.
func (g *Game) fitTurns(stones []Move) bool {
	surplus := 0
	for ply, stone := range stones {
		surplus += int(stone.Mark) - int(g.MarkAt(ply))
	}
	return surplus == 0 || g.EitherMark()
}

// standing judges stones that were set up. It fails if both players have won.
func (p *Position) standing() (winner Winner, ok bool) {
	for _, stone := range p.moves {
		owner := stone.Mark.owner()
		if p.game.rule == Wild || p.game.rule == Swap {
			owner = p.Turn().Other() // whoever moved last completed the line
		}
		if p.game.rule != Most && p.Completes(stone) {
			if won := p.outcome(stone, owner); winner == Undecided {
				winner = won
			} else if won != winner {
				return Undecided, false
			}
		}
	}
	if winner == Undecided {
		winner = p.outcomeWithoutLine()
	}
	return winner, true
}

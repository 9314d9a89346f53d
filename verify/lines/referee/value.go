package referee

import (
	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

// An Outcome is what a move leads to for the player who makes it.
type Outcome string

// The outcomes.
const (
	Wins  Outcome = "wins"
	Draws Outcome = "draws"
	Loses Outcome = "loses"
)

// A Value is a move's proved outcome, within some turns of the player who makes it.
type Value struct {
	Move    lines.Move
	Outcome Outcome
	Turns   int
}

// Values judges each legal move that a search can decide, and counts the others.
func Values(p *lines.Position, solver *solve.Solver, budget int) (values []Value, undecided int) {
	for _, found := range solver.Values(p, budget) {
		outcome := Loses
		switch found.Winner {
		case lines.Undecided:
			continue
		case lines.None:
			outcome = Draws
		case p.Turn():
			outcome = Wins
		}
		values = append(values, Value{found.Move, outcome, turnsWithin(p, found.Plies)})
	}
	return values, len(p.Moves()) - len(values)
}

// turnsWithin counts the turns that the player to move begins within some plies.
func turnsWithin(p *lines.Position, plies int) (turns int) {
	previous := lines.Undecided
	for ply := range plies {
		mover := p.Game().Mover(len(p.History()) + ply)
		if mover == p.Turn() && previous != mover {
			turns++
		}
		previous = mover
	}
	return turns
}

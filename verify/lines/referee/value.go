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
	all := solver.Values(p, budget)
	addLongWin(all, p, solver, budget/2)
	for _, found := range all {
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

// addLongWin searches the position as a whole, unless a move is known to win. That finds wins which are too long
// for one move's share of the budget.
func addLongWin(values []solve.Value, p *lines.Position, solver *solve.Solver, budget int) {
	anyOpen := false
	for _, value := range values {
		if value.Winner == p.Turn() {
			return
		}
		anyOpen = anyOpen || value.Winner == lines.Undecided
	}
	if !anyOpen {
		return
	}
	answer := solver.Search(p, solve.Query{Budget: budget})
	for i, value := range values {
		proved := answer.Winner == p.Turn().Other() // then every move loses
		for _, turn := range answer.Best {
			inTurn := value.Move == turn[0] || value.Move == turn[len(turn)-1]
			proved = proved || answer.Winner == p.Turn() && inTurn
		}
		if proved && value.Winner == lines.Undecided {
			values[i].Winner, values[i].Plies = answer.Winner, answer.Plies
		}
	}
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

// Package referee runs a "win in n" puzzle: it answers for the defender, gives
// hints, and says how the puzzle stands.
//
// Only the methods that take a solver search. Budgets count nodes.
package referee

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/lines/explain"
	"threebythree/verify/lines/solve"
)

// A Result says how a puzzle stands.
type Result string

// The results. A puzzle is lost only once that is proved or the time is up, so a
// move that the search cannot judge is played on.
const (
	Open Result = "open"
	Won  Result = "won"
	Lost Result = "lost"
)

// maxTurns keeps a mistyped length from costing time. No puzzle comes near it.
const maxTurns = 99

// An Attempt is a puzzle part-way through.
type Attempt struct {
	position *lines.Position
	attacker lines.Winner
	start    int          // the length of the setup
	left     int          // plies until the deadline
	stored   []lines.Move // the rest of the solution, while the player has kept to it
	refuted  bool
	unjudged bool
}

// Resume returns a puzzle after some moves of both sides.
func Resume(z lines.Puzzle, played []lines.Move) (*Attempt, error) {
	p, err := z.Game.Replay(z.Setup)
	if err != nil {
		return nil, err
	}
	a := &Attempt{
		position: p, attacker: p.Turn(), start: len(p.History()), left: p.Horizon(min(z.N, maxTurns)) - len(played),
	}
	if err := p.PlayAll(played); err != nil {
		return nil, err
	}
	// The order does not matter: the same marks make the same position.
	isMissing := func(m lines.Move) bool { return p.At(m.Cell) != m.Mark }
	if len(played) < len(z.Solution) && !slices.ContainsFunc(z.Solution[:len(played)], isMissing) {
		a.stored = z.Solution[len(played):]
	}
	return a, nil
}

// Position returns the board as it stands. Callers must not change it.
func (a *Attempt) Position() *lines.Position { return a.position }

// Attacker returns the player who must find the win.
func (a *Attempt) Attacker() lines.Winner { return a.attacker }

// ReplyDue reports whether the defender is to move.
func (a *Attempt) ReplyDue() bool {
	return a.position.Winner() == lines.Undecided && a.position.Turn() != a.attacker
}

// storedTurn returns the solution's moves up to the end of the present turn.
func (a *Attempt) storedTurn() []lines.Move {
	p, end := a.position, 0
	for end < len(a.stored) && p.Game().Mover(len(p.History())+end) == p.Turn() {
		end++
	}
	return a.stored[:end]
}

// ReplyAsStored plays the defender's turn, if it is due and the solution has it.
func (a *Attempt) ReplyAsStored() error {
	if !a.ReplyDue() {
		return nil
	}
	turn := a.storedTurn()
	a.stored, a.left = a.stored[len(turn):], a.left-len(turn)
	return a.position.PlayAll(turn)
}

// Reply plays the defender's turn, if it is due: the solution's, or else the best that a search finds.
func (a *Attempt) Reply(solver *solve.Solver, budget int) error {
	if err := a.ReplyAsStored(); err != nil || !a.ReplyDue() {
		return err
	}
	turn, verdict := solver.Defend(a.position, max(a.left, 0), budget)
	a.refuted, a.unjudged, a.left = verdict == solve.No, verdict == solve.Unknown, a.left-len(turn)
	return a.position.PlayAll(turn)
}

// Refute records what an earlier Reply proved, and the moves alone do not show: that no win is left.
func (a *Attempt) Refute() { a.refuted = true }

// Result says how the puzzle stands, once no reply is due.
func (a *Attempt) Result() Result {
	switch winner := a.position.Winner(); {
	case winner == a.attacker && a.left >= 0:
		return Won
	case winner != lines.Undecided || a.refuted || a.left <= 0:
		return Lost
	}
	return Open
}

// Unjudged reports whether the puzzle is Open only because Reply could not tell if the last turn still wins in time.
func (a *Attempt) Unjudged() bool { return a.unjudged && a.Result() == Open }

// Explain returns notes on the attacker's latest turn and on the reply to it. One
// that has not been played has no Turn.
func (a *Attempt) Explain() (own, reply explain.Note) {
	p := a.position.Clone()
	if ply := len(p.History()); ply > a.start && p.Game().Mover(ply-1) != a.attacker {
		reply = explain.Last(p)
		for range reply.Turn {
			p.Undo()
		}
	}
	if len(p.History()) > a.start {
		own = explain.Last(p)
	}
	if a.Result() == Lost {
		own = own.AsMiss()
	}
	return own, reply
}

// TurnsLeft counts the attacker's turns until the deadline, once no reply is due.
func (a *Attempt) TurnsLeft() (turns int) {
	for a.Result() == Open && a.position.Horizon(turns+1) <= a.left {
		turns++
	}
	return turns
}

// Hint returns a move that still wins in time.
func (a *Attempt) Hint(solver *solve.Solver, budget int) (lines.Move, error) {
	if a.Result() == Open && !a.ReplyDue() {
		if turn := a.storedTurn(); len(turn) > 0 {
			return turn[0], nil
		}
		if turn, verdict := solver.Attack(a.position, a.left, budget); verdict == solve.Yes {
			return turn[0], nil
		}
	}
	return lines.Move{}, fact.Refuse("lines.error.no-hint")
}

package lines

import (
	"slices"

	"threebythree/generator/internal/practice/thinker"
	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

// glanceBudget bounds the search for the reply that a simulated solver expects, in nodes.
const glanceBudget = 300

// An unusual position is like an imagined one, in a game whose rules or board make "finish a line, or else block one"
// no guide. A move catches the eye by the lines that it adds to, and a short search gives the reply.
type unusual struct {
	p     *lines.Position
	moved *lines.Position // before the reply; nil within a turn, or if the reply is the solution's
	known []lines.Move    // the rest of the solution, if the play has kept to it
	plies int             // that are left for the win, of both sides
	side  lines.Winner    // the solver's
	judge *solve.Solver
}

func (at unusual) Won() bool { return at.p.Winner() == at.side }

func (at unusual) Winnable() bool {
	if at.p.Winner() != lines.Undecided || at.plies <= 0 || at.moved == nil {
		return at.Won() || at.p.Winner() == lines.Undecided && at.plies > 0
	}
	reply := len(at.p.History()) - len(at.moved.History())
	_, verdict := at.judge.Defend(at.moved, at.plies+reply, verdictBudget)
	return verdict == solve.Yes
}

func (at unusual) Options() (options []thinker.Option) {
	if at.plies <= 0 {
		return nil
	}
	for _, m := range at.p.Moves() {
		appeal := at.appeal(m)
		play := func() thinker.Position { return at.after(m) }
		options = append(options, thinker.Option{Appeal: 1 + appeal*min(appeal, 100), Play: play})
	}
	if g := at.p.Game(); !g.Endless() && len(g.Cells()) <= uniqueCells {
		return options // a small board is seen whole
	}
	slices.SortStableFunc(options, func(a, b thinker.Option) int { return b.Appeal - a.Appeal })
	if at.p.Game().Rule() == lines.Connect6 && at.plies <= 2 {
		return options[:min(1, len(options))] // the last turn can only finish the fullest line
	}
	return options[:min(noticed, len(options))]
}

func (at unusual) appeal(m lines.Move) (appeal int) {
	g := at.p.Game()
	for _, line := range g.LinesThrough(m.Cell) {
		gap := g.K() - 1
		for _, cell := range line.Cells {
			if held := at.p.At(cell); held == m.Mark {
				gap--
			} else if held != lines.Empty {
				gap = len(appealByGap)
				break
			}
		}
		if gap < min(g.K()-1, len(appealByGap)) {
			appeal += appealByGap[gap]
		}
	}
	return appeal
}

// after plays one of the position's legal moves, and the reply if that ends the turn.
func (at unusual) after(m lines.Move) unusual {
	at.p, at.moved = at.p.Clone(), nil
	at.p.Play(m)
	at.plies--
	replies := func() bool { return at.plies > 0 && at.p.Winner() == lines.Undecided && at.p.Turn() != at.side }
	switch {
	case len(at.known) > 0 && m == at.known[0]:
		at.known = at.known[1:]
	case len(at.known) > 1 && m == at.known[1] && at.p.Turn() == at.side: // a turn's two stones go in either order
		at.known = slices.Concat(at.known[:1], at.known[2:])
	default:
		at.known = nil
	}
	for ; len(at.known) > 0 && replies(); at.plies-- {
		at.p.Play(at.known[0])
		at.known = at.known[1:]
	}
	if replies() {
		at.moved = at.p.Clone()
		reply, _ := at.judge.Defend(at.moved, at.plies, glanceBudget)
		at.p.PlayAll(reply) // Defend gives a legal turn
		at.plies -= len(reply)
	}
	return at
}

package lines

import (
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice/thinker"
	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

// noticed is the most moves that a person thinks of in one position.
const noticed = 12

// appealByGap is how much a line catches the eye, by how many stones it would lack after the move.
var appealByGap = [...]int{10_000, 40, 10, 1}

func (z *Puzzle) Solvers() kind.Solvers {
	if z.Game.Endless() || !slices.Contains([]lines.Rule{lines.Plain, lines.Exact, lines.Renju}, z.Game.Rule()) {
		start := z.Start()
		return thinker.Solvers(unusual{
			p: start, known: z.Solution, plies: start.Horizon(z.N), side: start.Turn(), judge: new(solve.Solver),
		})
	}
	return thinker.Solvers(imagined{p: z.Start(), turns: z.N, known: z.Solution, judge: new(solve.Solver)})
}

// An imagined position is one that a simulated solver thinks about, in a game where each turn is one stone.
type imagined struct {
	p     *lines.Position
	moved *lines.Position // before the reply, unless the play has kept to the solution
	turns int             // that the solver has left
	known []lines.Move    // the rest of the solution, if the play has kept to it
	won   bool
	judge *solve.Solver
}

func (at imagined) Won() bool { return at.won }

func (at imagined) Winnable() bool {
	if at.won || at.turns == 0 || at.moved == nil {
		return at.won || at.turns > 0
	}
	_, verdict := at.judge.Defend(at.moved, 2*at.turns, verdictBudget)
	return verdict == solve.Yes
}

func (at imagined) Options() (options []thinker.Option) {
	if at.turns == 0 || at.p.Winner() != lines.Undecided {
		return nil
	}
	mark := markToPlay(at.p)
	own, theirs := appeals(at.p, mark), appeals(at.p, lines.X+lines.O-mark)
	cells := mostAppealing(at.p, own)
	// Everybody finishes a line, or else blocks one, before anything else.
	if len(cells) > 0 && own[cells[0]] >= appealByGap[0] {
		cells = cells[:1]
	} else if at.turns == 1 {
		return nil
	} else if slices.Max(theirs) >= appealByGap[0] {
		cells = []lines.Cell{lines.Cell(slices.Index(theirs, slices.Max(theirs)))}
	}
	for _, cell := range cells {
		play := func() thinker.Position { return at.after(lines.Move{Cell: cell, Mark: mark}) }
		options = append(options, thinker.Option{Appeal: 1 + own[cell]*own[cell], Play: play})
	}
	return options
}

// after plays a move, and the solution's reply or else the natural one.
func (at imagined) after(m lines.Move) imagined {
	next := imagined{p: at.p.Clone(), turns: at.turns - 1, judge: at.judge}
	if next.p.Play(m) != nil {
		return imagined{p: at.p} // the block is a foul
	}
	if next.won = next.p.Winner() == at.p.Turn(); next.won {
		return next
	}
	if len(at.known) > 2 && m == at.known[0] && next.p.Play(at.known[1]) == nil {
		next.known = at.known[2:]
		return next
	}
	next.moved = next.p.Clone()
	mark := markToPlay(next.p)
	urgency := appeals(next.p, m.Mark)
	for cell, own := range appeals(next.p, mark) {
		if own >= appealByGap[0] {
			own *= 100
		}
		urgency[cell] += own / 2
	}
	for _, cell := range mostAppealing(next.p, urgency) {
		if next.p.Play(lines.Move{Cell: cell, Mark: mark}) == nil {
			break
		}
	}
	return next
}

func markToPlay(p *lines.Position) lines.Mark { return p.Game().MarkAt(len(p.History())) }

// appeals scores each empty cell by the lines through it that a mark could still finish.
func appeals(p *lines.Position, mark lines.Mark) []int {
	g := p.Game()
	scores := make([]int, len(g.Cells()))
	for _, line := range g.Lines() {
		gap := g.K() - 1
		for _, cell := range line.Cells {
			if held := p.At(cell); held == mark {
				gap--
			} else if held != lines.Empty {
				gap = g.K()
				break
			}
		}
		if gap < 0 || gap >= g.K()-1 {
			continue
		}
		for _, cell := range line.Cells {
			if p.At(cell) == lines.Empty {
				scores[cell] += appealByGap[gap]
			}
		}
	}
	return scores
}

// mostAppealing returns the legal cells with the best scores, best first.
func mostAppealing(p *lines.Position, scores []int) (cells []lines.Cell) {
	for cell, score := range scores {
		if score > 0 {
			cells = append(cells, lines.Cell(cell))
		}
	}
	slices.SortStableFunc(cells, func(a, b lines.Cell) int { return scores[b] - scores[a] })
	return slices.DeleteFunc(cells[:min(noticed, len(cells))], func(cell lines.Cell) bool { return p.Foul(cell) != "" })
}

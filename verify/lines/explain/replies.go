package explain

import (
	"threebythree/verify/fact"
	"threebythree/verify/lines"
)

// maxReplyCells is the largest board on which every move is tried against every reply.
const maxReplyCells = 64

// explainReplies explains a move where a line may be anybody's, so that no shape is
// a threat in itself. A move is safe if neither it nor the next one loses the game.
func (n *Note) explainReplies(before, after *lines.Position) {
	g := after.Game()
	if g.Rule() == lines.Most {
		n.explainScore(after)
		return
	}
	if g.Endless() || len(g.Cells()) > maxReplyCells {
		return
	}
	if wins := winningMoves(after); len(wins) > 0 {
		n.Makes = fact.Fact{Key: "explain.safe.not"}
		for _, m := range wins {
			n.Points = with(n.Points, m.Cell)
		}
		return
	}
	if len(before.Moves()) > 1 && len(safeMoves(before)) == 1 {
		n.Stops = fact.Fact{Key: "explain.safe.only"}
	}
	if safe := safeMoves(after); len(safe) == 0 {
		n.Makes = fact.Fact{Key: "explain.safe.no-reply"}
	} else if len(safe) == 1 && len(after.Moves()) > 1 {
		n.Makes, n.Points = fact.Fact{Key: "explain.safe.one-reply"}, []lines.Cell{safe[0].Cell}
	}
}

// movesThat returns the legal moves whose positions pass a test.
func movesThat(p *lines.Position, passes func() bool) (found []lines.Move) {
	for _, m := range p.Moves() {
		if p.Play(m) == nil {
			if passes() {
				found = append(found, m)
			}
			p.Undo()
		}
	}
	return found
}

func winningMoves(p *lines.Position) []lines.Move {
	mover := p.Turn()
	return movesThat(p, func() bool { return p.Winner() == mover })
}

func safeMoves(p *lines.Position) []lines.Move {
	other := p.Turn().Other()
	return movesThat(p, func() bool { return p.Winner() != other && len(winningMoves(p)) == 0 })
}

// explainScore explains a move where every line counts.
func (n *Note) explainScore(after *lines.Position) {
	m, scored := n.Turn[0], 0
	through := after.Game().LinesThrough(m.Cell)
	for _, line := range through {
		if after.Fills(line, m) {
			scored++
			n.show(after, line)
		}
	}
	if made := fours(after, through, m.Mark); scored > 0 {
		n.Makes = fact.New("explain.scores", "count", scored)
	} else if len(made) > 0 {
		n.Makes = fact.Fact{Key: "explain.makes.line"}
		n.showFours(after, made)
	}
}

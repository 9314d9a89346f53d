package solve

import (
	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/threat"
)

// both searches by threats first, which is quick to find a forced win, and leaves
// the rest to the exact search, which alone can prove a quiet win or a draw.
type both struct {
	threat *threat.Engine
	exact  engine
}

// exactNodes returns how many nodes of the exact search cost as much as some of the
// threat search. Each of them looks at every line.
func exactNodes(p *lines.Position, nodes int) int {
	return nodes / (len(p.Game().Lines()) + 20) * 12
}

func (b both) Solve(p *lines.Position, within, budget int) Answer {
	first := b.threat.Solve(p, within, budget/2)
	if first.Exact || first.NoWinWithin {
		return first
	}
	if first.Winner == lines.First || first.Winner == lines.Second {
		if b.threat.Settles != nil && b.threat.Settles(first) {
			return first
		}
		within = first.Plies
	}
	second := b.exact.Solve(p, within, min(3*exactNodes(p, budget/2), budget/2))
	first.Nodes += second.Nodes
	if second.Nodes = first.Nodes; second.Exact || first.Winner == lines.Undecided {
		return second
	}
	return first
}

func (b both) Values(p *lines.Position, budget int) []Value {
	values := b.threat.Values(p, budget/3*2)
	for i, value := range b.exact.Values(p, exactNodes(p, budget/3)) {
		if value.Winner != lines.Undecided {
			values[i] = value
		}
	}
	return values
}

func (b both) Attack(p *lines.Position, plies, budget int) ([]lines.Move, Verdict) {
	if turn, verdict := b.threat.Attack(p, plies, budget/4*3); verdict != Unknown {
		return turn, verdict
	}
	return b.exact.Attack(p, plies, exactNodes(p, budget/4))
}

func (b both) Defend(p *lines.Position, plies, budget int) ([]lines.Move, Verdict) {
	turn, verdict := b.threat.Defend(p, plies, budget/4*3)
	if verdict == Unknown {
		if turn, verdict := b.exact.Defend(p, plies, exactNodes(p, budget/4)); verdict != Unknown {
			return turn, verdict
		}
	}
	return turn, verdict
}

func (b both) Choose(p *lines.Position, strength int, seed uint64) []lines.Move {
	return b.threat.Choose(p, strength, seed)
}

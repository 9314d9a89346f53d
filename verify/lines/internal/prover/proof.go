package prover

import (
	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/result"
)

// answer writes out a proved root, if the plain checker accepts it.
func (s *search) answer(p *lines.Position, root int32, mover side) result.Answer {
	w := writer{s, map[int32]*lines.Proof{}}
	a := result.Answer{Winner: lines.First + lines.Winner(s.attacker), Plies: int(s.nodes[root].plies)}
	if mover == s.attacker {
		a.Proof = w.attack(root)
	} else {
		a.Proof = w.defence(root)
	}
	if a.Proof.Check(p, a.Winner, a.Plies) != nil {
		return result.Answer{}
	}
	if a.Line = s.mainLine(root, mover); mover == s.attacker {
		a.Best = [][]lines.Move{a.Line[:1:1]}
	}
	return a
}

func move(c cell, who side) lines.Move {
	return lines.Move{Cell: lines.Cell(c), Mark: lines.X + lines.Mark(who)}
}

// A writer turns proved nodes into a Proof. A node that is shared stays shared.
type writer struct {
	*search
	written map[int32]*lines.Proof
}

func (w writer) attack(id int32) *lines.Proof {
	proof, ok := w.written[id]
	if ok {
		return proof
	}
	if n := &w.nodes[id]; n.count == 0 {
		proof = w.run(n.run)
	} else {
		key := w.mainEdge(n, w.attacker)
		proof = w.defence(key.node)
		proof.Turn = []lines.Move{move(key.cell, w.attacker)}
	}
	w.written[id] = proof
	return proof
}

func (w writer) defence(id int32) *lines.Proof {
	n := &w.nodes[id]
	proof := &lines.Proof{Otherwise: w.run(n.run)}
	for _, e := range w.edges[n.first:][:n.count] {
		proof.Replies = append(proof.Replies, lines.Reply{
			Defence: []lines.Move{move(e.cell, 1-w.attacker)}, Then: w.attack(e.node),
		})
	}
	return proof
}

func (w writer) run(r run) (proof *lines.Proof) {
	for i := len(r) - 1; i >= 0; i-- {
		proof = &lines.Proof{Turn: []lines.Move{move(r[i], w.attacker)}, Otherwise: proof}
	}
	return proof
}

// mainLine plays a proof to the end against its longest listed defences.
func (s *search) mainLine(id int32, mover side) (line []lines.Move) {
	defer s.liftTo(len(s.changes))
	play := func(c cell) {
		s.place(c, mover)
		line, mover = append(line, move(c, mover)), 1-mover
	}
	for s.nodes[id].count > 0 {
		e := s.mainEdge(&s.nodes[id], mover)
		play(e.cell)
		id = e.node
	}
	for rest := s.nodes[id].run; ; {
		five, _ := s.fives(s.attacker)
		switch {
		case mover == s.attacker && five != noCell:
			play(five)
			return line
		case mover == s.attacker:
			play(rest[0])
			rest = rest[1:]
		case five != noCell && s.legal(five, mover):
			play(five)
		default:
			play(s.anyMove(mover))
		}
	}
}

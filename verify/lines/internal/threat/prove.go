package threat

import "threebythree/verify/lines"

// prove writes out a win that the search has found. The table makes most of its
// questions cheap. It fails only if the budget runs out.
func (s *search) prove(n int, m mode, attackerMoves bool) (proof *lines.Proof, ok bool) {
	proof = &lines.Proof{}
	if attackerMoves {
		ply, left := len(s.played), s.stonesLeft()
		defer s.liftTo(ply)
		if len(s.linesWithin(s.attacker, min(n, left))) > 0 {
			return nil, true
		}
		if s.attackWins(n, fours) {
			m = fours
		}
		for range left {
			c, won := s.attack(n, m)
			if n--; !won {
				return nil, false
			}
			s.play(c, s.attacker)
		}
		proof.Turn = s.since(ply)
	}
	return proof, s.addReplies(proof, len(s.played), n, m)
}

// addReplies answers each way to finish the defender's turn that began at a ply.
func (s *search) addReplies(proof *lines.Proof, ply, n int, m mode) bool {
	base, left := len(s.stack), s.stonesLeft()
	run, ok := s.pushDefences(n, m)
	s.chargeCheck(2)
	if run != nil {
		defences := len(s.cells)
		if s.endless() {
			defences = min(defences, 100+25*len(s.played))
		}
		s.chargeCheck(defences * (1 + 2*len(run)))
	}
	for i := len(run) - 1; i >= 0; i-- {
		proof.Otherwise = &lines.Proof{
			Turn: []lines.Move{{Cell: s.names[run[i]], Mark: markOf(s.attacker)}}, Otherwise: proof.Otherwise,
		}
	}
	for i := base; i < len(s.stack) && ok; i++ {
		if s.play(s.stack[i], 1-s.attacker); left == 2 {
			ok = s.addReplies(proof, ply, n, m)
		} else {
			reply := lines.Reply{Defence: s.since(ply)}
			reply.Then, ok = s.prove(n, m, true)
			proof.Replies = append(proof.Replies, reply)
		}
		s.lift()
	}
	s.stack = s.stack[:base]
	return ok
}

// chargeCheck pays in advance for moves that the plain checker will make.
func (s *search) chargeCheck(moves int) {
	if s.endless() {
		moves *= endlessCheckFactor
	} else if s.renju {
		moves *= renjuCheckFactor
	}
	s.nodes += checkNodes * moves
}

// A win is the search's claim that a side needs at most so many more stones.
type win struct {
	who    side
	stones int
	mode   mode
}

func (w win) winner() lines.Winner { return lines.First + lines.Winner(w.who) }

// certify returns the proof of a win on the board, if the plain checker accepts it.
// p may lack the board's last moves.
func (s *search) certify(p *lines.Position, w win) (*lines.Proof, bool) {
	s.attacker = w.who
	proof, ok := s.prove(w.stones, w.mode, s.mover() == w.who)
	if !ok {
		return nil, false
	}
	s.chargeCheck(len(s.held) / 24)
	ply := len(p.History())
	ok = p.PlayAll(s.since(ply)) == nil && proof.Check(p, w.winner(), s.plies(w)) == nil
	for len(p.History()) > ply {
		p.Undo()
	}
	return proof, ok
}

// plies returns how long a win takes at most.
//
//go:noinline
func (s *search) plies(w win) (plies int) {
	for stones := 0; stones < w.stones; plies++ {
		if s.game.Mover(len(s.played)+plies) == w.winner() {
			stones++
		}
	}
	return plies
}

// stonesWithin returns how many stones a side places in some plies, up to the
// most that a search can take, and whether that is all of them.
func (s *search) stonesWithin(who side, plies int) (stones int, all bool) {
	if !s.endless() {
		plies = min(plies, len(s.cells)-len(s.played))
	}
	for i := range plies {
		if side(s.game.Mover(len(s.played)+i)-lines.First) == who {
			if stones == maxStones-1 {
				return stones, false
			}
			stones++
		}
	}
	return stones, true
}

package prover

// The longest runs, in the attacker's stones, that are sought at a node.
const (
	winLength    = 8 // a win for the attacker, who is to move
	threatLength = 4 // what a move of the attacker's threatens
	dangerLength = 3 // a win for the defender
)

// A node that is expanded with no edges is a win if it has plies, and otherwise a failure.

// pliesLeft counts those until the horizon.
func (s *search) pliesLeft() int { return s.horizon - len(s.changes) }

// expandAttack gives a node the attacker's moves that may be threats.
func (s *search) expandAttack(n *node) {
	who, left := s.attacker, s.pliesLeft()
	if s.hasFour(who) && left > 0 {
		n.plies = 1
		return
	}
	block, other := s.fives(1 - who)
	if left < 3 || other != noCell {
		return
	}
	if block != noCell {
		s.addAttack(block)
		return
	}
	if n.run = s.shortRun(who, min(winLength, (left-1)/2)); n.run != nil {
		n.plies = int32(2*len(n.run) + 1)
		return
	}
	if left < 5 {
		return
	}
	if danger := s.shortRun(1-who, dangerLength); danger != nil {
		for _, c := range s.spoilers(danger, 1-who) {
			s.addAttack(c)
		}
		return
	}
	var cells cellSet
	every := rowSet{1<<min(s.count, 64) - 1, 1<<max(s.count-64, 0) - 1}
	s.addGaps(&cells, s.threes[who&1], holdingThree, who)
	// A second stone in a window can threaten a run, if a four supplies the third.
	fours := cells
	for c := range fours.all {
		for _, at := range &s.spots[c] {
			s.addCells(&cells, int(at.row), s.rows[at.row&127].gaps(s.through(at, holdingOne, who), who))
		}
	}
	if s.addGaps(&cells, every, holdingTwo, who); s.sees == unlinked {
		s.addGaps(&cells, every, holdingOne, who)
	}
	for c := range cells.all {
		s.addAttack(c)
	}
}

func (s *search) addAttack(c cell) {
	if s.legal(c, s.attacker) {
		s.edges = append(s.edges, edge{cell: c, guess: s.guessAttack(c)})
	}
}

// expandDefence gives a node the defences to the attacker's threat, if there is one.
func (s *search) expandDefence(n *node) {
	who, left := 1-s.attacker, s.pliesLeft()
	if s.hasFour(who) || left < 2 {
		return
	}
	if block, other := s.fives(s.attacker); block != noCell {
		if other == noCell && s.legal(block, who) {
			s.edges = append(s.edges, edge{cell: block, guess: blockGuess})
		} else if s.anyMove(who) != noCell {
			n.plies = 2
		}
		return
	}
	threat := s.shortRun(s.attacker, min(threatLength, (left-2)/2))
	if threat == nil || s.findRun(who, dangerLength, linked, noCell) || s.anyMove(who) == noCell {
		return
	}
	n.run, n.plies = threat, int32(2*len(threat)+2)
	for _, c := range s.spoilers(threat, s.attacker) {
		s.edges = append(s.edges, edge{cell: c, guess: s.guessDefence(c)})
	}
}

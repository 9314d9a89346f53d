package solve

// The loose game has no geometry: the grid holds nine cards, and any three with
// the right sum may go. Every real win is a loose win, so a position that loses
// the loose game is lost. It has few positions, and so finds trouble far ahead
// in the deck long before the real search could.

// A tally counts the cards of each residue, in four bits each.
type tally uint64

func one(residue int) tally { return 1 << (4 * residue) }

func (t tally) has(residue int) bool { return t>>(4*residue)&15 != 0 }

func tallyOf(p *position) tally {
	var t tally
	for _, c := range p.cards[:p.count] {
		t += one(int(c.residue))
	}
	return t
}

// looseWin is added to the key of a loose position that can be won.
const looseWin = 1 << 46

// looselyWinnable reports whether the loose game can be won with count cards
// in hand and the rest of the deck to come.
func (s *Solver) looselyWinnable(hand tally, count, dealt int) bool {
	// Waiting costs nothing here, so fill the grid before each clear.
	for ; count < 9 && dealt < len(s.residues); count, dealt = count+1, dealt+1 {
		hand += one(int(s.residues[dealt]))
	}
	if count <= max(3, int(s.mayRemain)) {
		return true // the whole pack adds up, so the last three cards do
	}
	key := uint64(hand)<<6 | uint64(dealt)
	if s.loose.has(key | looseWin) {
		return true
	}
	if s.loose.has(key) || !s.spend() {
		return false
	}
	divisor := s.variant.Divisor
	for a := range divisor {
		if !hand.has(a) {
			continue
		}
		lessA := hand - one(a)
		for b := a; b < divisor; b++ {
			c := int(s.reduce(uint8(20 - a - b)))
			if c < b || !lessA.has(b) || !(lessA - one(b)).has(c) {
				continue
			}
			if s.looselyWinnable(lessA-one(b)-one(c), count-3, dealt) {
				s.loose.add(key | looseWin)
				return true
			}
		}
	}
	s.loose.add(key)
	return false
}

package prover

import (
	"math/bits"
	"slices"
)

// Masks such as who&1 and i&127 change no value. They spare the compiler's bounds checks.

// A run is a win by fours: the attacker's stones in order, without the one that makes the line.
type run = []cell

// A four is a stone and the block that it forces.
type four struct {
	cell, block cell
	follows     bool // it uses the attacker's last stone
}

// A failure says that a position has no run of up to some length.
type failure struct {
	check  uint32
	length int32
}

// A scope says which runs a search sees.
type scope bool

const (
	linked   scope = true // each four uses the stone before it, or blocks one of the defender's
	unlinked scope = false
)

// shortRun returns a run for a side as if it were to move, or nil.
func (s *search) shortRun(who side, most int) run {
	if !s.findRun(who, most, s.sees, noCell) {
		return nil
	}
	// A shorter run has fewer defences, and is cheaper to check.
	found := s.takeRun()
	for length := 1; length < len(found); length++ {
		if s.findRun(who, length, s.sees, noCell) {
			return s.takeRun()
		}
	}
	return found
}

// takeRun returns what findRun has just found.
func (s *search) takeRun() run {
	found := slices.Clone(s.found)
	slices.Reverse(found)
	return found
}

// findRun searches depth first for a run of at most some length. The run is left in
// s.found, backwards. last is the attacker's stone before it, if there is one.
func (s *search) findRun(who side, length int, sees scope, last cell) bool {
	if length < 1 || s.threes[who&1] == (rowSet{}) { // a four needs a three
		return false
	}
	forced, other := s.fives(1 - who)
	if other != noCell { // the defender threatens two lines, and a stone blocks only one
		return false
	}
	key := s.runKey(who, sees, last)
	if known := s.failureAt(key); known.check == checkOf(key) && int(known.length) >= length {
		return false
	}
	base := len(s.fourStack)
	winner := s.pushFours(who, forced, last)
	won := winner != noCell
	if won {
		s.found = append(s.found[:0], winner)
	} else if length > 1 {
		// The fours that use the last stone are the likelier to win, so they go first.
		seesOthers := sees == unlinked || forced != noCell || last == noCell
		won = s.tryFours(who, length, sees, base, true) || seesOthers && s.tryFours(who, length, sees, base, false)
	}
	s.fourStack = s.fourStack[:base]
	if !won && !s.spent() {
		s.remember(key, length)
	}
	return won
}

// tryFours plays each four above base that follows the last stone, or each that does not,
// and reports whether one of them starts a run.
func (s *search) tryFours(who side, length int, sees scope, base int, following bool) bool {
	for i := base; i < len(s.fourStack) && !s.spent(); i++ {
		f := s.fourStack[i]
		if f.follows != following || !s.legal(f.cell, who) {
			continue
		}
		s.place(f.cell, who)
		s.place(f.block, 1-who)
		won := s.findRun(who, length-1, sees, f.cell)
		s.lift()
		s.lift()
		if won {
			s.found = append(s.found, f.cell)
			return true
		}
	}
	return false
}

// runKey hashes all that findRun's answer depends on, but for the length.
func (s *search) runKey(who side, sees scope, last cell) uint64 {
	attacker := s.keys[0][who&1] >> 1 // shifted, so that it is the key of no stone
	if sees == unlinked {
		return s.hash ^ attacker
	}
	return s.hash ^ attacker ^ uint64(last-noCell+1)*keySalt // the factor is never 0
}

// The low bits of a key choose a place in the table of failures, and the high ones are kept there as a check.
func (s *search) failureAt(key uint64) *failure { return &s.failures[key&uint64(len(s.failures)-1)] }
func checkOf(key uint64) uint32                 { return uint32(key >> 32) }

// remember notes a failure. The table starts small, since most searches are.
func (s *search) remember(key uint64, length int) {
	if s.remembered++; s.remembered > len(s.failures) && len(s.failures) < maxFailures {
		s.failures, s.remembered = make([]failure, 8*len(s.failures)), 0
	}
	*s.failureAt(key) = failure{check: checkOf(key), length: int32(length)}
}

// pushFours pushes a side's fours, or only those on a forced cell. It stops at one
// that cannot be blocked, and returns that.
func (s *search) pushFours(who side, forced, last cell) cell {
	base := len(s.fourStack)
	for word, set := range s.threes[who&1] {
		for ; set != 0; set &= set - 1 {
			i := word*64 + bits.TrailingZeros64(set)
			r := &s.rows[i&127]
			for windows := half(r.windows[holdingThree], who); windows != 0; windows &= windows - 1 {
				s.work += windowWork
				window := windows & -windows // the lowest
				// A three has two gaps. A stone in either makes a four, which the other blocks.
				gaps := r.gaps(window, who)
				a, b := s.first(i, gaps), s.first(i, gaps&(gaps-1))
				follows := last != noCell && s.inWindow(last, i, window)
				for _, f := range [2]four{{cell: a, block: b, follows: follows},
					{cell: b, block: a, follows: follows}} {
					if forced != noCell && f.cell != forced {
						continue
					}
					if s.unstoppable(f, base, who) {
						return f.cell
					}
					s.fourStack = append(s.fourStack, f)
				}
			}
		}
	}
	return noCell
}

// inWindow reports whether a cell lies in a window, which is given as the bit of its first cell.
func (s *search) inWindow(c cell, row int, window uint32) bool {
	for _, at := range &s.spots[c] {
		if int(at.row) == row {
			return at.reach()&window != 0
		}
	}
	return false
}

// unstoppable reports whether a four is legal, and either has a twin above base
// with another block, or has a block that is a foul.
func (s *search) unstoppable(f four, base int, who side) bool {
	for _, twin := range s.fourStack[base:] {
		if twin.cell == f.cell && twin.block != f.block {
			return s.legal(f.cell, who)
		}
	}
	const black side = 0
	if !s.renju || who == black || s.legal(f.block, black) {
		return false
	}
	s.place(f.cell, who)
	barred := !s.legal(f.block, black) && s.anyMove(black) != noCell
	s.lift()
	return barred
}

// replay reports whether a run wins as the board stands.
func (s *search) replay(r run, who side) bool {
	defer s.liftTo(len(s.changes))
	for _, c := range r {
		if s.taken[c] || !s.legal(c, who) {
			return false
		}
		s.place(c, who)
		block, other := s.fives(who)
		if block == noCell || s.hasFour(1-who) {
			return false
		}
		if other != noCell || !s.legal(block, 1-who) {
			return true
		}
		s.place(block, 1-who)
	}
	return false
}

// spoilers returns the legal stones after which a side's run does not win. They lie
// on its own cells, or make a four, at once or with one of its blocks. Where the run
// rests on a foul, any stone might.
func (s *search) spoilers(r run, who side) []cell {
	stones, spoiler := len(s.changes), 1-who
	var suspects cellSet
	s.delicate = false
	for _, c := range r {
		s.addGaps(&suspects, s.threes[spoiler&1], holdingThree, spoiler)
		suspects.add(c)
		s.legal(c, who) // to learn whether that is delicate
		s.place(c, who)
		s.addGaps(&suspects, s.fours[who&1], holdingFour, who)
		block, other := s.fives(who)
		if other != noCell { // two ways to make the line
			break
		}
		if c == r[len(r)-1] { // the run ends with one four, so its block must be a foul
			s.delicate = true
		} else {
			s.place(block, spoiler)
		}
	}
	s.liftTo(stones)
	if s.delicate {
		for c := range s.taken {
			suspects.add(cell(c))
		}
	}
	found := s.cellBuffer[:0]
	for c := range suspects.all {
		if !s.taken[c] && s.legal(c, spoiler) {
			s.place(c, spoiler)
			if !s.replay(r, who) {
				found = append(found, c)
			}
			s.lift()
		}
	}
	s.cellBuffer = found
	return found
}

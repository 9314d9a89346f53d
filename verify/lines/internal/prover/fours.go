package prover

import (
	"math/bits"
	"slices"
)

// A run is a win by fours: the attacker's stones in order, without the one that makes the line.
type run = []cell

// A four is a stone and the block that it forces.
type four struct {
	cell, block cell
	follows     bool // it uses the attacker's last stone
}

// A failure says that a position has no run of up to some length.
type failure struct {
	key    uint32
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
// s.found, backwards.
func (s *search) findRun(who side, length int, sees scope, last cell) bool {
	if length < 1 || s.threes[who&1] == (rowSet{}) {
		return false
	}
	forced, other := s.fives(1 - who)
	if other != noCell {
		return false
	}
	key := s.hash ^ s.keys[0][who&1]>>1
	if sees == linked {
		key ^= uint64(last+2) * keySalt
	}
	if known := s.failures[key&uint64(len(s.failures)-1)]; known.key == uint32(key>>32) && int(known.length) >= length {
		return false
	}
	base := len(s.fourStack)
	won := s.pushFours(who, forced, last)
	if won != noCell {
		s.found = append(s.found[:0], won)
	}
	for _, following := range [2]bool{true, false} {
		if !following && forced == noCell && last != noCell && sees == linked {
			break
		}
		for i := base; i < len(s.fourStack) && won == noCell && length > 1 && !s.spent(); i++ {
			if f := s.fourStack[i]; f.follows == following && s.legal(f.cell, who) {
				s.place(f.cell, who)
				s.place(f.block, 1-who)
				if s.findRun(who, length-1, sees, f.cell) {
					won, s.found = f.cell, append(s.found, f.cell)
				}
				s.lift()
				s.lift()
			}
		}
	}
	s.fourStack = s.fourStack[:base]
	if won == noCell && !s.spent() {
		s.remember(key, length)
	}
	return won != noCell
}

// remember notes a failure. The table starts small, since most searches are.
func (s *search) remember(key uint64, length int) {
	if s.remembered++; s.remembered > len(s.failures) && len(s.failures) < maxFailures {
		s.failures, s.remembered = make([]failure, 8*len(s.failures)), 0
	}
	s.failures[key&uint64(len(s.failures)-1)] = failure{uint32(key >> 32), int32(length)}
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
				gaps := r.gaps(windows&-windows, who)
				a, b := s.first(i, gaps), s.first(i, gaps&(gaps-1))
				follows := last != noCell && s.inWindow(last, i, windows&-windows)
				for _, f := range [2]four{{a, b, follows}, {b, a, follows}} {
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

func (s *search) inWindow(c cell, row int, window uint32) bool {
	for _, at := range &s.spots[c] {
		if int(at.row) == row {
			return window*31>>(at.bit&31)&1 != 0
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
	if !s.renju || who == 0 || s.legal(f.block, 0) {
		return false
	}
	s.place(f.cell, who)
	barred := !s.legal(f.block, 0) && s.anyMove(0) != noCell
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
		if block, other := s.fives(who); other != noCell {
			break
		} else if c == r[len(r)-1] {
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

// A cellSet has a bit for each cell.
type cellSet [(maxSide*maxSide + 63) / 64]uint64

func (set *cellSet) add(c cell) { set[c>>6] |= 1 << (c & 63) }

func (set *cellSet) all(yield func(cell) bool) {
	for word, cells := range set {
		for ; cells != 0; cells &= cells - 1 {
			if !yield(cell(word*64 + bits.TrailingZeros64(cells))) {
				return
			}
		}
	}
}

// addGaps adds the empty cells of a side's windows of one kind in some rows.
func (b *board) addGaps(to *cellSet, rows rowSet, kind int, who side) {
	for word, set := range rows {
		for ; set != 0; set &= set - 1 {
			i := word*64 + bits.TrailingZeros64(set)
			r := &b.rows[i&127]
			b.addCells(to, i, r.gaps(half(r.windows[kind], who), who))
		}
	}
}

func (b *board) addCells(to *cellSet, row int, cells uint32) {
	for ; cells != 0; cells &= cells - 1 {
		to.add(b.first(row, cells))
	}
}

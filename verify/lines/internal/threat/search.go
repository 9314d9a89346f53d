package threat

import (
	"slices"

	"threebythree/verify/lines"
)

// A mode says which moves the attacker tries. The defender always has them all.
type mode uint8

const (
	fours    mode = iota // turns that leave the defender no choice but to block
	threes               // also moves that threaten a win by fours
	complete             // every move that could matter, so that failure is a proof
)

// maxStones bounds the attacker's stones in a win. It also stands for "any number".
const maxStones = 100

// questionSalt spreads the mode and the attacker over a table key, so that each
// question about a position has its own entry. It is 2^64 over the golden ratio.
const questionSalt = 0x9e3779b97f4a7c15

// A search asks whether the attacker can win with at most n more stones.
type search struct {
	board
	table
	attacker side

	limit   int  // on nodes
	cutoffs int  // how often a search has failed for want of stones
	unsure  bool // a complete search met moves that it could not list

	// prunesLast allows needsNewThree. It saves nodes, so it is off wherever their
	// count decides the puzzle of a seed.
	prunesLast bool

	stack   []cell  // the moves of every open node
	scratch []int32 // lines
	order   []int64
}

func (s *search) spent() bool { return s.nodes > s.limit }

// play places a stone, and charges for the lines that it and the next scans touch.
func (s *search) play(c cell, who side) {
	if s.grown != nil && !s.grown[c] {
		s.nodes += growthNodesPerK * s.k
	}
	s.place(c, who)
	s.nodes += stoneNodes + len(s.through[c])/touchedLinesPerNode + len(s.held)/boardLinesPerNode
}

// linesWithin is openLines, valid until the next call.
func (s *search) linesWithin(who side, stones int) []int32 {
	s.scratch = s.openLines(s.scratch[:0], who, stones)
	return s.scratch
}

// attack searches with the attacker to move, and returns the next stone of a win.
func (s *search) attack(n int, m mode) (cell, bool) {
	left := s.stonesLeft()
	if wins := s.linesWithin(s.attacker, min(n, left)); len(wins) > 0 {
		return s.gap(wins[0]), true
	}
	if n <= left+s.perTurn {
		s.cutoffs++
		m = fours // the next turn is the last, so nothing else is in time
	}
	if n <= left || s.spent() {
		return noCell, false
	}
	if m != fours {
		if c, won := s.attack(n, fours); won || m == threes && s.perTurn == 2 {
			return c, won
		}
	}
	key := s.hash ^ uint64(2*int(m)+s.attacker+1)*questionSalt
	if e := s.find(key); n >= int(e.winsWith) {
		return e.move, true
	} else if n <= int(e.failsWith) {
		if e.failsWith < maxStones {
			s.cutoffs++
		}
		return noCell, false
	}
	base, cutoffs, found := len(s.stack), s.cutoffs, noCell
	s.pushAttacks(n, m)
	for i := base; i < len(s.stack) && found == noCell && !s.spent(); i++ {
		if c := s.stack[i]; s.legal(c, s.attacker) {
			s.play(c, s.attacker)
			if left == 2 && s.attackWins(n-1, m) || left == 1 && s.defend(n-1, m) {
				found = c
			}
			s.lift()
		}
	}
	s.stack = s.stack[:base]
	switch {
	case found != noCell:
		e := s.find(key)
		e.winsWith, e.move = uint8(n), found
	case s.spent():
	case cutoffs == s.cutoffs && m != complete && n > left+s.perTurn:
		s.find(key).failsWith = maxStones
	default:
		s.find(key).failsWith = uint8(n)
	}
	return found, found != noCell
}

func (s *search) attackWins(n int, m mode) bool {
	_, won := s.attack(n, m)
	return won
}

// defend searches with the defender to move, and reports whether the attacker wins.
func (s *search) defend(n int, m mode) bool {
	base, left := len(s.stack), s.stonesLeft()
	_, won := s.pushDefences(n, m)
	for i := base; i < len(s.stack) && won; i++ {
		s.play(s.stack[i], 1-s.attacker)
		won = left == 2 && s.defend(n, m) || left == 1 && s.attackWins(n, m)
		s.lift()
	}
	unlisted := won && s.endless() && len(s.stack)-base == len(s.cells)-len(s.played)
	s.stack = s.stack[:base]
	s.unsure = s.unsure || unlisted
	return won && !unlisted
}

// gap returns the first empty cell of a line.
//
//go:noinline
func (s *search) gap(l int32) cell {
	line := s.line(l)
	return line[slices.IndexFunc(line, func(c cell) bool { return s.marks[c] == lines.Empty })]
}

// pushGaps pushes each empty cell of some lines once, and counts its lines in tally.
//
//go:noinline
func (s *search) pushGaps(of []int32) {
	s.nodes += len(of) / gapLinesPerNode
	for _, l := range of {
		for _, c := range s.line(l) {
			if s.marks[c] == lines.Empty {
				s.pushOnce(c)
			}
		}
	}
}

func (s *search) pushOnce(c cell) {
	if s.tally[c]++; s.tally[c] == 1 {
		s.stack = append(s.stack, c)
	}
}

// keep drops the cells above base that were counted less than some times, and clears the counts.
//
//go:noinline
func (s *search) keep(base, times int) {
	kept := s.stack[:base]
	for _, c := range s.stack[base:] {
		if int(s.tally[c]) >= times {
			kept = append(kept, c)
		}
		s.tally[c] = 0
	}
	s.stack = kept
}

// pushBlocks pushes the cells where the next stone of a turn must go to meet some threats.
func (s *search) pushBlocks(threats []int32) {
	base := len(s.stack)
	if s.stonesLeft() == 2 {
		threats = threats[:1] // one stone must meet this one, so let it be the first
	}
	s.pushGaps(threats)
	s.keep(base, len(threats))
}

//go:noinline
func (s *search) pushEmpty() {
	s.nodes += len(s.cells) / emptyCellsPerNode
	for _, c := range s.cells {
		if s.marks[c] == lines.Empty {
			s.stack = append(s.stack, c)
		}
	}
}

// pushAttacks pushes the attacker's moves, the most promising first.
func (s *search) pushAttacks(n int, m mode) {
	base, left := len(s.stack), s.stonesLeft()
	if threats := s.linesWithin(1-s.attacker, s.perTurn); len(threats) > 0 {
		s.pushBlocks(threats)
		return
	}
	switch {
	case m == fours:
		s.pushFours(n)
	case m == threes || n == 3 && s.prunesLast && !s.monotone() && s.needsNewThree():
		s.pushGaps(s.linesWithin(s.attacker, 3))
		s.keep(base, 1)
	case !s.monotone():
		// A stone can matter from afar, by making an overline or a foul.
		s.pushEmpty()
		s.unsure = s.unsure || s.endless()
	default:
		// A stone on no line that either side can fill in time is as good as a pass,
		// and any other stone is at least as good as that.
		theirs := (n - left + s.perTurn - 1) / s.perTurn * s.perTurn
		s.pushGaps(s.linesWithin(s.attacker, n))
		if len(s.stack) > base {
			s.pushGaps(s.linesWithin(1-s.attacker, theirs))
		}
		s.keep(base, 1)
		s.unsure = s.unsure || s.endless() && max(n, theirs) >= s.k
	}
	s.sort(base, s.attacker, nil)
}

// needsNewThree reports whether the attacker's present threes cannot give a win in
// two, wherever one more stone of theirs stands. A win in three must then start on a
// line that holds two already. Against Black no block may be a foul, and Black must have a
// stone to play that cannot make it one, with another in case that cell is taken.
func (s *search) needsNewThree() bool {
	base := len(s.stack)
	s.pushGaps(s.linesWithin(s.attacker, 2))
	gaps, againstBlack := s.stack[base:], s.renju && s.attacker == 1
	dangerous := slices.ContainsFunc(gaps, func(c cell) bool { return s.tally[c] > 1 || againstBlack && s.mayFoul(c) })
	s.keep(base, 1)
	s.stack = s.stack[:base]
	if dangerous || !againstBlack {
		return !dangerous
	}
	idle := 0
	for _, c := range s.cells {
		if s.marks[c] == lines.Empty &&
			!slices.ContainsFunc(s.through[c], func(l int32) bool { return s.held[l][0] > 0 && s.held[l][1] == 0 }) {
			if idle++; idle == 2 {
				return true
			}
		}
	}
	return false
}

// pushFours pushes the stones that can end the turn with enough threats: one for
// each of the defender's stones, and one more if the next turn is the last.
func (s *search) pushFours(n int) {
	base, left := len(s.stack), s.stonesLeft()
	reach, wanted := min(n-left, s.perTurn), s.perTurn
	if n-left <= s.perTurn && !(s.renju && s.attacker == 1) { // against Black, one may do
		wanted++
	}
	s.unsure = s.unsure || s.endless() && reach+left >= s.k
	if left == 2 {
		wanted = 1
	} else if s.perTurn == 2 && len(s.linesWithin(s.attacker, reach)) > 0 {
		wanted -= len(s.scratch)
	}
	s.pushGaps(s.linesWithin(s.attacker, reach+left))
	s.keep(base, wanted)
}

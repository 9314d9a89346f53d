package solve

import "math/bits"

// A pass is one depth-first search from the start.
type pass uint8

const (
	// A hasty pass tries one line for each three cards, and gives up on cards
	// that have failed before on any squares. It can miss a win, but it cannot
	// sink into rearranging cards that were badly chosen.
	hasty pass = iota
	// A thorough pass tries everything but slides.
	thorough
	// A sliding pass tries everything.
	sliding
)

// looseAfter is how many nodes a search spends before it starts to consult the
// game without geometry. Most deals are won sooner and never pay for it.
const looseAfter = 60

// justSlid is added to the key of a position that must deal a card next.
const justSlid = 1 << 57

// visit reports whether p, reached by a clear or a slide, can be won.
func (s *Solver) visit(p *position, slid bool) bool {
	if !s.spend() {
		return false
	}
	var known uint64
	if s.lostDepth>>p.dealt&1 != 0 {
		if known = s.key(p, slid); s.lost.has(known) {
			return false
		}
	}
	if s.nodes > looseAfter && !s.looselyWinnable(tallyOf(p), int(p.count), int(p.dealt)) {
		return false
	}
	// Without the full rule a line goes as its last card lands, so only the
	// grid that the search began with can owe a second clear.
	mayClear := !slid && (s.variant.Full || p.dealt == 0)
	count, dealt := p.count, p.dealt
	if s.expand(p, mayClear, s.pass == sliding && !slid) {
		return true
	}
	p.count, p.dealt = count, dealt // take back the cards that expand dealt
	if known == 0 {
		known = s.key(p, slid)
	}
	s.lost.add(known)
	s.lostDepth |= 1 << p.dealt
	return false
}

// key names p in the table of lost positions.
func (s *Solver) key(p *position, slid bool) uint64 {
	switch {
	case s.pass == hasty:
		return uint64(tallyOf(p))<<6 | uint64(p.dealt)
	case slid:
		return p.key(s.variant.Diag) | justSlid
	}
	return p.key(s.variant.Diag)
}

// expand tries every next clear or slide, dealing cards into p for as long as
// they fit. The flags say what is allowed before the first card is dealt.
func (s *Solver) expand(p *position, mayClear, maySlide bool) bool {
	deck := s.residues
	for !s.spent {
		if mayClear {
			for last := 2; last < int(p.count); last++ {
				if s.tryClears(p, last) {
					return true
				}
			}
		}
		if p.count == 9 || int(p.dealt) == len(deck) {
			return p.count <= s.mayRemain
		}
		if maySlide && s.trySlides(p) {
			return true
		}

		p.cards[p.count] = card{allSquares &^ p.pinned, deck[p.dealt], p.dealt}
		p.count++
		p.dealt++
		if !s.variant.Full && s.tryClears(p, int(p.count)-1) {
			return true
		}
		mayClear = s.variant.Full && (p.count == 9 || int(p.dealt) == len(deck))
		maySlide = s.pass == sliding
	}
	return false
}

// tryClears tries each clear whose newest card is card k. The oldest partners
// go first, because they have the fewest squares left.
func (s *Solver) tryClears(p *position, k int) bool {
	multiples := multiplesOf(s.variant.Divisor) >> p.cards[k].residue
	for i := 0; i < k-1; i++ {
		thirds := multiples >> p.cards[i].residue
		for j := i + 1; j < k; j++ {
			if thirds>>p.cards[j].residue&1 != 0 && s.tryLines(p, i, j, k) {
				return true
			}
		}
	}
	return false
}

// multiplesOf has bit n set if the divisor divides n, for any sum of three residues.
func multiplesOf(divisor int) uint32 { return 1 | 1<<divisor | 1<<(2*divisor) }

// tryLines tries clearing cards i, j and k on each line that can hold them.
func (s *Solver) tryLines(p *position, i, j, k int) bool {
	var next position
	for lines := p.linesFor(i, j, k) & s.lines; lines != 0; lines &= lines - 1 {
		line := uint8(bits.TrailingZeros8(uint8(lines)))
		p.clearInto(&next, p.without(i, j, k), lineSquares[line])
		if s.visit(&next, false) {
			s.win = append(s.win, step{dealt: p.dealt, line: line, cards: [3]card{p.cards[i], p.cards[j], p.cards[k]}})
			return true
		}
		if s.pass == hasty {
			break
		}
	}
	return false
}

// trySlides tries each net shift. A card must be dealt before the next shift,
// which keeps the search from sliding to and fro.
func (s *Solver) trySlides(p *position) bool {
	if p.count == 0 {
		return false
	}
	for up := int8(-2); up <= 2; up++ {
		for right := int8(-2); right <= 2; right++ {
			next := *p
			if (right != 0 || up != 0) && next.slide(right, up) && s.visit(&next, true) {
				s.win = append(s.win, step{dealt: p.dealt, right: right, up: up})
				return true
			}
		}
	}
	return false
}

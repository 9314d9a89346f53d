// Package solve decides whether a game of 3x3 patience can be won when the
// order of the deck is known.
//
// The search branches on clears, not on placements. A card that is dealt gets
// no square, only the set of squares it could be on; each clear picks three
// cards and a line, and takes that line out of the other cards' sets. Squares
// are handed out once a win is found. One position of this search therefore
// stands for thousands of grids, and a win is only 17 or 18 steps deep.
//
// The search is complete, so [Unwinnable] is a proof. docs/internals/patience.md gives the
// reason why each prune is sound.
//
// The package is part of the browser's WASM module, so it avoids fmt.
package solve

import "threebythree/verify/patience"

// A Verdict says what a search established.
type Verdict string

// The three verdicts.
const (
	Winnable   Verdict = "winnable"   // the plain checker has replayed a win
	Unwinnable Verdict = "unwinnable" // every possibility was ruled out
	Undecided  Verdict = "undecided"  // the budget ran out first
)

// A Result is the outcome of one search.
type Result struct {
	Verdict Verdict
	Moves   []patience.Move // a win from the given position, if it is Winnable
	Nodes   int             // positions searched; never more than the budget
}

// DefaultBudget is a number of nodes that decides each of the first million
// seeds of every preset, with a wide margin.
const DefaultBudget = 50_000_000

// maxDeck is the size of the largest pack.
const maxDeck = 54

// A Solver holds the memory that searches reuse. The zero value is ready. A
// Solver serves one goroutine at a time, and a result never depends on its
// earlier calls.
type Solver struct {
	variant  patience.Variant
	lines    lineSet // the lines this variant can clear
	residues []uint8 // the deck, modulo the divisor
	pass     pass
	// mayRemain is how many cards a win may leave on the grid. It is 8 in a search for room for the next card.
	mayRemain uint8

	nodes, budget int
	spent         bool // the budget ran out, so a failure proves nothing

	lost      table  // positions that this pass failed to win
	lostDepth uint64 // bit n is set if lost holds a position with n cards dealt
	loose     table  // what is known of the game without geometry
	win       []step // the win that was found, last step first
}

// Solve searches at most budget nodes for a win from g, which may be any moment
// of a game. A deck of more than 54 cards is not searched, and is Undecided.
// It panics if g is the zero Game, whose variant is invalid.
func (s *Solver) Solve(g patience.Game, budget int) Result {
	g.Variant().MustBeValid()
	if g.Left() > maxDeck {
		return Result{Verdict: Undecided}
	}
	start := s.load(g, budget)
	if !s.addsUp(&start) {
		return Result{Verdict: Unwinnable}
	}

	won := s.search(start, g.MayClear())
	switch {
	case won:
		moves := s.moves()
		if err := g.CheckWin(moves); err != nil {
			panic("solve: the checker refused the solver's win: " + err.Error())
		}
		return Result{Verdict: Winnable, Moves: moves, Nodes: s.nodes}
	case s.spent:
		return Result{Verdict: Undecided, Nodes: s.nodes}
	}
	return Result{Verdict: Unwinnable, Nodes: s.nodes}
}

// load forgets the previous game and returns the position of g.
func (s *Solver) load(g patience.Game, budget int) position {
	s.variant = g.Variant()
	s.lines = rowsAndColumns
	if s.variant.Diag {
		s.lines = allLines
	}
	s.nodes, s.budget, s.spent = 0, budget, false
	s.mayRemain, s.win = 0, s.win[:0]
	s.loose.reset()

	s.residues = s.residues[:0]
	for _, c := range g.Deck() {
		s.residues = append(s.residues, s.reduce(uint8(c.Value())))
	}
	var start position
	for square, c := range g.Grid() {
		if c != patience.NoCard {
			start.cards[start.count] = card{1 << square, s.reduce(uint8(c.Value())), alreadyPlaced}
			start.count++
			start.pinned |= 1 << square
		}
	}
	return start
}

// reduce returns n modulo the divisor. Constant divisors spare a division.
func (s *Solver) reduce(n uint8) uint8 {
	if s.variant.Divisor == 5 {
		return n % 5
	}
	return n % 10
}

// addsUp reports whether the count and the sum of all cards allow a win.
func (s *Solver) addsUp(start *position) bool {
	sum := 0
	for _, c := range start.cards[:start.count] {
		sum += int(c.residue)
	}
	for _, residue := range s.residues {
		sum += int(residue)
	}
	return (int(start.count)+len(s.residues))%3 == 0 && sum%s.variant.Divisor == 0
}

// search runs ever more thorough passes until one wins. Only the loose game or
// the last pass can rule a win out.
func (s *Solver) search(start position, mayClear bool) bool {
	// Under the full rule the choice of line matters too much for haste.
	if !s.variant.Full {
		if s.run(hasty, start, mayClear) {
			return true
		}
		if !s.looselyWinnable(tallyOf(&start), int(start.count), 0) {
			return false
		}
	}
	// Without diagonals, a slide only reorders rows or columns.
	slidesMatter := s.variant.Migrate && s.variant.Diag
	return s.run(thorough, start, mayClear) || slidesMatter && s.run(sliding, start, mayClear)
}

// run makes one pass. What an earlier pass failed to win, this one may.
func (s *Solver) run(p pass, start position, mayClear bool) bool {
	s.pass = p
	s.lost.reset()
	s.lostDepth = 0
	return s.spend() && s.expand(&start, mayClear, p == sliding)
}

// spend counts one node, and reports whether the budget allowed it.
func (s *Solver) spend() bool {
	if s.nodes >= s.budget {
		s.spent = true
		return false
	}
	s.nodes++
	return true
}

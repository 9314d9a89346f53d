package endgame

import (
	"cmp"
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/random"
)

// The search plays a deal many ways at once, a card at a time, and tests the positions that it
// reaches. Every number and every order here decides which endgame a seed has, so none may change.
const (
	allRounds   = 64 // tries at the cards just before the endgame, before giving up
	firstRounds = 2

	roundsPerOpening = 8  // tries that share one way of playing the earlier cards
	triedCards       = 15 // the cards that each try plays anew
	unprunedCards    = 3  // the last of those, which it places in every way

	roomyCards = 5  // with more, a grid is close to jamming
	beam       = 32 // grids kept after each other card
)

// A trail is a board, and the way to it.
type trail struct {
	board
	move   patience.Move
	before *trail
	burden int
	lot    uint64 // breaks ties
}

type search struct {
	rules
	lead, tail []uint8 // the cards before the endgame, and its own
	rounds     int
	dice       random.Source

	seen  map[uint64]bool // scratch for advance
	stack []board         // scratch for wins
}

func newSearch(deal patience.Game, cards, rounds int) *search {
	s := &search{rules: rulesOf(deal.Variant()), rounds: rounds, seen: map[uint64]bool{}}
	var values []uint8
	for _, card := range deal.Deck() {
		values = append(values, uint8((card.Value()-1)%deal.Variant().Divisor+1))
		s.dice = random.Source(s.dice.Next() + uint64(card))
	}
	cut := max(0, len(values)-cards)
	s.lead, s.tail = values[:cut], values[cut:]
	return s
}

// candidates yields the moves to each position that exactly one sequence of squares wins.
func (s *search) candidates(yield func([]patience.Move) bool) {
	// On an emptier grid, a win nearly always has a twin.
	fewestOnGrid := min(len(s.tail)+1, 6)
	split := max(0, len(s.lead)-triedCards)
	var opening []*trail
	for round := range s.rounds {
		if round%roundsPerOpening == 0 || len(opening) == 0 {
			opening = []*trail{{}}
			for _, value := range s.lead[:split] {
				opening = keep(s.advance(opening, value), &anyCard)
			}
		}
		// The emptiest grids survive, but are all alike, so each try has its own taste in cards to hold on to.
		trails, taste := opening, burden{}
		for value := 1; value < len(taste); value++ {
			taste[value] = s.dice.Below(7) - 3
		}
		for i, value := range s.lead[split:] {
			trails = s.advance(trails, value)
			if left := len(s.lead) - split - i; left > unprunedCards {
				trails = keep(trails, &taste)
			}
		}
		for _, t := range trails {
			if t.cards() < fewestOnGrid ||
				slices.ContainsFunc(s.lines, func(l line) bool { return s.complete(t.board, l) }) {
				continue
			}
			if s.stack = append(s.stack[:0], t.board); s.wins(0, s.tail) == 1 && !yield(t.moves()) {
				return
			}
		}
	}
}

// advance returns each board with an empty square that placing one card, and then any clears, can lead to.
func (s *search) advance(trails []*trail, value uint8) (next []*trail) {
	clear(s.seen)
	var add func(before *trail, move patience.Move, b board)
	add = func(before *trail, move patience.Move, b board) {
		if s.seen[b.cells] {
			return
		}
		s.seen[b.cells] = true
		t := &trail{board: b, move: move, before: before, lot: s.dice.Next()}
		if b.cards() < 9 {
			next = append(next, t)
		}
		for l, line := range s.lines {
			if (b.filled || !s.full) && s.complete(b, line) {
				add(t, patience.Clear(patience.Line(l)), b.clear(line))
			}
		}
	}
	for _, t := range trails {
		for square := range 9 {
			if t.isEmpty(square) {
				add(t, patience.Place(patience.Square(square)), t.place(square, value))
			}
		}
	}
	return next
}

// A burden is what a card of each value counts against the grid that holds it.
type burden [11]int

var anyCard = burden{0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}

// keep returns a beam of the least burdened trails. No two have the same lot, so any sort gives the same order.
func keep(trails []*trail, each *burden) []*trail {
	for _, t := range trails {
		t.burden = 0
		for cells := t.cells; cells != 0; cells >>= 4 {
			t.burden += each[cells&15]
		}
		t.burden += 3 * max(0, t.cards()-roomyCards)
	}
	slices.SortFunc(trails, func(a, b *trail) int {
		return cmp.Or(cmp.Compare(a.burden, b.burden), cmp.Compare(a.lot, b.lot))
	})
	return trails[:min(len(trails), beam)]
}

func (t *trail) moves() (moves []patience.Move) {
	for ; t.before != nil; t = t.before {
		moves = append(moves, t.move)
	}
	slices.Reverse(moves)
	return moves
}

// wins counts the sequences of squares that win with these cards, and stops once it has two. The stack,
// from first on, holds every board that one sequence so far can lead to, by timing the clears differently.
func (s *search) wins(first int, cards []uint8) (count int) {
	end := len(s.stack)
	if len(cards) == 0 {
		if slices.ContainsFunc(s.stack[first:], func(b board) bool { return b.held == 0 }) {
			return 1
		}
		return 0
	}
	for square := 0; square < 9 && count < 2; square++ {
		for i := first; i < end; i++ {
			if b := s.stack[i]; b.isEmpty(square) {
				s.push(end, b.place(square, cards[0]), len(cards)-1)
			}
		}
		if len(s.stack) > end {
			count += s.wins(end, cards[1:])
		}
		s.stack = s.stack[:end]
	}
	return count
}

// push stacks a board and all that clears can make of it, unless they are hopeless or stand there from first on.
func (s *search) push(first int, b board, left int) {
	if !s.hopeful[left][b.held] || slices.Contains(s.stack[first:], b) {
		return
	}
	s.stack = append(s.stack, b)
	if s.full && !b.filled && left > 0 {
		return
	}
	for _, line := range s.lines {
		if s.complete(b, line) {
			s.push(first, b.clear(line), left)
		}
	}
}

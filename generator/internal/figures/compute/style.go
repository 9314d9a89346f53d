package main

import (
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/random"
)

// A style is the rule of outs with some of the habits of perfect play, in a variant with no
// slides whose clears need not wait. The zero style has none: it clears at once, completes a
// line when it can, and otherwise keeps the most outs, counting every card.
type style struct {
	splitsFrom int  // with this many cards in play or fewer, a line counts only if the rest still make threes
	housesAll  bool // where outs are level, it leaves the fewest cards with no line to finish
	looksFirst bool // it chooses its clear and the face-up card's square together
	asksLive   bool // where all else is level, it leaves the fewest pairs that no card answers
}

// What a turn is worth. Each of these outweighs any number of the next.
const (
	perLine     = 1 << 16
	perOut      = 1 << 8
	perHomeless = 1 << 4
	perDeadPair = 1
)

// A stylist plays in one style.
type stylist struct {
	style
	divisor int
	lines   []patience.Line
	threes  map[heap]bool // whether a heap splits into threes
}

func (s style) stylist(v patience.Variant) *stylist {
	return &stylist{s, v.Divisor, v.Lines(), map[heap]bool{}}
}

func (s *stylist) choose(view patience.View) patience.Move {
	t, card := tableOf(view), view.Card.Value()%s.divisor
	ready := s.ready(&t)
	if len(ready) > 0 && (view.Card == patience.NoCard || !s.looksFirst) {
		return patience.Clear(ready[0])
	}
	if view.Card == patience.NoCard || view.Grid.Count() == len(view.Grid) && len(ready) == 0 {
		// No line is worth taking, so the game is as good as lost. The rules still want a move.
		return patience.GameFrom(view.Variant, view.Grid, nil).Moves()[0]
	}
	// Every style rolls the same dice, so games part only where the styles do.
	move, _ := s.bestTurn(&t, card, random.Source(t.unseen.size()<<8|int(view.Card)))
	return move
}

// bestTurn returns the first move of the best way to place the card, with or without clears before it.
func (s *stylist) bestTurn(t *table, card int, dice random.Source) (move patience.Move, best int) {
	best = -perLine
	var bestRoll uint64
	for square, rolls := 0, dice; square < len(t.grid); square++ {
		if roll := rolls.Next(); t.grid[square] == empty {
			placed := *t
			placed.grid[square] = int8(card)
			if worth := s.worth(&placed); worth > best || worth == best && roll > bestRoll {
				move, best, bestRoll = patience.Place(patience.Square(square)), worth, roll
			}
		}
	}
	for _, line := range s.ready(t) {
		cleared := t.without(line)
		if _, worth := s.bestTurn(&cleared, card, dice); perLine+worth >= best {
			move, best = patience.Clear(line), perLine+worth
		}
	}
	return move, best
}

// worth values a table on which the card has been placed, by what is left once its lines have gone.
func (s *stylist) worth(t *table) (worth int) {
	ready := s.ready(t)
	if len(ready) == 0 {
		return s.prospects(t)
	}
	if !s.looksFirst {
		ready = ready[:1]
	}
	for _, line := range ready {
		cleared := t.without(line)
		worth = max(worth, perLine+s.worth(&cleared))
	}
	return worth
}

// prospects values a table with nothing to clear.
func (s *stylist) prospects(t *table) (worth int) {
	var asked [10]bool
	var housed [9]bool
	for _, line := range s.lines {
		sum, cards := t.sum(line)
		if cards == 0 || cards == 1 && !s.housesAll {
			continue
		}
		if !s.canFinish(t, line) {
			if cards == 2 && s.asksLive {
				worth -= perDeadPair
			}
			continue
		}
		if wanted := s.lacking(sum); cards == 2 && !asked[wanted] {
			asked[wanted] = true
			worth += perOut * int(t.unseen[wanted])
		}
		for _, square := range line.Squares() {
			housed[square] = true
		}
	}
	for square, card := range t.grid {
		if s.housesAll && card != empty && !housed[square] {
			worth -= perHomeless
		}
	}
	return worth
}

// ready returns the complete lines that the style would take.
func (s *stylist) ready(t *table) (lines []patience.Line) {
	for _, line := range s.lines {
		if _, cards := t.sum(line); cards == 3 && s.canFinish(t, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// canFinish reports whether a line that holds a card is one to take, or unseen cards could make it so.
func (s *stylist) canFinish(t *table, line patience.Line) bool {
	sum, cards := t.sum(line)
	rest := t.without(line).inPlay
	takes := func(drawn ...int) bool {
		_, unseen := t.unseen.less(drawn...)
		left, _ := rest.less(drawn...)
		return unseen && (t.inPlay.size() > s.splitsFrom || s.splits(left))
	}
	switch cards {
	case 3:
		return s.lacking(sum) == 0 && takes()
	case 2:
		return takes(s.lacking(sum))
	}
	for second := range s.divisor {
		if takes(second, s.lacking(sum+second)) {
			return true
		}
	}
	return false
}

// lacking returns the residue that brings a sum to a multiple of the divisor.
func (s *stylist) lacking(sum int) int { return (30 - sum) % s.divisor }

// splits reports whether the cards can be sorted into threes that each add up.
func (s *stylist) splits(cards heap) bool {
	first := slices.IndexFunc(cards[:], func(count int8) bool { return count > 0 })
	can, known := s.threes[cards]
	if known || first < 0 {
		return can || first < 0
	}
	for second := first; second < s.divisor && !can; second++ {
		rest, ok := cards.less(first, second, s.lacking(first+second))
		can = ok && s.splits(rest)
	}
	s.threes[cards] = can
	return can
}

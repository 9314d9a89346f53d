package main

import "threebythree/verify/patience"

// A heap counts cards by residue.
type heap [10]int8

func (h heap) size() (cards int) {
	for _, count := range h {
		cards += int(count)
	}
	return cards
}

// less returns the heap without some cards, and whether it held them.
func (h heap) less(residues ...int) (heap, bool) {
	for _, residue := range residues {
		if h[residue]--; h[residue] < 0 {
			return h, false
		}
	}
	return h, true
}

const empty = -1

// A table is a view in residues.
type table struct {
	grid           [9]int8
	unseen, inPlay heap
}

func tableOf(view patience.View) (t table) {
	divisor := view.Variant.Divisor
	for i, count := range view.Unseen {
		t.unseen[(i+1)%divisor] += int8(count)
	}
	t.inPlay = t.unseen
	if view.Card != patience.NoCard {
		t.inPlay[view.Card.Value()%divisor]++
	}
	for square, card := range view.Grid {
		t.grid[square] = empty
		if card != patience.NoCard {
			t.grid[square] = int8(card.Value() % divisor)
			t.inPlay[t.grid[square]]++
		}
	}
	return t
}

func (t *table) sum(line patience.Line) (sum, cards int) {
	for _, square := range line.Squares() {
		if t.grid[square] != empty {
			sum, cards = sum+int(t.grid[square]), cards+1
		}
	}
	return sum, cards
}

// without returns the table once the cards of a line have left play.
func (t table) without(line patience.Line) table {
	for _, square := range line.Squares() {
		if t.grid[square] != empty {
			t.inPlay[t.grid[square]]--
			t.grid[square] = empty
		}
	}
	return t
}

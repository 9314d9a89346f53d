package induction

import (
	"cmp"
	"maps"
	"slices"
)

const (
	residues = 5
	maxCards = 54
)

// inverse[m] undoes multiplying by m, mod 5.
var inverse = [residues]int{0, 1, 3, 2, 4}

// A class is a grid's card count mod 3 and its sum mod 5. Clears do not change it.
type class struct{ cards, sum int }

func (c class) plus(residue int) class { return class{(c.cards + 1) % 3, (c.sum + residue) % residues} }

// A tally counts cards by residue.
type tally [residues]uint8

func (t tally) size() (cards int) {
	for _, n := range t {
		cards += int(n)
	}
	return cards
}

// class returns the class of the grids that can be won with t as the deck.
func (t tally) class() class {
	sum := 0
	for r, n := range t {
		sum += (residues - r) * int(n)
	}
	return class{2 * t.size() % 3, sum % residues}
}

func (t tally) times(m int) (scaled tally) {
	for r, n := range t {
		scaled[r*m%residues] = n
	}
	return scaled
}

// normal returns the one multiple of t that is stored, and its multiplier.
func (t tally) normal() (best tally, multiplier int) {
	best, multiplier = t, 1
	for m := 2; m < residues; m++ {
		if scaled := t.times(m); slices.Compare(scaled[:], best[:]) > 0 {
			best, multiplier = scaled, m
		}
	}
	return best, multiplier
}

// fits reports whether some multiple of t can be drawn from the pack.
func (t tally) fits(pack tally) bool {
	for m := 1; m < residues; m++ {
		if t[0] <= pack[0] && t[1] <= pack[m] && t[2] <= pack[2*m%residues] &&
			t[3] <= pack[3*m%residues] && t[4] <= pack[4*m%residues] {
			return true
		}
	}
	return false
}

// A layer holds the value of every position with one deck size.
type layer struct {
	decks  []tally       // in normal form
	place  map[tally]int // each deck's index
	values [][]uint32    // by deck, then by the grid's slot in the deck's class
}

// newLayers returns a layer for each deck size from 0 up to the whole pack.
// Layers two apart share their memory.
func newLayers(pack tally, grids *catalog) []*layer {
	layers := make([]*layer, pack.size()+1)
	var needed [2]int
	top, _ := pack.normal()
	decks := []tally{top}
	for size := pack.size(); size >= 0; size-- {
		l := &layer{decks: decks, place: make(map[tally]int, len(decks))}
		slots := 0
		for i, deck := range decks {
			l.place[deck] = i
			slots += grids.table(deck.class()).slots()
		}
		layers[size], needed[size%2] = l, max(needed[size%2], slots)
		decks = afterOneCard(decks)
	}
	memory := [2][]uint32{make([]uint32, needed[0]), make([]uint32, needed[1])}
	for size, l := range layers {
		free := memory[size%2]
		for _, deck := range l.decks {
			slots := grids.table(deck.class()).slots()
			l.values, free = append(l.values, free[:slots]), free[slots:]
		}
	}
	return layers
}

// afterOneCard returns the normal forms of the decks with one card drawn. They
// are sorted by class, so that a class's tables stay in the processor's cache.
func afterOneCard(decks []tally) []tally {
	found := map[tally]bool{}
	for _, deck := range decks {
		for r, n := range deck {
			if n > 0 {
				rest := deck
				rest[r]--
				rest, _ = rest.normal()
				found[rest] = true
			}
		}
	}
	return slices.SortedFunc(maps.Keys(found), func(a, b tally) int {
		return cmp.Or(a.class().sum-b.class().sum, slices.Compare(a[:], b[:]))
	})
}

// Package outlook finds the exact chances of short-term aims, by which moves are compared.
package outlook

import (
	"slices"

	"threebythree/verify/patience"
)

// A sketch is a grid as sums see it: each card's remainder plus one, or 0 for an empty square.
type sketch [9]uint8

// A search finds the exact chance of a short-term aim, for a player who sees
// one card at a time and plays for that aim alone.
type search struct {
	variant patience.Variant
	// decided gives the chance without a search, where it can, with so many cards to go.
	decided func(grid sketch, cards int) (chance float64, ok bool)
	known   map[prospect]float64
}

// A prospect is a grid on which a card has just been placed, and the cards to come by remainder.
type prospect struct {
	grid   sketch
	toCome [10]uint8
}

// Survival is the chance that the game is not lost once so many more cards are placed.
// The deck must hold more than that.
func Survival(g patience.Game, cards int) float64 {
	o := search{variant: g.Variant()}
	o.decided = func(grid sketch, cards int) (float64, bool) {
		room := grid.room()
		if room <= cards && o.mayClear(grid) && o.hasLine(grid) {
			room += 3
		}
		if room > cards {
			return 1, true
		}
		return 0, room == 0
	}
	return o.from(g, cards)
}

// Completion is the chance of completing a line within so many cards, on a grid that has none.
func Completion(g patience.Game, cards int) float64 {
	o := search{variant: g.Variant()}
	o.decided = func(grid sketch, cards int) (float64, bool) {
		if o.hasLine(grid) {
			return 1, true
		}
		return 0, cards == 0 || grid.room() == 0
	}
	return o.from(g, cards)
}

// TwoClears is the chance of clearing two lines with so many more cards, counting those of the
// turn that led from before to after. The deck must hold more than that.
func TwoClears(before, after patience.Game, cards int) float64 {
	o := search{variant: after.Variant()}
	o.decided = func(grid sketch, toGo int) (float64, bool) {
		uncleared := before.Grid().Count() + 1 + cards - toGo
		twoGone := func(grid sketch) bool { return uncleared-(len(grid)-grid.room()) >= 6 }
		hasLine := o.hasLine(grid)
		if twoGone(grid) || hasLine && uncleared >= 6 && slices.ContainsFunc(o.arrangements(grid), twoGone) {
			return 1, true
		}
		// With no line yet, a last card can give only one: two lines that cross cannot both go.
		tooLate := toGo == 1 && uncleared == len(grid)-grid.room() && !hasLine
		return 0, toGo == 0 || uncleared+toGo < 6 || tooLate
	}
	return o.from(after, cards)
}

func (o *search) from(g patience.Game, cards int) float64 {
	var p prospect
	for square, card := range g.Grid() {
		if card != patience.NoCard {
			p.grid[square] = uint8(card.Value()%o.variant.Divisor + 1)
		}
	}
	for _, card := range g.Deck() { // only counted, so their order plays no part
		p.toCome[card.Value()%o.variant.Divisor]++
	}
	o.known = map[prospect]float64{}
	return o.chance(p, g.Left(), cards)
}

func (o *search) chance(p prospect, left, cards int) float64 {
	if chance, ok := o.decided(p.grid, cards); ok {
		return chance
	}
	if chance, ok := o.known[p]; ok {
		return chance
	}
	grids, sum := o.arrangements(p.grid), 0.0
	for remainder, count := range p.toCome {
		if count == 0 {
			continue
		}
		next, best := p, 0.0
		next.toCome[remainder]--
		for _, grid := range grids {
			for square := 0; square < len(grid) && best < 1; square++ {
				if grid[square] == 0 {
					next.grid = grid
					next.grid[square] = uint8(remainder + 1)
					best = max(best, o.chance(next, left-1, cards-1))
				}
			}
		}
		sum += float64(float64(count) * best) // the conversion rules out fused arithmetic, which differs by platform
	}
	o.known[p] = sum / float64(left)
	return sum / float64(left)
}

// arrangements lists the grids that clears and slides can make before the next card is placed.
func (o *search) arrangements(start sketch) []sketch {
	grids, mayClear := []sketch{start}, o.mayClear(start)
	add := func(grid sketch) {
		if !slices.Contains(grids, grid) {
			grids = append(grids, grid)
		}
	}
	for i := 0; i < len(grids); i++ {
		for _, line := range o.variant.Lines() {
			if grid, s := grids[i], line.Squares(); mayClear && o.complete(&grid, line) {
				grid[s[0]], grid[s[1]], grid[s[2]] = 0, 0, 0
				add(grid)
			}
		}
		if o.variant.Migrate && o.variant.Diag { // without diagonals a slide gains nothing
			for _, way := range [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
				if grid, ok := grids[i].slid(way[0], way[1]); ok {
					add(grid)
				}
			}
		}
	}
	return grids
}

func (o *search) mayClear(grid sketch) bool { return !o.variant.Full || grid.room() == 0 }

func (o *search) complete(grid *sketch, line patience.Line) bool {
	s := line.Squares()
	a, b, c := grid[s[0]], grid[s[1]], grid[s[2]]
	// constants divide faster
	return a != 0 && b != 0 && c != 0 && (a+b+c-3)%5 == 0 && (o.variant.Divisor == 5 || (a+b+c-3)%2 == 0)
}

func (o *search) hasLine(grid sketch) bool {
	for _, line := range o.variant.Lines() {
		if o.complete(&grid, line) {
			return true
		}
	}
	return false
}

func (s sketch) room() (empty int) {
	for _, card := range s {
		if card == 0 {
			empty++
		}
	}
	return empty
}

func (s sketch) slid(right, up int) (moved sketch, ok bool) {
	for square, card := range s {
		if card == 0 {
			continue
		}
		column, row := square%3+right, square/3+up
		if column < 0 || column > 2 || row < 0 || row > 2 {
			return s, false
		}
		moved[3*row+column] = card
	}
	return moved, true
}

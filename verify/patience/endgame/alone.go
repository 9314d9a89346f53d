package endgame

import (
	"slices"
	"strconv"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// whyAlone explains a card that no way of going on can clear: what it needs, and where that would have to lie.
func whyAlone(game patience.Game, card patience.Card) fact.Fact {
	divisor, pairs := game.Variant().Divisor, pairsFor(game, card)
	if pairs == nil {
		return fact.New("endgame.alone.no-pair", "divisor", divisor)
	}
	grid := game.Grid()
	square := slices.Index(grid[:], card)
	if square < 0 {
		return fact.New("endgame.alone.to-come", "pairs", fact.Or(pairs...))
	}
	var lines []any
	for _, line := range game.Variant().Lines() {
		if squares := line.Squares(); slices.Contains(squares[:], patience.Square(square)) {
			lines = append(lines, line.Fact())
		}
	}
	return fact.New("endgame.alone.placed", "pairs", fact.Or(pairs...), "lines", fact.Or(lines...))
}

// pairsFor lists the values of any two other cards in play that would make a line with a card, as in "3 + 10".
func pairsFor(game patience.Game, card patience.Card) (pairs []any) {
	var others [11]int // by value
	grid := game.Grid()
	for _, other := range append(game.Deck(), grid[:]...) {
		if other != patience.NoCard && other != card {
			others[other.Value()]++
		}
	}
	for low := 1; low <= 10; low++ {
		for high := low; high <= 10; high++ {
			inPlay := others[low] > 0 && others[high] > 0 && (low < high || others[low] > 1)
			if inPlay && (card.Value()+low+high)%game.Variant().Divisor == 0 {
				pairs = append(pairs, strconv.Itoa(low)+" + "+strconv.Itoa(high))
			}
		}
	}
	return pairs
}

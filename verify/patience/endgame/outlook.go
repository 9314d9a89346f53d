package endgame

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// An outlook is the best that any way of going on achieves, by each measure.
type outlook struct {
	unplaced int    // the fewest cards left in the deck
	remain   int    // the fewest left in the deck and on the grid together
	cleared  uint64 // a bit for each card that some way clears
}

// outlookOf tries every way to go on, or stops at a win.
func outlookOf(game patience.Game) outlook {
	type moment struct {
		grid     patience.Grid
		left     int
		mayClear bool
	}
	o, seen := outlook{unplaced: game.Left(), remain: game.Left() + game.Grid().Count()}, map[moment]bool{}
	var visit func(patience.Game)
	visit = func(game patience.Game) {
		now := moment{game.Grid(), game.Left(), game.MayClear()}
		if o.remain == 0 || seen[now] {
			return
		}
		seen[now] = true
		o.unplaced, o.remain = min(o.unplaced, now.left), min(o.remain, now.left+now.grid.Count())
		for _, move := range game.Moves() {
			if line, clears := move.Line(); clears {
				for _, square := range line.Squares() {
					o.cleared |= 1 << now.grid[square]
				}
			}
			after, _ := game.Play(move)
			visit(after)
		}
	}
	visit(game)
	return o
}

// Solve returns a win that clears each line as early as it can, or nil if there is none.
// It has no budget, so it is only for games with a few cards to come, and no slides.
func Solve(game patience.Game) []patience.Move {
	for _, move := range slices.Backward(game.Moves()) {
		if after, _ := game.Play(move); outlookOf(after).remain == 0 {
			return append([]patience.Move{move}, Solve(after)...)
		}
	}
	return nil
}

// Failure says why no win is left in a game with a few cards to come. If one is left, failed is false.
func Failure(game patience.Game) (why fact.Fact, failed bool) {
	o, deck := outlookOf(game), game.Deck()
	switch {
	case o.remain == 0:
		return fact.Fact{}, false
	case o.unplaced == len(deck) && len(deck) > 0:
		return fact.New("endgame.fails.jammed", "card", deck[0].Fact()), true
	case o.unplaced > 0:
		return fact.New("endgame.fails.no-place", "card", deck[len(deck)-o.unplaced].Fact()), true
	}
	for square, card := range game.Grid() {
		if card != patience.NoCard && o.cleared&(1<<card) == 0 {
			return fact.New("endgame.fails.stranded", "card", card.Fact(), "square", patience.Square(square).String(),
				"why", whyAlone(game, card)), true
		}
	}
	for _, card := range deck {
		if o.cleared&(1<<card) == 0 {
			return fact.New("endgame.fails.no-line", "card", card.Fact(), "why", whyAlone(game, card)), true
		}
	}
	return fact.New("endgame.fails.left-over", "count", o.remain), true
}

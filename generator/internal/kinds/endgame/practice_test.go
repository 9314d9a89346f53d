package endgame

import (
	"slices"
	"strings"
	"testing"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice/practicetest"
	"threebythree/verify/patience"
	"threebythree/verify/random"
)

// This solver has no eye for a good move. It tries the moves in a random order, until it has seen
// some number of positions, from a few to some thousands.
func TestABlindSearchSolvesFewerInEachHigherFifth(t *testing.T) {
	practicetest.CheckRatings(t, practicetest.Items(t, Kind), func(z kind.Exercise, dice *random.Source) bool {
		budget := 8 << dice.Below(9)
		var wins func(patience.Game) bool
		wins = func(game patience.Game) bool {
			for moves := game.Moves(); len(moves) > 0 && budget > 0; budget-- {
				i := dice.Below(len(moves))
				if after, _ := game.Play(moves[i]); wins(after) {
					return true
				}
				moves = slices.Delete(moves, i, i+1)
			}
			return game.Result() == patience.Won
		}
		return wins(z.(exercise).Start())
	})
}

// A theme that says what the solution must do is borne out if no win does without it.
func TestNoWinAvoidsItsTheme(t *testing.T) {
	isClear := func(move patience.Move) bool { _, clears := move.Line(); return clears }
	clearsAtOnce := func(game patience.Game) []patience.Move {
		if moves := game.Moves(); slices.ContainsFunc(moves, isClear) {
			return slices.DeleteFunc(moves, func(move patience.Move) bool { return !isClear(move) })
		}
		return game.Moves()
	}
	for _, item := range practicetest.Items(t, Kind) {
		start := item.Exercise.(exercise).Start()
		if start.Left() > 5 {
			continue
		}
		if mustWait := !winsWith(start, clearsAtOnce); mustWait != slices.Contains(item.Themes, "wait") {
			t.Errorf("%s has the themes %v, but whether a clear must wait is %v", item.ID, item.Themes, mustWait)
		}
		if ways := len(plainSplits(valuesOf(start))); (ways == 1) != slices.Contains(item.Themes, "one-split") {
			t.Errorf("%s has the themes %v, but its cards split in %d ways", item.ID, item.Themes, ways)
		}
	}
}

func winsWith(game patience.Game, allowed func(patience.Game) []patience.Move) bool {
	return game.Result() == patience.Won || slices.ContainsFunc(allowed(game), func(move patience.Move) bool {
		after, _ := game.Play(move)
		return winsWith(after, allowed)
	})
}

func valuesOf(game patience.Game) (values []int) {
	grid := game.Grid()
	for _, card := range append(game.Deck(), grid[:]...) {
		if card != patience.NoCard {
			values = append(values, card.Value())
		}
	}
	slices.Sort(values)
	return values
}

// plainSplits returns the ways to sort values, which are in order, into threes that make tens.
func plainSplits(values []int) (ways [][]int) {
	if len(values) == 0 {
		return [][]int{nil}
	}
	for i := 1; i < len(values); i++ {
		for j := i + 1; j < len(values); j++ {
			if (values[0]+values[i]+values[j])%10 != 0 {
				continue
			}
			for _, way := range plainSplits(slices.Concat(values[1:i], values[i+1:j], values[j+1:])) {
				way = append(way, values[0]<<8|values[i]<<4|values[j])
				slices.Sort(way)
				ways = append(ways, way)
			}
		}
	}
	slices.SortFunc(ways, slices.Compare)
	return slices.CompactFunc(ways, slices.Equal)
}

func TestCrossingAndDecliningAreSeenInASolution(t *testing.T) {
	for _, c := range []struct{ squares, deck, solution, themes string }{
		// Row 1 is blocked by the 5, which leaves with column a.
		{"5C 2C 8C 5D . . . . .", "KC KD", "a3 xa a1 x1", "one-split crossing"},
		// The first king could finish row 1, and goes elsewhere.
		{"2C 8C . . . . . . .", "KC KD 4C 6C", "a3 c1 x1 b3 c3 x3", "one-split decline"},
	} {
		tens, _ := patience.ParseVariant("tens")
		z := exercise{new(Puzzle)}
		z.Deal = patience.GameFrom(tens, patience.Grid(cardsOf(c.squares)), cardsOf(c.deck))
		z.Solution, _ = patience.ParseMoves(c.solution)
		if got := strings.Join(practice.ThemesOf(z), " "); got != c.themes || z.Deal.CheckWin(z.Solution) != nil {
			t.Errorf("%s has the themes %q, want %q", c.solution, got, c.themes)
		}
	}
}

func cardsOf(codes string) (all []patience.Card) {
	for code := range strings.FieldsSeq(codes) {
		at := slices.IndexFunc(patience.Pack(false), func(c patience.Card) bool { return c.String() == code })
		all = append(all, patience.Card(at+1))
	}
	return all
}

package patience

import (
	"slices"
	"testing"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/explain"
)

// habitDiagrams returns the positions of the guide "What perfect play does", in the order of its habits.
func habitDiagrams(t *testing.T) (threes, homes, look, live patience.Game) {
	const guide = ownGuides + "perfect-play.md"
	exercises := blocksOf(t, guide, "exercise")
	return blocksOf(t, guide, "position")[0].Game, exercises[0].Game, exercises[1].Game, exercises[2].Game
}

func after(t *testing.T, game patience.Game, typed string) patience.Game {
	t.Helper()
	moves, _ := patience.ParseMoves(typed)
	game, err := game.Replay(moves)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// sortings lists the ways to sort the cards in play into threes that make a multiple of five, by their values.
func sortings(game patience.Game) (ways [][]int) {
	r := readingOf(game)
	var sort func(done, rest []int)
	sort = func(done, rest []int) {
		if len(rest) == 0 && !slices.ContainsFunc(ways, func(way []int) bool { return slices.Equal(way, done) }) {
			ways = append(ways, done)
		}
		for i := 1; i < len(rest); i++ {
			for j := i + 1; j < len(rest); j++ {
				if (rest[0]+rest[i]+rest[j])%5 == 0 {
					sort(slices.Concat(done, []int{rest[0], rest[i], rest[j]}),
						slices.Concat(rest[1:i], rest[i+1:j], rest[j+1:]))
				}
			}
		}
	}
	sort(nil, slices.DeleteFunc(slices.Sorted(slices.Values(append(r.deck, r.grid[:]...))), func(value int) bool {
		return value == 0
	}))
	return ways
}

// homeless returns the values on the grid that lie in no line which the two cards to come could finish.
func homeless(game patience.Game) (values []int) {
	r := readingOf(game)
	homes := r.linesWhere(func(_ string, sum, cards int) bool {
		return cards == 3 && sum%5 == 0 || cards == 2 && ((sum+r.deck[0])%5 == 0 || (sum+r.deck[1])%5 == 0) ||
			cards == 1 && (sum+r.deck[0]+r.deck[1])%5 == 0
	})
	for square, value := range r.grid {
		if value > 0 && !slices.ContainsFunc(homes,
			func(name string) bool { return slices.Contains(new(squaresOf[name])[:], square) }) {
			values = append(values, value)
		}
	}
	return values
}

func TestThePerfectPlayGuideIsTrueOfItsDiagrams(t *testing.T) {
	threes, homes, look, live := habitDiagrams(t)
	outs := func(game patience.Game, moves string) int { return readingOf(after(t, game, moves)).outs() }
	sum := func(game patience.Game, line string) int {
		sum, _ := readingOf(game).line(line)
		return sum
	}
	lost := func(game patience.Game) bool {
		advice, err := coach.Perfect(game.View(), 1, nil)
		return err == nil && advice[0].Chance == 0
	}
	hides := func(game patience.Game, values ...int) bool {
		return slices.Equal(slices.Sorted(slices.Values(readingOf(game).deck[1:])), values)
	}
	each := func(game patience.Game, holds func(move string) bool) bool {
		return !slices.ContainsFunc(game.Moves(), func(move patience.Move) bool { return !holds(move.String()) })
	}
	says := func(sentence string, holds bool) {
		if !holds {
			t.Errorf("the guide says %q, which is untrue", sentence)
		}
	}

	says("under the 10 lie a 2, a 5, two 7s and a 9", hides(threes, 2, 5, 7, 7, 9))
	says("column c makes 20, and clearing it loses", sum(threes, "c") == 20 && lost(after(t, threes, "xc")))
	partners := slices.DeleteFunc(readingOf(threes).deck, func(value int) bool { return value == 9 })
	for i, a := range partners {
		says("no two of the cards left go with the other 9", !slices.ContainsFunc(partners[:i], func(b int) bool {
			return (9+a+b)%5 == 0
		}))
	}
	ways := sortings(threes)
	says("the ace goes with two of the 2 and the 7s, the 9s with the third, and the rest together", len(ways) == 2 &&
		slices.Equal(ways[0], []int{1, 2, 7, 5, 10, 10, 7, 9, 9}) &&
		slices.Equal(ways[1], []int{1, 7, 7, 2, 9, 9, 5, 10, 10}))
	says("a2 or b2 wins in whatever order", patience.FormatMoves(sureMoves(threes)) == "a2 b2")

	says("an ace and a 3 are still to come", hides(homes, 1, 3))
	says("one square gives all four cards a line", each(homes, func(move string) bool {
		return (homeless(after(t, homes, move)) == nil) == (move == "c1")
	}))
	says("both finish on c3", after(t, homes, "c1 c3 xu c3 xc").Result() == patience.Won)
	says("a3 also makes both cards outs", outs(homes, "c1") == 2 && outs(homes, "a3") == 2)
	says("the 9 is left with no line, and the game is lost",
		slices.Equal(homeless(after(t, homes, "a3")), []int{9}) && !canWinInSomeOrder(after(t, homes, "a3")))

	says("the falling diagonal makes 25, and an ace and two jacks lie under the 9",
		sum(look, "d") == 25 && hides(look, 1, 10, 10))
	says("the ace is an out for the 6 and the 3", outs(look, "c3 xc") == 1 && sum(after(t, look, "c3 xc"), "a") == 9)
	says("the jacks go with the 10", after(t, look, "c3 xc b1 a2 xa b3 xb").Result() == patience.Won)
	says("no square for the 9 leaves an out", each(after(t, look, "xd"), func(move string) bool {
		return outs(look, "xd "+move) == 0
	}))
	ways = sortings(after(t, look, "xd"))
	says("the 3 and the 7 need each other, and share no line",
		len(ways) == 1 && slices.Equal(ways[0][3:], []int{3, 7, 10}) && lost(after(t, look, "xd")))

	says("a 10, a 3 and an ace lie under the jack", hides(live, 1, 3, 10))
	for _, move := range []string{"a1", "a3", "b3", "b2"} {
		placed := after(t, live, move)
		says("the jack asks for the 10, the one out", outs(live, move) == 1 && readingOf(placed).isOut(10))
		says("row 2 stays free, but for the centre, which asks for a 4 or a 9",
			sum(placed, "2") == map[bool]int{false: 1, true: 11}[move == "b2"])
	}
}

// canWinInSomeOrder is for a game with two cards to come.
func canWinInSomeOrder(game patience.Game) bool {
	cards := game.Deck()
	return winsAnyOrder(game) || winsAnyOrder(patience.GameFrom(game.Variant(), game.Grid(),
		[]patience.Card{cards[1], cards[0]}))
}

// These causes rest on the two moves alone, so they hold whatever the coach would play next.
func TestTheReviewGivesEachHabitAsAReason(t *testing.T) {
	threes, homes, look, live := habitDiagrams(t)
	for _, c := range []struct {
		game         patience.Game
		moves, cause string
	}{{threes, "xc a2", "no-split"}, {homes, "a3 c1", "homeless"}, {look, "xd c3", "early-for-line"}, {live,
		"b2 a3", "dead"}} {
		moves, _ := patience.ParseMoves(c.moves)
		if told := explain.Compare(new(coach.Coach), c.game, moves[0],
			moves[1]); told.Differences[0].Key != "difference."+c.cause {
			t.Errorf("%s: want %s, got %v", c.moves, c.cause, told.Differences)
		}
	}
}

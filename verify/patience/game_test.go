package patience_test

import (
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/random"
)

const seedOneWin = `a3 b3 c3 a2 b2 c2 b1 c1 a1 xu c3 a1 x1 a1 b2 b1 xb b3 x3 a3 xa a3 b3 c3 a2 b2 a1 b1 c1 xc c3 c1 x1 c2
a1 xu c3 b2 a1 c1 xd a3 xa a3 a2 a1 b1 c1 x1 b2 a1 b1 c1 x1 a1 xa a3 x3 a3 b3 c3 a2 x2 b2 a1 xu c3 x3`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func start(variant, cards string) patience.Game {
	var pile []patience.Card
	for _, code := range strings.Fields(cards) {
		pile = append(pile, must(deck.ParseCard(code)))
	}
	return patience.NewGame(must(patience.ParseVariant(variant)), pile)
}

func play(g patience.Game, moves string) (patience.Game, error) {
	return g.Replay(must(patience.ParseMoves(moves)))
}

func TestCheckWin(t *testing.T) {
	g := deck.Game(1, must(patience.ParseVariant("classic")))
	win := must(patience.ParseMoves(seedOneWin))
	if err := g.CheckWin(win); err != nil {
		t.Error(err)
	}
	if err := g.CheckWin(win[:len(win)-1]); err == nil || !strings.Contains(err.Error(), "3 on the grid") {
		t.Errorf("an unfinished game: %v", err)
	}
	if g.CheckWin(append(win, patience.Place(0))) == nil || g.CheckWin([]patience.Move{200}) == nil {
		t.Error("an illegal move passed")
	}
}

func TestRules(t *testing.T) {
	const (
		tens = "TC TD TH TS JC JD JH JS QC QD QH QS"
		fill = "a1 b1 c1 a2 b2 c2 a3 b3 c3 "
	)
	for _, c := range []struct{ variant, cards, moves, want string }{
		{"5", "AC 4C KC", "a1 b1 c1", "open"},
		{"5", "AC 4C KC", "a1 b1 c1 x1", "won"},
		{"5", "AC 4C KC", "a1 b2 c3", "lost"},
		{"10-jokers", "X1 X2 QC", "b1 b2 b3 xb", "won"},
		{"5-diag", "AC 4C KC", "a1 b2 c3 xu", "won"},
		{"5-diag", "AC 4C KC", "a3 b2 c1 xd", "won"},
		{"10", "AC AD AH AS 2C 2D 2H 2S 3C 3D", fill, "lost"},
		{"5", tens, "a1 a1", "move 2 (a1): a1 already holds the ten of clubs"},
		{"5", "AC", "a1 b1", "move 2 (b1): the deck is empty, so there is no card to place"},
		{"5", tens, "a1 b1 x1", "move 3 (x1): row 1 does not hold three cards"},
		{"5", tens, "a1 b1 c1 a2 a3 x1 xa", "move 7 (xa): column a does not hold three cards"},
		{"10", "AC 4C KC", "a1 b1 c1 x1", "move 4 (x1): row 1 adds up to 15, which is not a multiple of 10"},
		{"5", tens, "a1 b2 c3 xu", "move 4 (xu): diagonals cannot be cleared under these rules"},
		{"5", tens, "a1 up", "move 2 (up): cards cannot slide under these rules"},
		{"5-migrate", tens, "a1 a3 up", "move 3 (up): cards can slide up only while row 3 is empty"},
		{"5-migrate", tens, "a1 c1 left", "move 3 (left): cards can slide left only while column a is empty"},
		{"5-migrate", "AC", "b2 up", "move 2 (up): the game is over"},
		{"5-full", "AC 4C KC", "a1 b1 c1 x1", "won"},
		{"5-full", tens, fill + "x1 x2 x3 a1 b1 c1 x1", "won"},
		{"5-migrate-full", tens, fill + "x1 down x1", "open"},
		{"5-full", tens, "a1 b1 c1 x1",
			"move 4 (x1): under these rules, lines can be cleared only once the grid is full or the deck is empty"},
		{"5-full", tens, fill + "x1 a1 x2",
			"move 12 (x2): under these rules, lines can be cleared only once the grid is full or the deck is empty"},
	} {
		end, err := play(start(c.variant, c.cards), c.moves)
		got := string(end.Result())
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.variant, c.moves, got, c.want)
		}
	}
}

func TestSlidesMoveEveryCard(t *testing.T) {
	g := start("easy", "AC 2C 3C")
	for slid, placed := range map[string]string{
		"a1 c2 up": "a2 c3", "a2 c3 down": "a1 c2", "b1 c3 left": "a1 b3", "a1 b3 right": "b1 c3",
	} {
		if got, want := must(play(g, slid)).Grid(), must(play(g, placed)).Grid(); got != want {
			t.Errorf("%s: got %v, want %v", slid, got, want)
		}
	}
}

func TestGameFromAFullGridMayClear(t *testing.T) {
	v, pack := must(patience.ParseVariant("packed")), patience.Pack(false)
	grid := patience.Grid(pack[:9])
	if !patience.GameFrom(v, grid, pack[9:]).MayClear() {
		t.Error("a full grid may not clear")
	}
	grid[0] = patience.NoCard
	if patience.GameFrom(v, grid, pack[9:]).MayClear() {
		t.Error("a grid with a gap may clear")
	}
}

func TestViewCountsCardsButHidesTheirOrder(t *testing.T) {
	view := must(play(start("packed", "2C 3C AC KC TD"), "b2")).View()
	if view.Card.String() != "3C" || view.Grid[4].String() != "2C" || view.Unseen != [10]uint8{0: 1, 9: 2} ||
		view.MayClear {
		t.Errorf("got %+v", view)
	}
	if other := must(play(start("packed", "2C 3C TD AC KC"), "b2")).View(); other != view {
		t.Errorf("the order shows: %+v and %+v", view, other)
	}
	if end := must(play(start("packed", "2C"), "b2")).View(); end.Card != patience.NoCard || !end.MayClear {
		t.Errorf("with the deck out: %+v", end)
	}
}

func TestMovesListsWhatPlayAccepts(t *testing.T) {
	source := random.Source(1)
	for _, v := range patience.Variants() {
		for seed := range uint64(20) {
			for g := deck.Game(seed, v); g.Result() == patience.Open; {
				moves := g.Moves()
				for m := range patience.Right + 1 {
					next, err := g.Play(m)
					if changes := next.Grid() != g.Grid(); changes != slices.Contains(moves, m) ||
						(changes && err != nil) {
						t.Fatalf("%s, grid %v: %s gives %v, but the moves are %v", v, g.Grid(), m, err, moves)
					}
				}
				g = must(g.Play(moves[source.Below(len(moves))]))
			}
		}
	}
}

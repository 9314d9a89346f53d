package solve

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/patience"
)

// plainReach tries every legal move of patience.Game, and returns the most cards that can be placed.
func plainReach(start patience.Game) (placed int) {
	type state struct {
		residues [9]int8
		left     int8
		mayClear bool
	}
	seen := map[state]bool{}
	var search func(g patience.Game)
	search = func(g patience.Game) {
		now := state{left: int8(g.Left()), mayClear: g.MayClear()}
		for square, c := range g.Grid() {
			if c != patience.NoCard {
				now.residues[square] = int8(1 + c.Value()%g.Variant().Divisor)
			}
		}
		if placed = max(placed, start.Left()-g.Left()); seen[now] || placed == start.Left() {
			return
		}
		seen[now] = true
		for _, m := range g.Moves() {
			next, _ := g.Play(m)
			search(next)
		}
	}
	search(start)
	return placed
}

// reachAnywhere is plainReach if any three cards with the right sum could go.
func reachAnywhere(held, toCome []patience.Card, divisor int) (placed int) {
	dealt := min(9-len(held), len(toCome))
	held, toCome = slices.Concat(held, toCome[:dealt]), toCome[dealt:]
	for i := range held {
		for j := range i {
			for k := 0; k < j && placed < len(toCome); k++ {
				if (held[i].Value()+held[j].Value()+held[k].Value())%divisor == 0 {
					placed = max(placed,
						reachAnywhere(slices.Concat(held[:k], held[k+1:j], held[j+1:i], held[i+1:]), toCome, divisor))
				}
			}
		}
	}
	return dealt + placed
}

// checkWhy holds the reason, or the lack of one, against the plain searches.
func checkWhy(t *testing.T, s *Solver, g patience.Game) Reason {
	t.Helper()
	var want Reason
	if reach := plainReach(g); reach > 0 && (reach < g.Left() || !plainlyWinnable(g)) {
		grid, divisor := g.Grid(), g.Variant().Divisor
		held := slices.DeleteFunc(grid[:], func(c patience.Card) bool { return c == patience.NoCard })
		want = Reason{Sums, reach, g.Deck()[reach-1], divisor}
		switch {
		case reach == g.Left():
			want.Cause = Ending
		case reachAnywhere(held, g.Deck()[:reach+1], divisor) > reach:
			want.Cause = Squares
		case len(held) == 0 && reach == 9:
			want.Cause = Opening
		}
	}
	got, found := s.Why(g, DefaultBudget)
	if got != want || found != (want != Reason{}) {
		t.Fatalf("%v, grid %q, deck %v: got %#v, want %#v", g.Variant(), g.Grid(), g.Deck(), got, want)
	}
	if found && strings.Contains(wordstest.English().Tell(got.Fact()), "{") {
		t.Fatalf("the catalogue says %q", wordstest.English().Tell(got.Fact()))
	}
	return got
}

func TestReasonsAgreeWithPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	var s Solver
	causes := map[Cause]int{}
	for _, v := range patience.Variants() {
		for round := range 20 {
			g := patience.NewGame(v, randomCards(r, 12+3*r.IntN(3), 2+r.IntN(3)))
			for placed := min(max(round-6, 0), 4+r.IntN(5)); g.Result() == patience.Open && g.Grid().Count() < placed &&
				g.Left() > 0; {
				moves := g.Moves()
				g, _ = g.Play(moves[r.IntN(len(moves))])
			}
			causes[checkWhy(t, &s, g).Cause]++
		}
	}
	for _, cause := range []Cause{"", Opening, Sums, Squares, Ending} {
		if causes[cause] < 3 {
			t.Errorf("the sample has too few of %q: %v", cause, causes)
		}
	}
}

func TestReasonsOfTheKnownSeeds(t *testing.T) {
	var s Solver
	hard, classic := patience.Variant{Divisor: 10}, patience.Variant{Divisor: 5, Diag: true}
	for _, c := range []struct {
		game  patience.Game
		cause Cause
	}{{deck.Game(132, hard), Squares}, {deck.Game(888, hard), Squares}, {deck.Game(1786, hard), Sums},
		{deck.Game(6155, classic), Opening}} {
		if got := checkWhy(t, &s, c.game); got.Cause != c.cause {
			t.Errorf("got %#v, want %s", got, c.cause)
		}
	}
}

func TestASpentBudgetGivesNoOtherReason(t *testing.T) {
	var s Solver
	g := deck.Game(132, patience.Variant{Divisor: 10})
	want, _ := s.Why(g, DefaultBudget)
	for budget, found := 0, false; !found; budget++ {
		var got Reason
		if got, found = s.Why(g, budget); found && (got != want || budget == 0) || !found && got != (Reason{}) {
			t.Fatalf("with %d nodes: got %#v, %t", budget, got, found)
		}
	}
}

package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"threebythree/verify/patience"
)

// addingUp sets the last card so that 10 divides the total. Otherwise most
// short decks would be refused without a search.
func addingUp(cards []patience.Card) []patience.Card {
	sum := 0
	for _, c := range cards[:len(cards)-1] {
		sum += c.Value()
	}
	cards[len(cards)-1] = patience.Card(10 - sum%10)
	return cards
}

// randomCards draws from only a few values, which makes losses common.
func randomCards(r *rand.Rand, count, kinds int) []patience.Card {
	values := r.Perm(10)[:kinds]
	cards := make([]patience.Card, count)
	for i := range cards {
		cards[i] = patience.Card(1 + values[r.IntN(kinds)])
	}
	return addingUp(cards)
}

// agree compares the plain search with Solve, and with the last pass alone,
// whose faults an earlier pass could hide. It returns the result of Solve.
func agree(t *testing.T, s *Solver, g patience.Game) Result {
	t.Helper()
	want := plainlyWinnable(g)
	result := s.Solve(g, DefaultBudget)

	last := thorough
	if g.Variant().Migrate {
		last = sliding
	}
	start := s.load(g, DefaultBudget)
	s.nodes = looseAfter // consult the loose game from the first node
	alone := s.run(last, start, g.MayClear())

	if result.Verdict == Undecided || (result.Verdict == Winnable) != want || alone != want ||
		alone && g.CheckWin(s.moves()) != nil {
		t.Fatalf("%v, grid %q, deck %v, may clear %t: Solve says %s, its last pass %t, the plain search %t",
			g.Variant(), g.Grid(), g.Deck(), g.MayClear(), result.Verdict, alone, want)
	}
	return result
}

func TestAgreesWithPlainSearchOnShortDecks(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var s Solver
	for _, v := range patience.Variants() {
		verdicts := map[Verdict]int{}
		for round := 0; round < 5 || len(verdicts) < 2 && round < 100; round++ {
			cards := randomCards(r, 6+3*r.IntN(4), 2+r.IntN(2))
			verdicts[agree(t, &s, patience.NewGame(v, cards)).Verdict]++
		}
		if len(verdicts) < 2 {
			t.Errorf("%v: the sample is one-sided: %v", v, verdicts)
		}
	}
}

func TestAgreesWithPlainSearchMidGame(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	var s Solver
	slidingWins := 0
	for _, v := range patience.Variants() {
		verdicts := map[Verdict]int{}
		for range 150 {
			g := patience.NewGame(v, randomCards(r, 6+3*r.IntN(5), 2+r.IntN(5)))
			for left := r.IntN(8); g.Result() == patience.Open && (g.Left() > left || r.IntN(4) == 0); {
				moves := g.Moves()
				g, _ = g.Play(moves[r.IntN(len(moves))])
			}
			result := agree(t, &s, g)
			verdicts[result.Verdict]++
			if slices.ContainsFunc(result.Moves, func(m patience.Move) bool { return m >= patience.Up }) {
				slidingWins++
			}
		}
		if verdicts[Winnable] < 5 || verdicts[Unwinnable] < 5 {
			t.Errorf("%v: the sample is one-sided: %v", v, verdicts)
		}
	}
	if slidingWins < 5 {
		t.Errorf("only %d wins needed a slide", slidingWins)
	}
}

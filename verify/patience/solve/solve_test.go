package solve

import (
	"reflect"
	"slices"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

// knownLosses lists every unwinnable seed from 1 to last, as found by a separate program.
var knownLosses = []struct {
	preset string
	last   int
	seeds  []uint64
}{
	{"classic", 10_000, []uint64{6155}},
	{"hard", 2_000, []uint64{132, 888, 1786}},
}

func variant(t testing.TB, name string) patience.Variant {
	v, err := patience.ParseVariant(name)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestKnownLosses(t *testing.T) {
	var s Solver
	for _, known := range knownLosses {
		v := variant(t, known.preset)
		var lost []uint64
		for seed := uint64(1); seed <= uint64(known.last); seed++ {
			g := deck.Game(seed, v)
			if result := s.Solve(g, DefaultBudget); result.Verdict == Unwinnable {
				lost = append(lost, seed)
			} else if err := g.CheckWin(result.Moves); err != nil {
				t.Fatalf("%s seed %d is %s: %v", known.preset, seed, result.Verdict, err)
			}
		}
		if !slices.Equal(lost, known.seeds) {
			t.Errorf("%s: unwinnable seeds are %v, want %v", known.preset, lost, known.seeds)
		}
	}
}

func TestShortBudgetIsUndecided(t *testing.T) {
	var s Solver
	for _, v := range patience.Variants() {
		for _, seed := range []uint64{1, 2, 132, 773, 888, 6155} {
			g := deck.Game(seed, v)
			want := s.Solve(g, DefaultBudget)
			for _, budget := range []int{-1, 0, 1, 5, looseAfter + 5, want.Nodes / 2, want.Nodes - 1} {
				if budget >= want.Nodes {
					continue
				}
				if got := s.Solve(g, budget); got.Verdict != Undecided || got.Moves != nil ||
					got.Nodes != max(budget, 0) {
					t.Errorf("%v seed %d, budget %d: got %+v", v, seed, budget, got)
				}
			}
			if got := s.Solve(g, want.Nodes); !reflect.DeepEqual(got, want) {
				t.Errorf("%v seed %d: a budget of exactly %d gives %+v, want %+v", v, seed, want.Nodes, got, want)
			}
		}
	}
}

func TestEarlierCallsChangeNothing(t *testing.T) {
	var reused Solver
	var got, want []Result
	for _, seed := range []uint64{9572, 1, 132, 773, 1800, 6155, 2} {
		for _, v := range patience.Variants() {
			for _, budget := range []int{100, 20_000} {
				g := deck.Game(seed, v)
				got = append(got, reused.Solve(g, budget))
				want = append(want, new(Solver).Solve(g, budget))
			}
		}
	}
	// Comparing last also catches moves that a later call overwrote.
	for i := range got {
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Fatalf("call %d: a reused solver gives %+v, a new one %+v", i, got[i], want[i])
		}
	}
}

func TestEveryMomentOfAWinIsWinnable(t *testing.T) {
	var s Solver
	for i, v := range patience.Variants() {
		g := deck.Game(uint64(i), v)
		moves := s.Solve(g, DefaultBudget).Moves
		for played := range len(moves) + 1 {
			now, err := g.Replay(moves[:played])
			if verdict := s.Solve(now, DefaultBudget).Verdict; err != nil || verdict != Winnable {
				t.Fatalf("%v after %d moves: %s, %v", v, played, verdict, err)
			}
		}
	}
}

func TestOddGames(t *testing.T) {
	classic := variant(t, "classic")
	for name, test := range map[string]struct {
		game patience.Game
		want Verdict
	}{
		"no cards":       {patience.NewGame(classic, nil), Winnable},
		"two cards":      {patience.NewGame(classic, []patience.Card{5, 10}), Unwinnable},
		"wrong total":    {patience.NewGame(classic, []patience.Card{1, 2, 3}), Unwinnable},
		"too many cards": {patience.NewGame(classic, slices.Repeat([]patience.Card{10}, 57)), Undecided},
	} {
		if got := new(Solver).Solve(test.game, DefaultBudget).Verdict; got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestFullTableForgetsButInventsNothing(t *testing.T) {
	var set table
	set.reset()
	const keys = maxSlots/2 + 1000
	for key := range uint64(keys) {
		set.add(2 * key)
	}
	if len(set.slots) != maxSlots || set.has(0) || !set.has(2*(keys-1)) {
		t.Errorf("%d slots; holds the first key: %t, the last: %t", len(set.slots), set.has(0), set.has(2*(keys-1)))
	}
	for key := range uint64(1000) {
		if set.has(2*key + 1) {
			t.Fatalf("holds %d, which was never added", 2*key+1)
		}
	}
}

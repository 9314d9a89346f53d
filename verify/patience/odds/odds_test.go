package odds

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"threebythree/verify/patience"
)

var classic = patience.Variant{Divisor: 5, Diag: true}

// cards returns clubs with these values.
func cards(values ...patience.Card) []patience.Card { return values }

var twelve = cards(5, 5, 5, 5, 1, 1, 2, 2, 3, 3, 4, 4)

func mustChance(t *testing.T, v patience.Variant, deck []patience.Card, jobs int) float64 {
	t.Helper()
	chance, err := Chance(t.Context(), v, deck, jobs, nil)
	if err != nil {
		t.Fatal(err)
	}
	return chance
}

// A forward is a plain expectimax that knows the rules only through patience.Game.
type forward struct {
	variant patience.Variant
	known   map[forwardKey]float64
}

type forwardKey struct {
	grid patience.Grid
	deck [6]int8 // copies of the ace to the five
}

// value is the chance of winning just after a placement, before a card turns up.
func (f forward) value(at forwardKey) float64 {
	if chance, ok := f.known[at]; ok {
		return chance
	}
	var deck []patience.Card
	for card, copies := range at.deck {
		deck = append(deck, slices.Repeat(cards(patience.Card(card)), int(copies))...)
	}
	if len(deck) == 0 {
		return f.best(patience.GameFrom(f.variant, at.grid, nil), at.deck)
	}
	chance := 0.0
	for card, copies := range at.deck {
		if copies > 0 {
			i, rest := slices.Index(deck, patience.Card(card)), at.deck
			deck[0], deck[i] = deck[i], deck[0]
			rest[card]--
			chance += float64(copies) * f.best(patience.GameFrom(f.variant, at.grid, deck), rest)
		}
	}
	chance /= float64(len(deck))
	f.known[at] = chance
	return chance
}

// best tries every series of clears and slides, and then every placement.
func (f forward) best(start patience.Game, rest [6]int8) (best float64) {
	games := []patience.Game{start}
	for i := 0; i < len(games); i++ {
		if games[i].Result() == patience.Won {
			return 1
		}
		for _, move := range games[i].Moves() {
			next, _ := games[i].Play(move)
			if _, placed := move.Square(); placed {
				if best = max(best, f.value(forwardKey{next.Grid(), rest})); best == 1 {
					return 1
				}
			} else if !slices.ContainsFunc(games, func(g patience.Game) bool { return g.Grid() == next.Grid() }) {
				games = append(games, next)
			}
		}
	}
	return best
}

func TestAgreesWithForwardSearch(t *testing.T) {
	// Most short decks are always won or always lost, which would prove little.
	// These are neither. The jokers switch only picks the pack, so here it picks the deck.
	for _, v := range patience.Variants()[:16] {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			deck := cards(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 3, 3, 3, 3)
			switch {
			case v.Jokers && v.Diag && v.Full: // slides change this deck's odds
				deck = cards(5, 5, 5, 5, 5, 5, 5, 5, 2, 2, 2, 2, 3, 3, 1)
			case v.Jokers:
				deck = cards(2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1)
			}
			var start forwardKey
			for _, card := range deck {
				start.deck[card]++
			}
			got, want := mustChance(t, v, deck, 1), forward{v, map[forwardKey]float64{}}.value(start)
			if want == 0 || want == 1 || math.Abs(got-want) > 0.52*float64(len(deck))/(1<<26) {
				t.Errorf("%s: got %.9f, and forward search gives %.9f", patience.FormatCards(deck), got, want)
			}
		})
	}
}

func TestKnownChances(t *testing.T) {
	for _, known := range []struct {
		deck   []patience.Card
		chance float64
	}{
		{twelve, 0.889870},
		{nil, 1},
		{cards(10, 13, 54), 1},
		{cards(1, 2, 3), 0},
		{cards(5, 5, 5, 5), 0},
		{cards(1, 1, 1, 1, 1, 5), 0},
	} {
		got := mustChance(t, patience.Variant{Divisor: 5, Full: true}, known.deck, 2)
		if math.Abs(got-known.chance) > 1e-6 {
			t.Errorf("%s: got %.7f, want %.6f", patience.FormatCards(known.deck), got, known.chance)
		}
	}
}

func TestJobsDoNotMatter(t *testing.T) {
	v := patience.Variant{Divisor: 5, Full: true}
	want := mustChance(t, v, twelve, 1)
	for _, jobs := range []int{0, 7} {
		if got := mustChance(t, v, twelve, jobs); got != want {
			t.Errorf("%d jobs give %v, but one gives %v", jobs, got, want)
		}
	}
}

func TestProgressCountsUpToItsTotal(t *testing.T) {
	calls, last := 0, -1
	_, err := Chance(t.Context(), classic, twelve[3:], 3, func(done, total int) {
		if calls, last = calls+1, total; done != calls {
			t.Errorf("report %d says %d", calls, done)
		}
	})
	if err != nil || calls != last {
		t.Errorf("%d reports of %d, error %v", calls, last, err)
	}
}

func TestCancellationStopsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err := Chance(ctx, classic, twelve[3:], 1, func(int, int) { calls++; cancel() })
	if !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("%d reports, error %v", calls, err)
	}
}

func TestRefusals(t *testing.T) {
	for _, bad := range []struct {
		variant patience.Variant
		deck    []patience.Card
		cause   string
	}{
		{patience.Variant{Divisor: 10}, twelve, "divisor 5"},
		{classic, slices.Repeat(twelve, 5), "60 cards"},
		{classic, cards(1, 0, 4), "item 2"},
		{classic, cards(1, 4, 55), "item 3"},
	} {
		if _, err := Chance(t.Context(), bad.variant, bad.deck, 1, nil); err == nil ||
			!strings.Contains(err.Error(), bad.cause) {
			t.Errorf("got %v, want an error with %q", err, bad.cause)
		}
	}
}

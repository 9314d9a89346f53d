package coach_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/random"
)

// A plain is expectimax on the plain rules, with no pruning.
type plain map[patience.View]float64

// after returns the chance of winning after a move, under perfect play.
func (p plain) after(game patience.Game, move patience.Move) float64 {
	next, _ := game.Play(move)
	if _, placed := move.Square(); !placed || next.Left() == 0 {
		return p.value(next)
	}
	sum := 0.0
	for i := range next.Left() {
		deck := next.Deck()
		deck[0], deck[i] = deck[i], deck[0]
		sum += p.value(patience.GameFrom(game.Variant(), next.Grid(), deck))
	}
	return sum / float64(next.Left())
}

func (p plain) value(game patience.Game) float64 {
	if game.Result() == patience.Won {
		return 1
	}
	best, known := p[game.View()]
	if known {
		return best
	}
	reached := []patience.Game{game} // by slides alone
	for i := 0; i < len(reached); i++ {
		for _, move := range reached[i].Moves() {
			if move < patience.Up {
				best = max(best, p.after(reached[i], move))
			} else if slid, _ := reached[i].Play(move); !slices.ContainsFunc(reached,
				func(g patience.Game) bool { return g.Grid() == slid.Grid() }) {
				reached = append(reached, slid)
			}
		}
	}
	p[game.View()] = best
	return best
}

// ending scatters some of nine cards with a fitting total, and leaves the rest
// as the deck.
func ending(v patience.Variant, source *random.Source, left int) patience.Game {
	for {
		cards, sum := shuffled(v, source.Next())[:9], 0
		for _, card := range cards {
			sum += card.Value()
		}
		if sum%v.Divisor != 0 {
			continue
		}
		var grid patience.Grid
		for rest := cards[left:]; len(rest) > 0; {
			if square := source.Below(9); grid[square] == patience.NoCard {
				grid[square], rest = rest[0], rest[1:]
			}
		}
		return patience.GameFrom(v, grid, cards[:left])
	}
}

func TestEndingsMatchPlainExpectimax(t *testing.T) {
	var c coach.Coach
	source, uncertain := random.Source(testSeeds), 0
	for _, v := range patience.Variants() {
		for _, left := range []int{0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 5} {
			game, reference := ending(v, &source, left), plain{}
			advice := checkAdvice(t, &c, game)
			for _, a := range advice {
				want := reference.after(game, a.Move)
				if math.Abs(a.Chance-want) > 1e-9 {
					t.Fatalf("%v: %v has chance %v, want %v", game.View(), a.Move, a.Chance, want)
				}
				if want > 0 && want < 1 {
					uncertain++
				}
				if a.Move < patience.Up && advice[0].Move >= patience.Up && a.Chance == advice[0].Chance {
					t.Fatalf("%v: slides though %v is as good", game.View(), a.Move)
				}
			}
		}
	}
	if uncertain < 50 {
		t.Errorf("only %d moves had a chance strictly between 0 and 1", uncertain)
	}
}

func TestChancesArePerfectWithEightUnseen(t *testing.T) {
	var c coach.Coach
	for _, preset := range patience.Presets() {
		checked := 0
		for seed := uint64(testSeeds); checked < 3; seed++ {
			game := patience.NewGame(preset.Variant, shuffled(preset.Variant, seed))
			for game.Result() == patience.Open && game.Left() > 9 {
				game = mustPlay(t, game, c.Best(game.View()).Move)
			}
			if view := game.View(); game.Result() == patience.Open {
				checked++
				if want, err := coach.Perfect(view, 1, nil); err != nil || !coach.IsExact(view) ||
					!slices.Equal(c.Advise(view), want) {
					t.Errorf("%v: the coach says %v, and perfect play %v (%v)", view, c.Advise(view), want, err)
				}
			}
		}
	}
}

// Perfect play is found backward from 11 unseen cards. One card later it is found forward, by other code.
func TestPerfectPlayAgreesWithItselfOneCardLater(t *testing.T) {
	c := coach.Coach{Quick: true}
	uncertain := 0
	for _, name := range []string{"10", "10-full", "10-diag", "5-diag-full", "5-diag-migrate", "5-diag-migrate-full"} {
		v, _ := patience.ParseVariant(name)
		var game patience.Game
		for seed := uint64(testSeeds); game.Left() != 12 || game.Result() != patience.Open ||
			coach.InPlay(game.View()) > 18; seed++ {
			for game = patience.NewGame(v, shuffled(v, seed)); game.Result() == patience.Open && game.Left() > 12; {
				game = mustPlay(t, game, c.Best(game.View()).Move)
			}
		}
		advice, err := coach.Perfect(game.View(), 2, nil)
		if err != nil {
			t.Fatal(err)
		}
		worst := advice[0]
		for _, a := range advice {
			if _, places := a.Move.Square(); places && a.Chance > 0 {
				worst = a
			}
		}
		if _, places := worst.Move.Square(); !places {
			continue
		}
		next, want, byValue := mustPlay(t, game, worst.Move), 0.0, map[int]float64{}
		for i, card := range next.Deck() {
			deck, residue := next.Deck(), card.Value()%v.Divisor
			deck[0], deck[i] = deck[i], deck[0]
			if _, known := byValue[residue]; !known {
				if later, _ := coach.Perfect(patience.GameFrom(v, next.Grid(), deck).View(), 1, nil); len(later) > 0 {
					byValue[residue] = later[0].Chance
				}
			}
			want += byValue[residue] / float64(next.Left())
		}
		if math.Abs(worst.Chance-want) > 1e-7 {
			t.Errorf("%v: %v has chance %v, and %v one card later", game.View(), worst.Move, worst.Chance, want)
		}
		if want > 0 && want < 1 {
			uncertain++
		}
	}
	if uncertain < 4 {
		t.Errorf("only %d chances lay strictly between 0 and 1", uncertain)
	}
}

func TestPerfectPlayRefusesWhatWouldPassItsMemory(t *testing.T) {
	pack := patience.Pack(false)
	cards := slices.Concat(pack[:11], pack[13:23]) // every value twice, and a third ten
	tens := patience.Variant{Divisor: 10, Diag: true}
	game := patience.GameFrom(tens, patience.Grid{1: cards[0], 4: cards[1]}, cards[2:])
	// If the search begins after all, it is stopped at its first step.
	_, err := coach.Perfect(game.View(), 1, func(_, total int) bool { return total > 1 })
	if !errors.Is(err, coach.ErrOutOfReach) || !strings.Contains(err.Error(), "limit of 2 GB") {
		t.Errorf("got %v", err)
	}
}

func TestTiesGoToTheNaturalMove(t *testing.T) {
	const ace, four, five, ten = 1, 4, 5, 10 // of clubs; add 13 for the next suit
	classic := patience.Variant{Divisor: 5, Diag: true}
	tens := []patience.Card{ten, ten + 13, ten + 26}
	for _, test := range []struct {
		grid patience.Grid
		deck []patience.Card
		want string
	}{
		{patience.Grid{6: ace, 7: four, 8: five}, tens, "x3"},
		{patience.Grid{6: five, 7: five + 13}, append([]patience.Card{five + 26}, tens...), "c3"},
		{patience.Grid{6: ace, 7: four}, []patience.Card{five, ace + 13}, "c3"}, // lost anyway
	} {
		view := patience.GameFrom(classic, test.grid, test.deck).View()
		if got := new(coach.Coach).Best(view).Move.String(); got != test.want {
			t.Errorf("%v: plays %s, want %s", view, got, test.want)
		}
	}
}

package endgame

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

var tens = patience.Variant{Divisor: 10, Diag: true}

// firstEndgame returns the endgame of the first seed from this one on that readily has one.
func firstEndgame(t testing.TB, v patience.Variant, cards int, from uint64) (Puzzle, uint64) {
	for seed := from; seed < from+100; seed++ {
		if z, err := Try(deck.Game(seed, v), cards); err == nil {
			return z, seed
		}
	}
	t.Fatalf("%s has no endgame of %d cards", v, cards)
	return Puzzle{}, 0
}

func TestASeedsEndgameIsFixedForGood(t *testing.T) {
	for _, c := range []struct {
		variant string
		seed    uint64
		cards   int
		want    string
	}{
		{"tens", 5, 4, ". . . KD 5D . JH 8C AH | 6C 4D QS 6S | b3 a3 xd a3 xa b2 xb"},
		{"tens", 2, 5, ". 7S 9C 8D 5D 9D JD . 5S | TH JH 2D AH 4D | a3 xd b2 a3 xa a2 x2 a3 x3"},
		{"tens", 5, 6, ". . 8C 4H TC 3S 8H 5C . | AH 5D 6C 4D QS 6S | c1 b3 xb a3 b2 xu a1 xa c3 xc"},
		{"tens", 4, 6, ". 2D AC . 4S AD . AS 4D | 6C 9H 5H 2H 5C JC | a3 a2 a1 xu c3 x3 a1 x1 b2 x2"},
		{"tens", 5, 7, "8C 3S . 5C KD QD 8H 4C TH | TC AH 5D 6C 4D QS 6S | c3 xc c3 c2 x2 c1 a2 xa a1 x1 a3 x3"},
		{"tens", 6, 8, "TD . 4S 7S 5C AS QH . KD | KC 8S KH 3D AC 6D 8H 7H | b1 x1 b1 b3 a1 xa c1 a3 x3 c3 xc b3 xb"},
		{"hard", 5, 6, ". . . 3S 5C 4C 8C 8H KD | AH 5D 6C 4D QS 6S | a3 b3 c3 xc c1 x1 b1 xb a1 xa"},
		{"classic", 5, 6, "TC . . 8C 5C TH 8H . 2C | AH 5D 6C 4D QS 6S | c3 b1 x1 a1 c1 xc c1 xd a3 xa"},
		{"10-diag-full", 5, 6, ". 5C TC 3S . 8C 3C 9H . | AH 5D 6C 4D QS 6S | b2 a3 c1 x3 a3 b3 c3 xc xb xa"},
		{"10-diag-jokers", 5, 6, "4C . . 4D 8H . 7D 6H QD | 4S QC 5D KS 6D 6S | b3 c2 c3 xu b2 xb b2 xd b2 x2"},
	} {
		v, _ := patience.ParseVariant(c.variant)
		z, err := Make(deck.Game(c.seed, v), c.cards)
		got := FormatGrid(z.Start().Grid()) + " | " + patience.FormatCards(z.Start().Deck()) + " | " +
			patience.FormatMoves(z.Solution)
		if err != nil || got != c.want {
			t.Errorf("seed %d, %s, %d cards: %q (%v), want %q", c.seed, c.variant, c.cards, got, err, c.want)
		}
	}
}

// Which position is a seed's endgame depends on whether outs wins it.
func TestTheOutsPlayerIsFixedForGood(t *testing.T) {
	sum := sha256.New()
	for _, v := range patience.Variants() {
		for seed := uint64(0); seed < 100 && !v.Migrate; seed++ {
			cards := deck.Deal(seed, v.Jokers)
			var grid patience.Grid
			for i, card := range cards[:6] {
				grid[(2*i+int(seed))%9] = card
			}
			moves, _ := players.Play(patience.GameFrom(v, grid, cards[6:10+seed%5]), players.New("outs"))
			fmt.Fprintln(sum, moves)
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "2a6a800c0a511715" {
		t.Errorf("the moves of outs have the digest %s; endgames need their own copy of the player as it was", got)
	}
}

// sequences collects the squares of every win, by the plain rules.
func sequences(game patience.Game, squares string, found map[string]bool) {
	if game.Result() == patience.Won {
		found[squares] = true
	}
	for _, move := range game.Moves() {
		after, _ := game.Play(move)
		if _, places := move.Square(); places {
			sequences(after, squares+move.String(), found)
		} else {
			sequences(after, squares, found)
		}
	}
}

func TestTheSearchCountsAsThePlainRulesDo(t *testing.T) {
	var seen [3]int
	for _, v := range patience.Variants() {
		for seed := uint64(0); seed < 600 && !v.Migrate; seed++ {
			cards, onGrid := deck.Deal(seed, v.Jokers), 7+int(seed%2)
			s := newSearch(patience.NewGame(v, cards[:12]), 12-onGrid, 0)
			var grid patience.Grid
			var b board
			for i, card := range cards[:onGrid] {
				square := (2*i + int(seed)) % 9
				grid[square], b = card, b.place(square, s.lead[i])
			}
			found := map[string]bool{}
			sequences(patience.GameFrom(v, grid, cards[onGrid:12]), "", found)
			s.push(0, b, len(s.tail))
			want := min(len(found), 2)
			if got := min(s.wins(0, s.tail), 2); got != want {
				t.Fatalf("%s, seed %d: the search counts %d sequences, want %d", v, seed, got, want)
			}
			seen[want]++
		}
	}
	if slices.Contains(seen[:], 0) {
		t.Errorf("the positions with 0, 1 and more wins number %v; all three are needed", seen)
	}
}

func TestTheCheckerRefusesWhatIsNoEndgame(t *testing.T) {
	good, _ := firstEndgame(t, tens, 6, 1)
	refuses := func(z Puzzle, want string) {
		t.Helper()
		if err := z.Prove(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	refuses(Puzzle{good.Deal, good.Setup, good.Solution[:len(good.Solution)-1]}, "do not win")
	refuses(Puzzle{good.Deal, nil, slices.Concat(good.Setup, good.Solution)}, "four to eight")
	refuses(Puzzle{deck.Game(999, tens), good.Setup, good.Solution}, "move ")

	twins, _ := deck.ParseGame("tens", "KC QC . . . . . . .", "JC KD QD JD")
	refuses(Puzzle{Deal: twins, Solution: Solve(twins)}, "other squares win too")

	for seed := range uint64(20) {
		deal := deck.Game(seed, tens)
		for setup := range newSearch(deal, 4, 1).candidates {
			z := Puzzle{Deal: deal, Setup: setup}
			if moves, won := players.Play(z.Start(), players.New("outs")); won {
				z.Solution = moves
				refuses(z, "outs")
				return
			}
		}
	}
	t.Error("found no position with one win that outs finds")
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		variant string
		cards   int
		want    string
	}{{"easy", 6, "slide"}, {"tens", 3, "from 4 to 8"}, {"tens", 9, "from 4 to 8"}, {"tens", 6, "found no endgame"}} {
		v, _ := patience.ParseVariant(c.variant)
		if _, err := Try(deck.Game(2, v), c.cards); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s, %d cards: got %v, want %q", c.variant, c.cards, err, c.want)
		}
	}
}

func BenchmarkAWeek(b *testing.B) {
	seed := uint64(0)
	for b.Loop() {
		for _, cards := range []int{4, 5, 5, 6, 6, 7, 8} {
			_, seed = firstEndgame(b, tens, cards, seed+1)
		}
	}
}

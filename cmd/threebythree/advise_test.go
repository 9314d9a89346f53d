package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
)

// A bruteForce finds perfect play by trying every move and every card. It shares no code with the product's searches or rules.
type bruteForce struct {
	patience.Variant
	known map[bruteState]float64
}

// A bruteState holds values, reduced to 1 up to the divisor, with 0 for no card.
type bruteState struct {
	grid   [9]uint8
	card   uint8
	unseen [11]uint8
	filled bool
}

var bruteLines = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

func (b bruteForce) stateOf(view patience.View) bruteState {
	reduce := func(value int) uint8 { return uint8((value-1)%b.Divisor + 1) }
	s := bruteState{card: reduce(view.Card.Value()), filled: view.MayClear}
	for square, card := range view.Grid {
		s.grid[square] = reduce(card.Value())
	}
	for i, count := range view.Unseen {
		s.unseen[reduce(i+1)] += count
	}
	return s
}

// moves returns the chance after each legal move. It knows no slides.
func (b bruteForce) moves(s bruteState) map[patience.Move]float64 {
	chances := map[patience.Move]float64{}
	for square, held := range s.grid {
		if next := s; held == 0 && s.card != 0 {
			next.grid[square], next.card = s.card, 0
			next.filled = !slices.Contains(next.grid[:], 0)
			chances[patience.Place(patience.Square(square))] = b.draw(next)
		}
	}
	for i, line := range bruteLines {
		x, y, z := s.grid[line[0]], s.grid[line[1]], s.grid[line[2]]
		allowed := (i < 6 || b.Diag) && (!b.Full || s.filled || s.card == 0)
		if next := s; allowed && min(x, y, z) > 0 && int(x+y+z)%b.Divisor == 0 {
			next.grid[line[0]], next.grid[line[1]], next.grid[line[2]] = 0, 0, 0
			chances[patience.Clear(patience.Line(i))] = b.best(next)
		}
	}
	return chances
}

func (b bruteForce) best(s bruteState) (best float64) {
	if s.card == 0 && s.grid == [9]uint8{} {
		return 1
	}
	for _, chance := range b.moves(s) {
		best = max(best, chance)
	}
	return best
}

func (b bruteForce) draw(s bruteState) float64 {
	if chance, ok := b.known[s]; ok {
		return chance
	}
	var sum, cards float64
	for value, count := range s.unseen {
		if next := s; count > 0 {
			next.card = uint8(value)
			next.unseen[value]--
			sum, cards = sum+float64(count)*b.best(next), cards+float64(count)
		}
	}
	if cards == 0 {
		sum, cards = b.best(s), 1
	}
	b.known[s] = sum / cards
	return sum / cards
}

func runAdvise(ctx context.Context, args ...string) (lines []adviceLine, err error) {
	var out bytes.Buffer
	root := rootCommand()
	root.SetArgs(append([]string{"advise", "--json"}, args...))
	root.SetOut(&out)
	root.SetErr(io.Discard)
	err = root.ExecuteContext(ctx)
	for decoder := json.NewDecoder(&out); err == nil && decoder.More(); {
		lines = append(lines, adviceLine{})
		err = decoder.Decode(&lines[len(lines)-1])
	}
	return lines, err
}

// lateInAGame returns the first seed, and moves, that leave a choice that matters, with so many cards unseen and the grid over half full.
func lateInAGame(v patience.Variant, unseen int) (uint64, []patience.Move, patience.Game) {
	for seed := uint64(1); ; seed++ {
		moves, _ := players.Play(deck.Game(seed, v), players.New("outs"))
		games, _ := deck.Game(seed, v).History(moves)
		for i, game := range games {
			if game.Left() != unseen+1 || game.Grid().Count() < 5 {
				continue
			}
			if advice := new(coach.Coach).Advise(game.View()); len(advice) > 2 && 0 < advice[1].Chance &&
				advice[1].Chance < advice[0].Chance {
				return seed, moves[:i], game
			}
		}
	}
}

func TestExactAdviceAgreesWithBruteForce(t *testing.T) {
	// With nine cards unseen, --exact uses another method than the coach does.
	for _, c := range []struct {
		variant string
		unseen  int
	}{{"5-full", 9}, {"10-full", 9}, {"classic", 5}, {"tens", 5}, {"10-jokers", 5}} {
		v, _ := patience.ParseVariant(c.variant)
		seed, moves, game := lateInAGame(v, c.unseen)
		brute := bruteForce{v, map[bruteState]float64{}}
		want := brute.moves(brute.stateOf(game.View()))
		got, err := runAdvise(t.Context(), strconv.FormatUint(seed, 10), "--variant", c.variant, "--moves",
			patience.FormatMoves(moves), "--exact")
		if err != nil || len(got) != len(want) {
			t.Fatalf("%s, seed %d: got %v (%v), want %v", c.variant, seed, got, err, want)
		}
		for i, line := range got {
			move, _ := patience.ParseMoves(line.Move)
			if !line.Exact || math.Abs(line.Chance-want[move[0]]) > 1e-6 || line.Chance > got[max(i-1, 0)].Chance {
				t.Errorf("%s, seed %d: place %d has %+v, want %v", c.variant, seed, i+1, line, want[move[0]])
			}
		}
	}
}

func TestInterruptedAdviceGivesNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	seed, moves, _ := lateInAGame(patience.Variant{Divisor: 10}, 11)
	lines, err := runAdvise(ctx, strconv.FormatUint(seed, 10), "--variant", "hard", "--moves",
		patience.FormatMoves(moves), "--exact")
	if !errors.Is(err, context.Canceled) || lines != nil {
		t.Errorf("got %v, %v", lines, err)
	}
}

package odds

import (
	"context"
	"errors"
	"math"
	"testing"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
	"threebythree/verify/random"
)

// viewWith has the coach play shuffled packs until a game has so many cards unseen.
func viewWith(v patience.Variant, unseen int, source *random.Source) patience.View {
	player := players.New("coach")
	for {
		cards := patience.Pack(v.Jokers)
		for i := range cards {
			j := source.Below(i + 1)
			cards[i], cards[j] = cards[j], cards[i]
		}
		for game := patience.NewGame(v,
			cards); game.Result() == patience.Open; game, _ = game.Play(player(game.View())) {
			if game.Left() == unseen+1 {
				return game.View()
			}
		}
	}
}

// The table works backward through every grid, and the coach's solver forward from one.
func TestTheTwoExactMethodsAgree(t *testing.T) {
	source, uncertain := random.Source(1<<36), 0
	for _, v := range patience.Variants() {
		if v.Divisor != 5 || v.Jokers {
			continue
		}
		view := viewWith(v, 9+source.Below(3), &source)
		backward, err := Advise(t.Context(), view, 1, nil)
		forward, forwardErr := coach.Perfect(view, 1, nil)
		if err != nil || forwardErr != nil || len(backward) != len(forward) {
			t.Fatalf("%v: %v (%v) and %v (%v)", view, backward, err, forward, forwardErr)
		}
		chances := map[patience.Move]float64{}
		for _, each := range forward {
			chances[each.Move] = each.Chance
		}
		for i, each := range backward {
			if math.Abs(each.Chance-chances[each.Move]) > 5e-7 || i > 0 && each.Chance > backward[i-1].Chance {
				t.Errorf("%v: backward %v, forward %v", view, backward, forward)
			}
			if each.Chance > 0 && each.Chance < 1 {
				uncertain++
			}
		}
	}
	if uncertain < 10 {
		t.Errorf("only %d moves had a chance strictly between 0 and 1", uncertain)
	}
}

func TestAdviceForTensIsRefusedOrStopped(t *testing.T) {
	hard := patience.Variant{Divisor: 10}
	if _, err := Advise(t.Context(), patience.NewGame(hard, patience.Pack(false)).View(), 1, nil); !errors.Is(err,
		coach.ErrOutOfReach) {
		t.Errorf("a whole pack: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	view := patience.NewGame(hard, cards(1, 9, 10, 2, 8, 11, 3, 7, 12, 4, 6, 13)).View()
	if _, err := Advise(ctx, view, 1, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search: got %v", err)
	}
}

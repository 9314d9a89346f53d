package odds

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/internal/induction"
)

// Advise rates every legal move under perfect play, best first, to within 0.0000005.
// The list is empty when the game is over. Jobs and progress are as in [Chance].
//
// With divisor 5 any position is in reach, and costs what Chance does for its unseen
// cards. With divisor 10 the answer is that of [coach.Perfect],
// so a view past its reach is refused at once with [coach.ErrOutOfReach].
func Advise(ctx context.Context, view patience.View, jobs int, progress func(done, total int)) ([]coach.Advice, error) {
	if err := view.Variant.Check(); err != nil {
		return nil, err
	}
	switch cards := coach.InPlay(view); {
	case cards > maxCards:
		return nil, fmt.Errorf("%d cards are in play, and the limit is %d", cards, maxCards)
	case view.Variant.Divisor == 10:
		advice, err := coach.Perfect(view, jobs, func(done, total int) bool {
			if progress != nil && done > 0 {
				progress(done, total)
			}
			return ctx.Err() != nil
		})
		if errors.Is(err, coach.ErrStopped) {
			err = ctx.Err()
		}
		return advice, err
	}
	// The coach lists the moves, and its order settles ties in favour of the natural one.
	advice := new(coach.Coach).Advise(view)
	if coach.IsExact(view) || len(advice) == 0 {
		return advice, nil
	}
	task := induction.Task{Variant: view.Variant, Jobs: jobs, Progress: progress}
	for i, count := range view.Unseen {
		task.Deck[(i+1)%residues] += count
	}
	task.Pack = task.Deck
	for _, card := range append(view.Grid[:], view.Card) {
		if card != patience.NoCard {
			task.Pack[card.Value()%residues]++
		}
	}
	table, err := induction.Solve(ctx, task)
	if err != nil {
		return nil, err
	}
	// A turn ends with the placement, so the deck needs only its face-up card. Clears
	// are tried under the rules without "full", if that allows them at this moment.
	rules := view.Variant
	rules.Full = rules.Full && !view.MayClear
	turn := turn{table, task.Deck}
	game := patience.GameFrom(rules, view.Grid, []patience.Card{view.Card})
	for i := range advice {
		advice[i].Chance = turn.after(game, advice[i].Move, map[patience.Grid]bool{})
	}
	slices.SortStableFunc(advice, func(a, b coach.Advice) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), slideLast(a.Move)-slideLast(b.Move))
	})
	return slideOnward(game, turn, advice), nil
}

func slideLast(move patience.Move) int {
	if move >= patience.Up {
		return 1
	}
	return 0
}

// slideOnward puts first, if the best move must be a slide, one that leads soonest to
// a best placement. All slides have one chance, but following any of them could go round in circles.
func slideOnward(game patience.Game, t turn, advice []coach.Advice) []coach.Advice {
	if advice[0].Move < patience.Up {
		return advice
	}
	type route struct {
		game  patience.Game
		first int
	}
	var routes []route
	for i, each := range advice {
		if slid, _ := game.Play(each.Move); each.Move >= patience.Up {
			routes = append(routes, route{slid, i})
		}
	}
	for ; ; routes = routes[1:] {
		r := routes[0]
		for _, move := range r.game.Moves() {
			if move >= patience.Up {
				slid, _ := r.game.Play(move)
				routes = append(routes, route{slid, r.first})
			} else if t.after(r.game, move, map[patience.Grid]bool{}) == advice[0].Chance {
				advice[0], advice[r.first] = advice[r.first], advice[0]
				return advice
			}
		}
	}
}

// A turn values the moves that can be made before the next card turns up.
type turn struct {
	table *induction.Table
	deck  induction.Deck
}

// after returns the chance after a legal move, and the best moves that follow it on grids not yet seen.
func (t turn) after(game patience.Game, move patience.Move, seen map[patience.Grid]bool) (best float64) {
	game, _ = game.Play(move)
	if _, placed := move.Square(); placed {
		var grid induction.Grid
		for square, card := range game.Grid() {
			if card != patience.NoCard {
				grid[square] = uint8(card.Value()%residues + 1)
			}
		}
		return t.table.Value(grid, t.deck)
	}
	if seen[game.Grid()] {
		return 0
	}
	seen[game.Grid()] = true
	for _, next := range game.Moves() {
		best = max(best, t.after(game, next, seen))
	}
	return best
}

package coach

import (
	"errors"
	"strconv"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
)

// PerfectReach is the most cards in play, on the grid, face up and unseen, for which [Perfect] answers.
const PerfectReach = 21

// ErrOutOfReach is what the error of [Perfect] matches when too many cards are in play.
var ErrOutOfReach = errors.New("too many cards are in play for perfect play")

// ErrStopped is the error of a search that its caller stopped.
var ErrStopped = errors.New("the search was stopped")

type outOfReach int

func (outOfReach) Unwrap() error { return ErrOutOfReach }

func (cards outOfReach) Error() string {
	return strconv.Itoa(int(cards)) + " cards are in play, and perfect play can be found with up to " + strconv.Itoa(PerfectReach)
}

// InPlay counts the cards that have not been cleared.
func InPlay(view patience.View) int {
	cards := view.Grid.Count() + unseen(view)
	if view.Card != patience.NoCard {
		cards++
	}
	return cards
}

func unseen(view patience.View) (cards int) {
	for _, count := range view.Unseen {
		cards += int(count)
	}
	return cards
}

// IsExact reports whether so few cards are unseen, eight or fewer, that a full Coach
// plays perfectly and its chances are exact.
func IsExact(view patience.View) bool { return unseen(view) <= engine.AlwaysExact }

// IsExact is the function [IsExact] for this coach. A quick one is exact with six or fewer
// cards unseen, or four for divisor 5 without Full.
func (c *Coach) IsExact(view patience.View) bool {
	return unseen(view) <= engine.QuickExact(view.Variant) || !c.Quick && IsExact(view)
}

// Perfect is [Coach.Advise] under perfect play, to within 0.0000001. It refuses at
// once a view with more than [PerfectReach] cards in play. Near that limit it can take
// a minute and gigabytes, on up to jobs threads; docs/coach.md has the times. Unless stop is nil,
// a long search tells it often how far it has come, and gives up with [ErrStopped] when it returns true.
func Perfect(view patience.View, jobs int, stop func(done, total int) bool) ([]Advice, error) {
	if err := view.Variant.Check(); err != nil {
		return nil, err
	}
	if stop == nil {
		stop = func(int, int) bool { return false }
	}
	if cards := InPlay(view); cards > PerfectReach {
		return nil, outOfReach(cards)
	}
	ratings, finished := engine.NewSearch(netFor(view.Variant)).Perfect(&view, jobs, stop)
	if !finished {
		return nil, ErrStopped
	}
	return adviceOf(ratings), nil
}

package coach

import (
	"errors"
	"strconv"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/internal/engine"
)

// PerfectReach is the most cards in play, on the grid, face up and unseen, for which [Perfect] answers.
const PerfectReach = 21

// PerfectGB is the most memory, in gigabytes, that the tables of [Perfect] may take.
const PerfectGB = engine.MostBytes >> 30

// ErrOutOfReach is what the error of [Perfect] matches when a view is past [PerfectReach] or [PerfectGB].
var ErrOutOfReach = errors.New("the position is out of reach for perfect play")

// ErrStopped is the error of a search that its caller stopped.
var ErrStopped = engine.ErrStopped

type outOfReach string

func (outOfReach) Unwrap() error { return ErrOutOfReach }

func (cause outOfReach) Error() string { return string(cause) }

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

// Perfect is [Coach.Advise] under perfect play, to within 0.0000001. It quickly refuses
// a view with more than [PerfectReach] cards in play, or whose tables would take more than [PerfectGB].
// It uses up to jobs threads; docs/analysis/figures.md has the times. Unless stop is nil,
// a long search tells it often how far it has come, and gives up with [ErrStopped] when it returns true.
func Perfect(view patience.View, jobs int, stop func(done, total int) bool) ([]Advice, error) {
	if err := view.Variant.Check(); err != nil {
		return nil, err
	}
	if stop == nil {
		stop = func(int, int) bool { return false }
	}
	if cards := InPlay(view); cards > PerfectReach {
		return nil, outOfReach(strconv.Itoa(cards) + " cards are in play, and perfect play can be found with up to " +
			strconv.Itoa(PerfectReach))
	}
	ratings, err := engine.NewSearch(netFor(view.Variant)).Perfect(&view, jobs, stop)
	if errors.Is(err, engine.ErrTooLarge) {
		return nil, outOfReach("the cards in play are so varied that perfect play would pass the limit of " +
			strconv.Itoa(PerfectGB) + " GB of memory")
	} else if err != nil {
		return nil, err
	}
	return adviceOf(ratings), nil
}

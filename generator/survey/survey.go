// Package survey runs a function over a range of seeds on many cores.
//
// [Each] streams the results in seed order, and [Run] counts wins with it.
// Memory does not grow with the range, and neither the results nor their order
// depend on the number of workers. A cancelled run has covered an unbroken
// start of its range, so it can be resumed and the counts added up.
package survey

import (
	"context"

	"threebythree/generator/internal/wilson"
)

// An Outcome is what became of one deal.
type Outcome uint8

// The three outcomes. Undecided means that a search budget ran out.
const (
	Undecided Outcome = iota
	Won
	Lost
)

// A Judge decides one deal. It is only ever called from one goroutine, so it may
// keep scratch memory, but its answer must depend on the seed alone.
type Judge func(seed uint64) Outcome

// A Tally counts outcomes. The deals that are neither won nor undecided were lost.
type Tally struct {
	Deals, Won, Undecided uint64
}

// Run judges the seeds from first to last inclusive, with one judge for each of
// jobs workers. It calls progress, unless that is nil, after every deal.
//
// If ctx ends the run early, Run returns the context's error with the exact
// tally of the first Deals seeds.
func Run(
	ctx context.Context, first, last uint64, jobs int, newJudge func() Judge, progress func(Tally),
) (Tally, error) {
	var tally Tally
	newWorker := func() func(uint64) Outcome { return newJudge() }
	err := Each(ctx, first, last, jobs, newWorker, func(_ uint64, outcome Outcome) error {
		tally.Deals++
		switch outcome {
		case Won:
			tally.Won++
		case Undecided:
			tally.Undecided++
		}
		if progress != nil {
			progress(tally)
		}
		return nil
	})
	return tally, err
}

// Interval returns the 95% Wilson interval of the win rate. An undecided deal
// could go either way, so it counts as lost for low and as won for high.
func (t Tally) Interval() (low, high float64) {
	low, _ = wilson.Interval(t.Won, t.Deals)
	_, high = wilson.Interval(t.Won+t.Undecided, t.Deals)
	return low, high
}

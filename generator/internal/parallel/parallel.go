// Package parallel spreads numbered tasks over the cores. What it returns never
// depends on how many there are.
package parallel

import (
	"cmp"
	"context"
)

// Each runs tasks 0 to n-1 on jobs goroutines, or on all cores if jobs is 0.
// Every goroutine calls newWorker once, so a worker may keep scratch space.
// The error is that of the lowest task that failed, whatever jobs is.
func Each(ctx context.Context, n, jobs int, newWorker func() func(task int) error) error {
	if n == 0 {
		return ctx.Err()
	}
	// Tasks are dealt singly, since a run of quick ones may be followed by slow ones.
	err := Ordered(ctx, 0, uint64(n-1), jobs, 1, func() func(uint64) error {
		work := newWorker()
		return func(task uint64) error { return work(int(task)) }
	}, func(_ uint64, err error) error { return err })
	return cmp.Or(err, ctx.Err())
}

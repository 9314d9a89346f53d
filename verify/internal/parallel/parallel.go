// Package parallel is the worker pool of verify, which uses only the standard library.
package parallel

import (
	"sync"
	"sync/atomic"
)

// Each calls do for every item below count, and tells it which of the workers is calling.
func Each(count, workers int, do func(worker, item int)) {
	var (
		next  atomic.Int64
		group sync.WaitGroup
	)
	for worker := range min(max(workers, 1), count) {
		group.Go(func() {
			for item := int(next.Add(1)) - 1; item < count; item = int(next.Add(1)) - 1 {
				do(worker, item)
			}
		})
	}
	group.Wait()
}

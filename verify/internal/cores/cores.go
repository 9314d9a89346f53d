// Package cores shares a search among the cores. The generator's pool would bring conc,
// and with it fmt and context, into the WASM modules, so verify has this smaller one.
package cores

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

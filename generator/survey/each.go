package survey

import (
	"context"
	"fmt"

	"threebythree/generator/internal/parallel"
)

// maxChunk is the most seeds that a worker takes at once.
const maxChunk = 1024

// Each computes a result for every seed from first to last inclusive, and passes
// them to emit in seed order, one at a time. Each of the jobs workers
// (one per core if jobs is 0) calls newWorker once, for a function of its own.
//
// Each returns nil if every seed was emitted. Otherwise it returns emit's first
// error or the context's, having skipped no seed. It waits for its workers to stop.
func Each[T any](
	ctx context.Context, first, last uint64, jobs int, newWorker func() func(seed uint64) T,
	emit func(seed uint64, result T) error,
) error {
	if first > last {
		return fmt.Errorf("range %d..%d runs backward", first, last)
	}
	return parallel.Ordered(ctx, first, last, jobs, maxChunk, newWorker, emit)
}

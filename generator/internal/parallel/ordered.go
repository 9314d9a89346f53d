package parallel

import (
	"context"
	"runtime"
	"time"

	"github.com/sourcegraph/conc/stream"
)

const (
	// Each worker sizes its chunks to take about chunkTime: long enough to hide
	// the cost of handing one over, short enough to share slow tasks evenly.
	// The clock decides only who computes a task, never a result.
	chunkTime = 2 * time.Millisecond

	// chunksAhead, per worker, lets the others go on while one is held up by a
	// slow task. It also bounds the memory.
	chunksAhead = 256
)

// Ordered computes a result for every task from first to last inclusive, and passes
// them to emit in order, one at a time. Each of the jobs workers (one per core if
// jobs is 0) calls newWorker once, for a function of its own. Quick tasks are dealt
// in chunks of up to maxChunk.
//
// It returns nil if every task was emitted. Otherwise it returns emit's first error
// or the context's, having skipped no task. It waits for its workers to stop.
func Ordered[T any](
	ctx context.Context, first, last uint64, jobs, maxChunk int,
	newWorker func() func(task uint64) T, emit func(task uint64, result T) error,
) (err error) {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	jobs = int(min(uint64(jobs-1), last-first)) + 1
	idle := make(chan *worker[T], jobs)
	for range jobs {
		idle <- &worker[T]{start: newWorker, chunk: 1, maxChunk: maxChunk}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	chunks := stream.New().WithMaxGoroutines(jobs * chunksAhead)
	for next, more := first, true; more; {
		w := <-idle
		// Counting the tasks after next, not from it, cannot overflow at 2^64-1.
		from, size := next, int(min(uint64(w.chunk-1), last-next))+1
		more = uint64(size) <= last-next && ctx.Err() == nil
		next += uint64(size)
		chunks.Go(func() stream.Callback {
			defer func() { idle <- w }()
			results := w.run(ctx, from, size)
			return func() {
				for i := 0; i < len(results) && err == nil; i++ {
					err = emit(from+uint64(i), results[i])
				}
				if err == nil && len(results) < size {
					err = ctx.Err()
				}
				if err != nil {
					cancel()
				}
			}
		})
	}
	chunks.Wait()
	return err
}

type worker[T any] struct {
	start           func() func(task uint64) T
	compute         func(task uint64) T // what start returned
	chunk, maxChunk int
}

// run computes a chunk, or as much of it as comes before the run is cancelled.
func (w *worker[T]) run(ctx context.Context, first uint64, size int) []T {
	if w.compute == nil {
		w.compute = w.start()
	}
	began, results := time.Now(), make([]T, 0, size)
	for len(results) < size && ctx.Err() == nil {
		results = append(results, w.compute(first+uint64(len(results))))
	}
	if time.Since(began) < chunkTime {
		w.chunk = min(w.chunk*2, w.maxChunk)
	} else {
		w.chunk = max(w.chunk/2, 1)
	}
	return results
}

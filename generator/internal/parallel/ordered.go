package parallel

import (
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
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

// A chunk is a run of tasks that one worker computes.
type chunk[T any] struct {
	first   uint64
	size    int
	results []T           // shorter than size only if the run was cancelled
	done    chan struct{} // closed once results may be read
}

// A dealer hands out chunks, and queues them in task order for the reader.
type dealer[T any] struct {
	mu         sync.Mutex
	next, last uint64
	closed     bool
	queue      chan *chunk[T]
}

// Ordered computes a result for every task from first to last inclusive, and passes
// them to emit in order, on the caller's goroutine. Each of the jobs workers (one
// per core if jobs is 0) calls newWorker once, for a function of its own. Quick
// tasks are dealt in chunks of up to maxChunk.
//
// It returns nil if every task was emitted. Otherwise it returns emit's first error
// or the context's, having skipped no task. It waits for its workers to stop.
func Ordered[T any](ctx context.Context, first, last uint64, jobs, maxChunk int, newWorker func() func(task uint64) T, emit func(task uint64, result T) error) error {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	jobs = int(min(uint64(jobs-1), last-first)) + 1

	ctx, cancel := context.WithCancel(ctx)
	var workers errgroup.Group
	defer workers.Wait()
	defer cancel()
	d := &dealer[T]{next: first, last: last, queue: make(chan *chunk[T], jobs*chunksAhead)}
	for range jobs {
		workers.Go(func() error { return d.work(ctx, maxChunk, newWorker()) })
	}
	for c := range d.queue {
		<-c.done
		for i, result := range c.results {
			task := c.first + uint64(i)
			if err := emit(task, result); err != nil || task == last {
				return err
			}
		}
		if len(c.results) < c.size {
			break
		}
	}
	return ctx.Err()
}

func (d *dealer[T]) work(ctx context.Context, maxChunk int, compute func(uint64) T) error {
	size := 1
	for c := d.take(ctx, size); c != nil; c = d.take(ctx, size) {
		start := time.Now()
		results := make([]T, 0, c.size)
		for len(results) < c.size && ctx.Err() == nil {
			results = append(results, compute(c.first+uint64(len(results))))
		}
		c.results = results
		close(c.done)
		if time.Since(start) < chunkTime {
			size = min(size*2, maxChunk)
		} else {
			size = max(size/2, 1)
		}
	}
	return ctx.Err()
}

// take returns the next chunk of up to size tasks, or nil when the run is over.
func (d *dealer[T]) take(ctx context.Context, size int) *chunk[T] {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return nil
	}
	// Counting the tasks after next, not from it, cannot overflow at 2^64-1.
	after := d.last - d.next
	c := &chunk[T]{first: d.next, size: int(min(uint64(size-1), after)) + 1, done: make(chan struct{})}
	queued := false
	if ctx.Err() == nil {
		select {
		case d.queue <- c:
			queued = true
		case <-ctx.Done():
		}
	}
	d.next += uint64(c.size)
	if !queued || after < uint64(size) {
		d.closed = true
		close(d.queue)
	}
	if !queued {
		return nil
	}
	return c
}

package parallel

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
)

func TestEveryTaskRunsOnce(t *testing.T) {
	for _, n := range []int{0, 1, 3000} {
		for _, jobs := range []int{0, 1, 7} {
			runs := make([]int, n)
			err := Each(t.Context(), n, jobs, func() func(int) error {
				return func(task int) error { runs[task]++; return nil }
			})
			if err != nil || !slices.Equal(runs, slices.Repeat([]int{1}, n)) {
				t.Errorf("%d tasks on %d jobs: some did not run exactly once (%v)", n, jobs, err)
			}
		}
	}
}

func TestTheLowestFailureWinsThoughItComesLast(t *testing.T) {
	laterFailed := make(chan struct{})
	err := Each(t.Context(), 100, 4, func() func(int) error {
		return func(task int) error {
			switch task {
			case 3:
				<-laterFailed
			case 9:
				defer close(laterFailed)
			default:
				return nil
			}
			return fmt.Errorf("task %d", task)
		}
	})
	if fmt.Sprint(err) != "task 3" {
		t.Errorf("got %v, want task 3", err)
	}
}

func TestCancellingStartsNoMoreTasks(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var started atomic.Int64
	err := Each(ctx, 1000, 3, func() func(int) error {
		return func(int) error { started.Add(1); cancel(); return nil }
	})
	if !errors.Is(err, context.Canceled) || started.Load() > 3 {
		t.Errorf("got %v after %d tasks, want at most one task for each worker", err, started.Load())
	}
}

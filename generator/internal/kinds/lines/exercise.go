package lines

import (
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/a-h/templ"

	"threebythree/generator/internal/source"
	markup "threebythree/templates/lines"
	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

// exerciseBudget bounds the search that proves one exercise, in nodes.
const exerciseBudget = 3_000_000

// exercise checks an exercise, and leaves its proof until it is rendered.
func exercise(block source.Value, diagram markup.Diagram) (templ.Component, error) {
	p := diagram.Start.Position
	if diagram.WinIn < 1 || diagram.WinIn > 20 || p.Winner() != lines.Undecided {
		return nil, block.Errorf("an exercise needs an open game, and \"win_in:\" from 1 to 20")
	}
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		proof := prove(p, diagram.WinIn)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-proof.done:
		}
		if diagram.Moves = proof.line; proof.line == nil {
			return block.Errorf("no win in %d was proved for the %s player; "+
				"try \"threebythree lines solve\" on the position", diagram.WinIn, p.Turn())
		}
		return markup.Figure(diagram).Render(ctx, w)
	}), nil
}

type proof struct {
	done chan struct{}
	line []lines.Move // wins in time against the longest defence; nil if no win was proved
}

// proofs holds each *proof that this process has begun, so that a preview does not
// repeat them at every save. A proof depends on nothing but its key.
var proofs sync.Map

func proofKey(p *lines.Position, winIn int) string {
	return fmt.Sprint(p.Game(), " ", p.Record(), " ", winIn)
}

// prove starts a search, unless one was started before. The solver cannot be stopped,
// so it runs on its own until its budget is spent, and a caller may walk away.
func prove(p *lines.Position, winIn int) *proof {
	stored, begun := proofs.LoadOrStore(proofKey(p, winIn), &proof{done: make(chan struct{})})
	result := stored.(*proof)
	if !begun {
		p := p.Clone()
		go func() {
			defer close(result.done)
			answer := new(solve.Solver).Solve(p, p.Horizon(winIn), exerciseBudget)
			puzzle := lines.Puzzle{Game: p.Game(), Setup: p.History(), N: winIn, Solution: answer.Line}
			if answer.Winner == p.Turn() && puzzle.CheckSolution() == nil {
				result.line = answer.Line
			}
		}()
	}
	return result
}

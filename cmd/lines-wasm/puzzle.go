package main

import (
	"slices"

	"threebythree/cmd/internal/bridge"
	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
	"threebythree/verify/lines/puzzle"
	"threebythree/verify/lines/referee"
)

// generate makes the puzzle of a game and a seed, in the form of a day's JSON.
func generate(args bridge.Args) (bridge.Object, error) {
	g, err := gameOf(args)
	if err != nil {
		return nil, err
	}
	seed, err := input.Seed(args("seed"))
	if err != nil {
		return nil, err
	}
	n, err := number(args("win_in"))
	if err != nil {
		return nil, err
	}
	z, err := puzzle.Generate(g, seed, n)
	if err != nil {
		return nil, err
	}
	start, err := g.Replay(z.Setup)
	return bridge.Object{
		"game": g.String(), "shape": display.Shape(g), "setup": g.FormatMoves(z.Setup),
		"win_in": z.N, "solution": g.FormatMoves(z.Solution), "unique": z.Unique, "brief": display.Brief(start),
		"examples": display.PlainExamples(g),
	}, err
}

// puzzleOf reads the arguments game, setup, win_in and solution. It also returns the position to be solved.
func puzzleOf(args bridge.Args) (z lines.Puzzle, start *lines.Position, err error) {
	g, err := gameOf(args)
	if err != nil {
		return z, nil, err
	}
	if start, err = g.Read(args("setup")); err != nil {
		return z, nil, err
	}
	z.Game, z.Setup = start.Game(), start.History()
	if z.N, err = number(args("win_in")); err != nil {
		return z, nil, err
	}
	z.Solution, err = z.Game.ParseMoves(args("solution"), len(z.Setup))
	return z, start, err
}

// solutionOf returns a win of a puzzle that came without one, or nil.
//
// A build accepts a composed puzzle only if this same search solves it. A picked puzzle
// may be too deep for the search, and then its seed makes it again, as it did for the build.
func solutionOf(z lines.Puzzle, start *lines.Position, seedText string, budget int) []lines.Move {
	if answer := solver.Solve(start, start.Horizon(z.N), budget); answer.Winner == start.Turn() && answer.Line != nil {
		return answer.Line
	}
	seed, err := input.Seed(seedText)
	if err != nil {
		return nil
	}
	if made, err := puzzle.Generate(z.Game, seed, z.N); err == nil && slices.Equal(made.Setup, z.Setup) {
		return made.Solution
	}
	return nil
}

// workOut finds, checks and tells the solution of a daily puzzle.
func workOut(args bridge.Args) (bridge.Object, error) {
	z, start, err := puzzleOf(args)
	if err != nil {
		return nil, err
	}
	z.Solution = solutionOf(z, start, args("seed"), puzzle.SolutionBudget)
	if err := z.CheckSolution(); err != nil {
		return nil, fact.Refuse("solution.undecided")
	}
	steps := bridge.Map(display.Steps(start, z.Solution), func(step []fact.Fact) bridge.List {
		return bridge.Map(step, bridge.Fact)
	})
	return bridge.Object{"solution": z.Game.FormatMoves(z.Solution), "steps": steps}, nil
}

// attemptOf reads a puzzle and the argument played, the moves since its setup. The argument known is the
// result that was saved with them, if any.
func attemptOf(args bridge.Args) (*referee.Attempt, error) {
	z, _, err := puzzleOf(args)
	if err != nil {
		return nil, err
	}
	played, err := z.Game.ParseMoves(args("played"), len(z.Setup))
	if err != nil {
		return nil, err
	}
	a, err := referee.Resume(z, played)
	if err == nil && args("known") == string(referee.Lost) {
		a.Refute()
	}
	return a, err
}

// stand is respond without a search. Where the reply needs one, it says only that.
func stand(args bridge.Args) (bridge.Object, error) {
	return standAfter(args, (*referee.Attempt).ReplyAsStored)
}

// respond plays the defender's turn, if it is due, and says how the puzzle stands.
func respond(args bridge.Args) (bridge.Object, error) {
	return standAfter(args, func(a *referee.Attempt) error { return a.Reply(&solver, puzzleBudget) })
}

func standAfter(args bridge.Args, reply func(*referee.Attempt) error) (bridge.Object, error) {
	a, err := attemptOf(args)
	if err == nil {
		err = reply(a)
	}
	if err != nil || a.ReplyDue() {
		return bridge.Object{"needsSearch": true}, err
	}
	p := a.Position()
	own, answer := a.Explain()
	return bridge.Object{
		"view": display.View(p), "result": string(a.Result()), "attacker": a.Attacker().String(),
		"turnsLeft": a.TurnsLeft(),
		"unjudged":  a.Unjudged(), "own": display.Note(p.Game(), own), "reply": display.Note(p.Game(), answer),
	}, nil
}

// hint gives a move that still wins in time.
func hint(args bridge.Args) (bridge.Object, error) {
	a, err := attemptOf(args)
	if err != nil {
		return nil, err
	}
	if a.Result() != referee.Open {
		return nil, fact.Refuse("lines.error.over")
	}
	move, err := a.Hint(&solver, puzzleBudget)
	if err != nil {
		return nil, err
	}
	return bridge.Object{"move": a.Position().Game().MoveName(move)}, nil
}

package main

import (
	"threebythree/cmd/internal/bridge"
	"threebythree/generator/deck"
	"threebythree/verify/fact"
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
	seed, err := deck.ParseSeed(args("seed"))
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
	}, err
}

// attemptOf reads the arguments game, setup, win_in, solution, and played, the moves since the setup.
func attemptOf(args bridge.Args) (*referee.Attempt, error) {
	g, err := gameOf(args)
	if err != nil {
		return nil, err
	}
	start, err := g.Read(args("setup"))
	if err != nil {
		return nil, err
	}
	g, setup := start.Game(), start.History()
	n, errN := number(args("win_in"))
	solution, errSolution := g.ParseMoves(args("solution"), len(setup))
	played, errPlayed := g.ParseMoves(args("played"), len(setup))
	for _, err := range []error{errN, errSolution, errPlayed} {
		if err != nil {
			return nil, err
		}
	}
	return referee.Resume(lines.Puzzle{Game: g, Setup: setup, N: n, Solution: solution}, played)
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
		"view": display.View(p), "result": string(a.Result()), "attacker": a.Attacker().String(), "turnsLeft": a.TurnsLeft(),
		"unjudged": a.Unjudged(), "own": display.Note(p.Game(), own), "reply": display.Note(p.Game(), answer),
	}, nil
}

// hint gives a move that still wins in time.
func hint(args bridge.Args) (bridge.Object, error) {
	a, err := attemptOf(args)
	if err != nil {
		return nil, err
	}
	if a.Result() != referee.Open {
		return nil, fact.Refuse("the game is already over", "lines.error.over")
	}
	move, err := a.Hint(&solver, puzzleBudget)
	if err != nil {
		return nil, err
	}
	return bridge.Object{"move": a.Position().Game().MoveName(move)}, nil
}

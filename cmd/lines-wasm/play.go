package main

import (
	"threebythree/cmd/internal/bridge"
	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
	"threebythree/verify/lines/explain"
	"threebythree/verify/lines/referee"
)

// view describes the board after the moves and then, if given, the move "play".
func view(args bridge.Args) (bridge.Object, error) {
	p, err := position(args)
	if err != nil {
		return nil, err
	}
	next, err := p.Game().ParseMoves(args("play"), len(p.History()))
	if err != nil {
		return nil, err
	}
	if len(next) > 0 {
		if err := p.Play(next[0]); err != nil && p.Winner() != lines.Undecided {
			return nil, fact.Refuse("lines.error.over")
		} else if err != nil {
			return nil, fact.Refuse("lines.error.illegal", "cause", fact.Of(err))
		}
	}
	return display.View(p), nil
}

// record describes the board after pasted moves, in the game that they belong to.
func record(args bridge.Args) (bridge.Object, error) {
	picked, err := gameOf(args)
	if err != nil {
		return nil, err
	}
	p, err := picked.ReadPasted(args("moves"))
	if err != nil {
		return nil, err
	}
	return display.View(p), nil
}

// examples shows how a game is won.
func examples(args bridge.Args) (bridge.Object, error) {
	g, err := gameOf(args)
	if err != nil {
		return nil, err
	}
	return bridge.Object{"examples": display.PlainExamples(g)}, nil
}

// takeBack describes the last board on which a person was to move. The argument computer names its side, if it plays.
func takeBack(args bridge.Args) (bridge.Object, error) {
	p, err := position(args)
	if err != nil {
		return nil, err
	}
	for len(p.Played()) > 0 {
		if p.Undo(); p.Turn().String() != args("computer") {
			break
		}
	}
	return display.View(p), nil
}

// explainTurn says what the latest turn does.
func explainTurn(args bridge.Args) (bridge.Object, error) {
	p, err := position(args)
	if err != nil {
		return nil, err
	}
	return display.Note(p.Game(), explain.Last(p)), nil
}

// choose plays the computer's turn.
func choose(args bridge.Args) (bridge.Object, error) {
	p, err := position(args)
	if err != nil {
		return nil, err
	}
	strength, err := number(args("strength"))
	if err != nil {
		return nil, err
	}
	seed, err := input.Seed(args("seed"))
	if err == nil {
		err = p.PlayAll(solver.Choose(p, strength, seed))
	}
	return display.View(p), err
}

// analyse gives the value of each legal move that the search can decide.
func analyse(args bridge.Args) (bridge.Object, error) {
	p, err := position(args)
	if err != nil {
		return nil, err
	}
	values, undecided := referee.Values(p, &solver, analysisBudget)
	byMove := bridge.Object{}
	for _, value := range values {
		byMove[p.Game().MoveName(value.Move)] = bridge.Object{"result": string(value.Outcome), "turns": value.Turns}
	}
	return bridge.Object{"values": byMove, "undecided": undecided}, nil
}

// Command lines-wasm is the browser's copy of the line games' rules and solvers.
// Its calls are typed for JavaScript in templates/lines/js/engine.js.
package main

import (
	"threebythree/cmd/internal/bridge"
	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
	"threebythree/verify/lines/solve"
)

// The budgets keep each kind of call to about a second on a phone.
const (
	puzzleBudget   = 2_000_000
	analysisBudget = 4_000_000
)

var (
	calls = bridge.Calls{
		"view":     inWords(view),
		"record":   inWords(record),
		"examples": examples,
		"takeBack": takeBack,
		"explain":  explainTurn,
		"choose":   choose,
		"analyse":  analyse,
		"puzzle":   inWords(generate),
		"solution": workOut,
		"stand":    stand,
		"respond":  respond,
		"hint":     hint,
	}

	solver solve.Solver

	// lastGame spares each tap the work of finding a big board's lines.
	lastGame *lines.Game
)

func main() { calls.Serve() }

// inWords makes a call's refusals name games as readers know them.
func inWords(call func(bridge.Args) (bridge.Object, error)) func(bridge.Args) (bridge.Object, error) {
	return func(args bridge.Args) (bridge.Object, error) {
		answer, err := call(args)
		if err == nil {
			return answer, nil
		}
		return nil, display.InWords(fact.Of(err)).Err()
	}
}

func gameOf(args bridge.Args) (g *lines.Game, err error) {
	if lastGame == nil || lastGame.String() != args("game") {
		lastGame, err = lines.ParseGame(args("game"))
	}
	return lastGame, err
}

// position reads the arguments game and moves.
func position(args bridge.Args) (*lines.Position, error) {
	g, err := gameOf(args)
	if err != nil {
		return nil, err
	}
	return g.Read(args("moves"))
}

func number(text string) (int, error) {
	n, ok := input.Number(input.Trim(text))
	if !ok {
		return 0, fact.Refuse("lines.error.number", "text", input.Quote(text))
	}
	return n, nil
}

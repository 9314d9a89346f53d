// Command patience-wasm is the browser's copy of the patience rules, solver and
// coach. Its calls are typed for JavaScript in templates/patience/js/engine.js.
package main

import (
	"threebythree/cmd/internal/bridge"
	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

var calls = bridge.Calls{
	// These answer taps, so none of them searches.
	"deal":   deal,
	"view":   onGame(view),
	"frames": onGame(frames),
	"table":  realTable,

	// An endgame is small enough to search at every tap.
	"endgame":         makeEndgame,
	"endgameFailure":  onEndgame(endgameFailure),
	"endgameHint":     onEndgame(endgameHint),
	"endgameScore":    endgameScore,
	"endgameSteps":    onEndgame(endgameSteps),
	"endgameSolution": onEndgame(endgameSolution),

	"solve":        onGame(solveDeal),
	"peek":         onGame(peek),
	"lastWinnable": onGame(lastWinnable),
	"play":         onGame(coached(playDeal)),
	"hint":         onGame(coached(hint)),
	"compare":      onGame(coached(compare)),
	"review":       onGame(coached(reviewGame)),
	"fairSeed":     onGame(coached(fairSeed)),
	"advise":       onPosition(coached(advise)),
}

func main() { calls.Serve() }

// A game is the arguments variant, grid, deck and moves, read and replayed.
type game struct {
	args       bridge.Args
	start, now patience.Game
	moves      []patience.Move
	table      *deck.Table // set for a position that comes from a real table
}

type gameCall func(game) (bridge.Object, error)

func onGame(call gameCall) func(bridge.Args) (bridge.Object, error) {
	return func(args bridge.Args) (_ bridge.Object, err error) {
		g := game{args: args}
		if g.start, err = deck.ParseGame(args("variant"), args("grid"), args("deck")); err != nil {
			return nil, err
		}
		if g.moves, err = patience.ParseMoves(args("moves")); err != nil {
			return nil, err
		}
		if g.now, err = g.start.Replay(g.moves); err != nil {
			return nil, err
		}
		return call(g)
	}
}

// Command patience-wasm is the browser's copy of the patience rules, solver and
// coach. Its calls are typed for JavaScript in templates/js/patience/engine.js.
package main

import (
	"slices"
	"strconv"

	"threebythree/cmd/internal/bridge"
	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

var calls = bridge.Calls{
	// These answer taps, so none of them searches.
	"deal":   deal,
	"view":   onGame(view),
	"frames": onGame(frames),

	"solve":        onGame(solveDeal),
	"peek":         onGame(peek),
	"lastWinnable": onGame(lastWinnable),
	"play":         onGame(coached(playDeal)),
	"hint":         onGame(coached(hint)),
	"review":       onGame(coached(reviewGame)),
	"fairSeed":     onGame(coached(fairSeed)),
}

func main() { calls.Serve() }

// deal turns a variant and a seed or deck, as a person typed them, into the
// clean forms that the other calls take.
func deal(args bridge.Args) (bridge.Object, error) {
	v, err := patience.ParseVariant(args("variant"))
	if err != nil {
		return nil, err
	}
	answer := bridge.Object{"variant": v.String(), "preset": v.Preset(), "layout": layout(v)}
	fits := patience.Variants()
	if typed := args("deck"); typed != "" {
		cards, err := deck.Parse(typed, v.Jokers)
		fits = slices.DeleteFunc(fits, func(other patience.Variant) bool { return other.Jokers != v.Jokers })
		answer["seed"], answer["deck"], answer["fits"] = "", patience.FormatCards(cards), bridge.Map(fits, patience.Variant.String)
		return answer, err
	}
	seed, err := deck.ParseSeed(args("seed"))
	answer["seed"], answer["deck"] = strconv.FormatUint(seed, 10), patience.FormatCards(deck.Deal(seed, v.Jokers))
	answer["fits"] = bridge.Map(fits, patience.Variant.String)
	return answer, err
}

// A game is the arguments variant, grid, deck and moves, read and replayed.
type game struct {
	args       bridge.Args
	start, now patience.Game
	moves      []patience.Move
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

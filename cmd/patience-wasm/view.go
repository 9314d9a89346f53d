package main

import (
	"threebythree/cmd/internal/bridge"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/review"
)

// view describes the table after the moves and then, if given, the move "play".
func view(g game) (bridge.Object, error) {
	next, err := patience.ParseMoves(g.args("play"))
	if len(next) == 0 {
		return bridge.Object{"view": describe(g.now), "layout": controls(g.now.Variant())}, err
	}
	after, err := review.Play(g.now, next[0])
	// The rules allow it, so stored games that hold such a slide replay. But it is no move to save.
	if err == nil && next[0] >= patience.Up && g.now.Grid().Count() == 0 {
		err = fact.Refuse("bad-moves.illegal", "cause", fact.New("illegal.nothing-to-slide"))
	}
	return bridge.Object{"view": withMove(describe(after), g.now, next[0]), "layout": controls(after.Variant())}, err
}

// frames describes the table at the start and after every move.
func frames(g game) (bridge.Object, error) {
	games, err := g.start.History(g.moves)
	list := bridge.Map(games, describe)
	for i, move := range g.moves {
		withMove(list[i+1].(bridge.Object), games[i], move)
	}
	return bridge.Object{"frames": list, "layout": controls(g.start.Variant())}, err
}

func withMove(to bridge.Object, before patience.Game, move patience.Move) bridge.Object {
	to["move"] = move.String()
	to["action"] = bridge.Fact(explain.ActionFact(before, move))
	to["reason"] = bridge.Fact(explain.ReasonFact(before, move))
	_, to["cleared"] = move.Line()
	return to
}

func controls(v patience.Variant) bridge.Object {
	l := explain.ControlsOf(v)
	return bridge.Object{
		"squares": bridge.Of(l.Squares), "board": bridge.Map(l.Board, bridge.Of), "slides": bridge.Of(l.Slides),
		"goal": l.Goal, "divisor": l.Divisor,
		"lines": bridge.Map(v.Lines(), func(line patience.Line) bridge.Object {
			squares := line.Squares()
			return bridge.Object{
				"move": patience.Clear(line).String(), "name": bridge.Fact(line.Fact()),
				"squares": bridge.Map(squares[:], patience.Square.String),
			}
		}),
	}
}

func describe(game patience.Game) bridge.Object {
	grid, unseen := game.Grid(), game.View().Unseen
	view := bridge.Object{
		"result": string(game.Result()), "grid": bridge.Map(grid[:], patience.Card.String),
		"card": game.Card().String(),
		"left": game.Left(), "unseen": bridge.Map(unseen[:], func(n uint8) int { return int(n) }),
		"legal": bridge.Map(game.Moves(), patience.Move.String),
		"lines": bridge.Map(game.Variant().Lines(), func(line patience.Line) bridge.Object {
			return lineState(game, line)
		}),
	}
	if prompt, ok := explain.Prompt(game); ok {
		view["prompt"] = bridge.Fact(prompt)
	}
	return view
}

func lineState(game patience.Game, line patience.Line) bridge.Object {
	sum, cards := game.Grid().Sum(line)
	return bridge.Object{
		"sum": sum, "cards": cards, "needs": bridge.Of(explain.Needs(game, line)),
		"state": explain.LineState(game, line),
	}
}

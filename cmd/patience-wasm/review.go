package main

import (
	"errors"

	"threebythree/cmd/internal/bridge"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/review"
)

// mostLessons is how many of a game's costly moves are explained.
const mostLessons = 3

// compare sets the two moves of the argument "pair" side by side. The worse comes first.
func compare(g game) (bridge.Object, error) {
	pair, err := patience.ParseMoves(g.args("pair"))
	if err != nil {
		return nil, err
	} else if len(pair) != 2 {
		return nil, errors.New("a comparison takes two moves")
	}
	for _, move := range pair {
		if _, err := review.Play(g.now, move); err != nil {
			return nil, err
		}
	}
	return comparison(explain.Compare(&reviewer.Coach, g.now, pair[0], pair[1])), nil
}

func reviewGame(g game) (bridge.Object, error) {
	r, err := reviewer.Review(g.start, g.moves)
	lessons := bridge.Map(r.Unsound[:min(len(r.Unsound), mostLessons)], func(i int) bridge.Object {
		judged := r.Moves[i]
		compared := explain.Compare(&reviewer.Coach, judged.Before, judged.Move, judged.Best.Move)
		lesson := comparison(compared)
		lesson["index"], lesson["chances"] = i, bridge.Of([]float64{judged.Chance, judged.Best.Chance})
		return lesson
	})
	return bridge.Object{
		"score": r.Score, "chances": bridge.Of(r.Chances), "cost": r.Cost, "luck": r.Luck,
		"choices": r.Choices, "sound": r.Choices - len(r.Unsound), "lessons": lessons,
	}, err
}

// comparison is all that drawComparison needs, in templates/patience/js/comparison.js.
func comparison(c explain.Comparison) bridge.Object {
	compared := bridge.Object{
		"yours": turn(c.Worse), "coach": turn(c.Better), "differences": bridge.Map(c.Differences, bridge.Fact),
	}
	if next := c.Next; next != nil {
		compared["next"] = bridge.Object{"yours": turn(next.Worse), "coach": turn(next.Better)}
	}
	return compared
}

func turn(t explain.Turn) bridge.Object {
	grid := t.After.Grid()
	return bridge.Object{
		"actions": bridge.Map(t.Actions(), bridge.Fact), "last": t.Moves[len(t.Moves)-1].String(),
		"grid": bridge.Map(grid[:], patience.Card.String),
		"lines": bridge.Map(t.Lines, func(line patience.Line) bridge.Object {
			squares := line.Squares()
			drawn := lineState(t.After, line)
			drawn["name"], drawn["squares"] = bridge.Fact(line.Fact()), bridge.Map(squares[:], patience.Square.String)
			return drawn
		}),
	}
}

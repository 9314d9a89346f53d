package main

import (
	"threebythree/cmd/internal/bridge"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
)

// mostLessons is how many of a game's costly moves are explained.
const mostLessons = 3

func score(g game) (bridge.Object, error) {
	r, err := reviewer.Review(g.start, g.moves)
	return bridge.Object{"score": r.Score}, err
}

func reviewGame(g game) (bridge.Object, error) {
	r, err := reviewer.Review(g.start, g.moves)
	lessons := bridge.Map(r.Unsound[:min(len(r.Unsound), mostLessons)], func(i int) bridge.Object {
		judged := r.Moves[i]
		compared := explain.Compare(&reviewer.Coach, judged.Before, judged.Move, judged.Best.Move)
		return bridge.Object{
			"index": i, "differences": bridge.Map(compared.Differences, bridge.Fact),
			"yours": turn(judged.Before, compared.Worse, judged.Chance),
			"coach": turn(judged.Before, compared.Better, judged.Best.Chance),
		}
	})
	return bridge.Object{
		"score": r.Score, "chances": bridge.Of(r.Chances), "cost": r.Cost, "luck": r.Luck,
		"choices": r.Choices, "sound": r.Choices - len(r.Unsound), "lessons": lessons,
	}, err
}

func turn(before patience.Game, t explain.Turn, chance float64) bridge.Object {
	games, _ := before.History(t.Moves)
	var actions bridge.List
	for i, move := range t.Moves {
		actions = append(actions, bridge.Fact(explain.ActionFact(games[i], move)))
	}
	grid := t.After.Grid()
	return bridge.Object{
		"chance": chance, "actions": actions, "last": t.Moves[len(t.Moves)-1].String(),
		"grid": bridge.Map(grid[:], patience.Card.String),
	}
}

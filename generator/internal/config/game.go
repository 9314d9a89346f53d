package config

import (
	"sync"

	"threebythree/verify/lines"
)

var games sync.Map

// Game is lines.ParseGame, remembered. The settings, the calendar and the articles
// name the same few boards, and laying them out was much of a preview's rebuild.
func Game(name string) (*lines.Game, error) {
	if known, ok := games.Load(name); ok {
		return known.(*lines.Game), nil
	}
	g, err := lines.ParseGame(name)
	if err == nil {
		games.Store(name, g)
		games.Store(g.String(), g)
	}
	return g, err
}

// Package lines is the kind of puzzle from the tic-tac-toe family: a forced win in a few moves.
package lines

import (
	"sync"

	"threebythree/generator/internal/kind"
	markup "threebythree/templates/lines"
	"threebythree/verify/lines"
)

// name names the kind, and also the series that the "lines" key of site.yaml makes.
const name = "lines"

const style = "lines.css"

// Kind is what the site knows of line puzzles.
var Kind = &kind.Kind{
	Name: name,
	Settings: kind.Settings{
		SeriesKey: "lines", ReadSeries: readSeries,
		ShortKey: "lines", ReadShort: readShort, Usual: usualSeries, PinKeys: pinKeys,
	},
	Storage: kind.Storage{Read: read, UsualSeries: func(string) string { return name }},
	Web: kind.Web{
		Sources: markup.Files, Engine: "lines", Style: style, Widgets: "lines-widgets.js",
		Home: homePath, FreePlay: matchPath,
		Intro: markup.Intro, Pages: pages, Announce: announce, Picture: picture, DayKey: kind.FirstPuzzle,
		Guides: []string{"never-lose", "forks-fours-threes", "renju-fouls", "three-dimensions", "game-tree", "variants"},
	},
	Blocks: kind.Blocks{Fences: []string{"position", "replay", "exercise"}, FenceKey: "game", Draw: drawBlock},

	Practice: practice,
}

var games sync.Map

// parseGame is lines.ParseGame, remembered. The settings, the calendar and the articles
// name the same few boards, and each takes a while to lay out.
func parseGame(name string) (*lines.Game, error) {
	if known, ok := games.Load(name); ok {
		return known.(*lines.Game), nil
	}
	g, err := lines.ParseGame(name)
	if err != nil {
		return nil, err
	}
	known, _ := games.LoadOrStore(g.String(), g)
	games.Store(name, known)
	return known.(*lines.Game), nil
}

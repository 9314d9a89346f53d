// Package endgame is the kind of puzzle that starts late in a game of patience, with the last cards face up.
package endgame

import (
	"threebythree/generator/internal/kind"
	markup "threebythree/templates/endgame"
)

// name names the kind, and also the series that the "endgame" key of site.yaml makes.
const name = "endgame"

const style = "endgame.css"

// Kind is what the site knows of endgames.
var Kind = &kind.Kind{
	Name: name,
	Settings: kind.Settings{
		SeriesKey: name, ReadSeries: readSeries,
		ShortKey: name, ReadShort: readShort, PinKeys: pinKeys,
	},
	Storage: kind.Storage{Read: read, UsualSeries: func(string) string { return name }},
	Web: kind.Web{
		Sources: markup.Files, Engine: "patience", Style: style, Widgets: "endgame-widgets.js",
		Home: markup.Path, FreePlay: markup.Path + "#by-seed",
		Intro: markup.Intro, Pages: pages, Announce: announce, Picture: picture,
		Guides: []string{"rules", "endgames"},
	},
	Blocks: kind.Blocks{Fences: []string{name}, Draw: drawBlock},

	Practice: practice,
}

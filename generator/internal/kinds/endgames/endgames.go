// Package endgames is the kind of puzzle that starts late in a game of patience, with the last cards face up.
package endgames

import (
	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
)

// name names the kind, and also the series that the "endgame" key of site.yaml makes.
const name = "endgame"

const style = "endgames.css"

// usualVariant is the preset "tens".
var usualVariant = patience.Variant{Divisor: 10, Diag: true}

// Kind is what the site knows of endgames.
var Kind = &kind.Kind{
	Name:     name,
	Settings: kind.Settings{SeriesKey: name, ReadSeries: readSeries, ShortKey: name, ReadShort: readShort, PinKeys: pinKeys},
	Storage:  kind.Storage{Read: read, UsualSeries: func(string) string { return name }},
	Web: kind.Web{
		Folder: "endgames", Engine: "patience", Style: style, Widgets: "endgame-widgets.js", Home: homePath, FreePlay: homePath + "#by-seed",
		Intro: intro, Pages: pages, Announce: announce,
	},
	Blocks: kind.Blocks{Fences: []string{name}, Draw: drawBlock},
}

// Package patience is the main kind of puzzle: a whole game of 3x3 patience.
package patience

import (
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds/patience/move"
	markup "threebythree/templates/patience"
)

// Kind is what the site knows of deals.
var Kind = &kind.Kind{
	Name: "patience",
	Settings: kind.Settings{
		SeriesKey: "variant", ReadSeries: readSeries,
		ShortKey: "presets", ReadShort: readPresets, Usual: allPresets, PinSeries: pinSeries,
	},
	Storage: kind.Storage{Read: read, UsualSeries: presetOf, RefusesRepeats: true, LeftWhenUnlisted: true},
	Web: kind.Web{
		OnDayPage: true, OpensWith: "classic", Sources: markup.Files, Engine: "patience", Widgets: "patience-widgets.js", FreePlay: "free/",
		Intro: markup.Intro, Pages: pages, Files: files, Announce: announce, Picture: picture, DayKey: kind.AllPuzzles,
		Guides: []string{
			"rules", "how-to-play", "outs", "inventors-advice", "counting-cards", "perfect-play", "divisor-ten",
			"rule-switches", "how-often",
		},
	},
	Blocks: kind.Blocks{Fences: []string{"position", "replay", "exercise"}, Draw: drawBlock},

	Practice: move.Practice,
}

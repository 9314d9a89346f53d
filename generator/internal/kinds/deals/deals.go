// Package deals is the main kind of puzzle: a whole game of 3x3 patience.
package deals

import "threebythree/generator/internal/kind"

// Kind is what the site knows of deals.
var Kind = &kind.Kind{
	Name:             "patience",
	Read:             read,
	UsualSeries:      presetOf,
	Shorthand:        kind.Shorthand{Key: "presets", Read: readPresets, Usual: allPresets},
	RefusesRepeats:   true,
	LeftWhenUnlisted: true,
}

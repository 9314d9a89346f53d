// Package lines is the kind of puzzle from the tic-tac-toe family: a forced win in a few moves.
package lines

import "threebythree/generator/internal/kind"

// usualName is the series that the "lines" key of site.yaml makes.
const usualName = "lines"

// Kind is what the site knows of line puzzles.
var Kind = &kind.Kind{
	Name:        "lines",
	Read:        read,
	UsualSeries: func(string) string { return usualName },
	Shorthand:   kind.Shorthand{Key: "lines", Read: readShorthand, Usual: usualSeries},
}

// Package kinds names the kinds of puzzle. Each has a folder here.
package kinds

import (
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds/endgame"
	"threebythree/generator/internal/kinds/lines"
	"threebythree/generator/internal/kinds/patience"
)

// All is the one list of them.
var All = kind.List{
	patience.Kind,
	endgame.Kind,
	lines.Kind,
}

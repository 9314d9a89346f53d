// Package kinds names the kinds of puzzle. Each has a folder here.
package kinds

import (
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds/deals"
	"threebythree/generator/internal/kinds/endgames"
	"threebythree/generator/internal/kinds/lines"
)

// All is the one list of them.
var All = kind.List{
	deals.Kind,
	endgames.Kind,
	lines.Kind,
}

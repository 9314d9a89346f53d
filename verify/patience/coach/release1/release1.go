// Package release1 is the coach of release 1, which makes the same moves in every
// later release. The current coach wins more deals, but not every deal that this one wins.
package release1

import (
	"embed"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/coach/internal/engine"
)

//go:embed weights/*.bin
var files embed.FS

// Player returns a player of one variant, for one goroutine. Like the current coach, it sees only the view.
func Player(v patience.Variant) func(patience.View) patience.Move {
	file, err := files.ReadFile("weights/" + coach.WeightsName(v))
	if err != nil {
		panic("release1: invalid variant " + v.String())
	}
	search := engine.NewRelease1Search(engine.NewRules(v), file)
	return func(view patience.View) patience.Move {
		best, _ := search.Best(&view)
		return best.Move
	}
}

package fair

import "threebythree/verify/patience"

// A spread says how easy a variant's easier deals are: the casual player's win rate, in
// percent, that one deal in 50 reaches, and that one in 1,000 does.
type spread struct{ common, rare int }

// presetWeeks gives each preset's targets for Monday and Sunday.
var presetWeeks = map[string][2]int{
	"easy": {97, 85}, "classic": {92, 55}, "packed": {50, 30}, "tens": {60, 30}, "hard": {40, 20},
}

// Targets returns a variant's usual targets for [Pick], Monday first. They fall evenly.
func Targets(v patience.Variant) (week [7]int) {
	v.MustBeValid()
	ends, isPreset := presetWeeks[v.Preset()]
	if !isPreset {
		// The presets' weeks have about this shape.
		monday := min(spreads[v.String()].common, 97)
		ends = [2]int{monday, monday * 3 / 5}
	}
	for day := range week {
		week[day] = (ends[0]*(6-day) + ends[1]*day + 3) / 6
	}
	return week
}

// HighestTarget returns the highest target for which a variant has enough deals.
func HighestTarget(v patience.Variant) int {
	v.MustBeValid()
	return spreads[v.String()].rare
}

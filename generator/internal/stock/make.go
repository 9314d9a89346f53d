package stock

import "threebythree/generator/internal/kind"

// Make picks the puzzle of a series for one of the stock's days. It passes over any that is
// taken or that fresh tries do not bear out, and has the plain checker prove what it claims.
func Make(series kind.Series, draw kind.Draw) (kind.Puzzle, error) {
	taken := draw.Taken
	draw.Taken = func(puzzle kind.Puzzle) bool {
		rated, isRated := puzzle.(kind.Rated)
		return taken(puzzle) || isRated && !rated.HoldsUp()
	}
	puzzle, err := series.Picker.Pick(draw)
	if claim, claims := puzzle.(kind.Claim); err == nil && claims {
		err = claim.Prove()
	}
	return puzzle, err
}

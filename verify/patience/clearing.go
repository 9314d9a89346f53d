package patience

// AsJustCleared returns g as it would be if its grid had been full and lines had been cleared
// since, with no card placed. The rule "full" then allows more clears, which a grid alone does not show.
// It reports false, and changes nothing, if the empty squares are not what such clears leave.
func (g Game) AsJustCleared() (Game, bool) {
	covered := g.grid
	for _, line := range g.variant.Lines() {
		if _, cards := covered.sum(line); cards == 0 {
			for _, square := range line.Squares() {
				covered[square] = firstJoker
			}
		}
	}
	if covered.Count() < len(covered) || int(g.cards) == len(g.grid) {
		return g, false
	}
	g.filled = true
	return g, true
}

package endgame

import (
	"cmp"
	"slices"
	"strings"

	"threebythree/verify/patience"
)

// FormatGrid writes a grid as it is read, from a3 to c1, with "." for an empty square.
func FormatGrid(grid patience.Grid) string {
	return FormatSquares(patience.Grid(slices.Concat(grid[6:], grid[3:6], grid[:3])))
}

// FormatSquares writes a grid from a1 to c3, as a page hands it to the engine.
func FormatSquares(grid patience.Grid) string {
	var codes []string
	for _, card := range grid {
		codes = append(codes, cmp.Or(card.String(), "."))
	}
	return strings.Join(codes, " ")
}

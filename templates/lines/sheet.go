package lines

import (
	"slices"

	"threebythree/templates/internal/svg"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
)

// Lengths are in tenths of a cell.
const (
	cellSide     = 10
	firstColumnX = 13 // clear of the rows' labels
	topRowY      = 10
	layerTitleY  = 4 // the extra height of a layer that has a title
	rightPadding = 3
	footPadding  = 2
)

// A big board is cropped to where the play is. These count cells.
const (
	cropMargin = 2
	widestCrop = 40
)

// A span is the columns or the rows that are shown, inclusive.
type span struct{ low, high int }

// A sheet says where each cell of a board goes in a picture.
type sheet struct {
	display.Flat
	game          *lines.Game
	columns, rows span
}

// newSheet shows at least the given cells.
func newSheet(g *lines.Game, cells []lines.Cell) sheet {
	s := sheet{Flat: display.Flatten(g), game: g}
	s.columns, s.rows = s.crop(cells, 0, s.Columns), s.crop(cells, 1, s.Rows)
	return s
}

func (s sheet) crop(cells []lines.Cell, axis, side int) span {
	if !s.Stones || len(cells) == 0 {
		return span{0, max(side-1, 0)}
	}
	var used []int
	for _, cell := range cells {
		used = append(used, s.game.Coordinates(cell)[axis])
	}
	low, high := slices.Min(used)-cropMargin, slices.Max(used)+cropMargin
	if !s.game.Endless() {
		low, high = max(low, 0), min(high, side-1)
	}
	return span{low, min(high, low+widestCrop)}
}

// layerSize leaves a cell's room for the labels.
func (s sheet) layerSize() (width, height int) {
	width, height = (s.columns.high-s.columns.low+2)*cellSide, (s.rows.high-s.rows.low+2)*cellSide
	if len(s.Layers) > 1 {
		height += layerTitleY
	}
	return width, height
}

func (s sheet) farCorner() svg.Spot {
	width, height := s.layerSize()
	layersDown := (len(s.Layers) + s.LayersAcross - 1) / s.LayersAcross
	return svg.Spot{X: float64(s.LayersAcross*width + rightPadding), Y: float64(layersDown*height + footPadding)}
}

func (s sheet) point(layer, column, row int) svg.Spot {
	width, height := s.layerSize()
	return svg.Spot{
		X: float64(layer%s.LayersAcross*width + firstColumnX + (column-s.columns.low)*cellSide),
		Y: float64(layer/s.LayersAcross*height + topRowY + (s.rows.high-row)*cellSide),
	}
}

func (s sheet) centre(cell lines.Cell) svg.Spot {
	at := s.game.Coordinates(cell)
	return s.point(s.LayerOf(cell), at[0], at[1])
}

// overhang is how far the grid runs on past the last point shown: not at all at the board's edge.
func (s sheet) overhang(last, edge int) float64 {
	if last == edge && !s.game.Endless() {
		return 0
	}
	return cellSide / 2
}

// Package display says how a line game is laid out and what it is called, for
// whatever draws it: the site's script, or a static picture. Names are facts.
package display

import (
	"strconv"
	"strings"

	"threebythree/verify/lines"
)

// minStonesSide is the shortest side of a flat board that is played with stones.
const minStonesSide = 9

// A Flat puts a board of any dimension on a page, as flat layers in rows.
type Flat struct {
	Columns, Rows int      // of one layer; 0 on the endless board
	Layers        []string // what each adds to a cell's name, such as ".2.1"; just "" on a flat board
	LayersAcross  int
	Stones        bool // on crossing lines, rather than marks on tiles
}

// Flatten returns a game's board as flat layers.
func Flatten(g *lines.Game) Flat {
	flat := Flat{Layers: []string{""}, LayersAcross: 1, Stones: hasStones(g)}
	if g.Endless() {
		return flat
	}
	sides := g.Sides()
	flat.Columns, flat.Rows = sides[0], sides[1]
	if len(sides) == 2 {
		return flat
	}
	flat.Layers = nil
	for corner := 0; corner < len(g.Cells()); corner += sides[0] * sides[1] {
		flat.Layers = append(flat.Layers, strings.TrimPrefix(g.CellName(lines.Cell(corner)), "a1"))
	}
	// A cube's layers make a near square. With more dimensions, the third runs across.
	for len(sides) == 3 && flat.LayersAcross*flat.LayersAcross < sides[2] {
		flat.LayersAcross++
	}
	if len(sides) > 3 {
		flat.LayersAcross = sides[2]
	}
	return flat
}

// hasStones is true of renju on any board, since its rules speak of Black and White.
func hasStones(g *lines.Game) bool {
	sides := g.Sides()
	return g.Endless() || g.Rule() == lines.Renju || len(sides) == 2 && min(sides[0], sides[1]) >= minStonesSide
}

// LayerOf returns the index in Layers of a cell's layer.
func (f Flat) LayerOf(cell lines.Cell) int {
	if len(f.Layers) == 1 {
		return 0
	}
	return int(cell) / (f.Columns * f.Rows)
}

// ColumnName returns the label of a column, counted from 0.
func (f Flat) ColumnName(column int) string {
	if f.Columns == 0 {
		return strconv.Itoa(column)
	}
	return string(rune('a' + column))
}

// RowName returns the label of a row, counted from 0.
func (f Flat) RowName(row int) string {
	if f.Rows == 0 {
		return strconv.Itoa(row)
	}
	return strconv.Itoa(row + 1)
}

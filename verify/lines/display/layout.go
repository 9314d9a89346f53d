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

// A Layout puts a board of any dimension on a page, as flat layers in rows.
type Layout struct {
	Columns, Rows int      // of one layer; 0 on the endless board
	Layers        []string // what each adds to a cell's name, such as ".2.1"; just "" on a flat board
	LayersAcross  int
	Stones        bool // on crossing lines, rather than marks on tiles
}

// LayoutOf returns a game's layout.
func LayoutOf(g *lines.Game) Layout {
	layout := Layout{Layers: []string{""}, LayersAcross: 1, Stones: hasStones(g)}
	if g.Endless() {
		return layout
	}
	sides := g.Sides()
	layout.Columns, layout.Rows = sides[0], sides[1]
	if len(sides) == 2 {
		return layout
	}
	layout.Layers = nil
	for corner := 0; corner < len(g.Cells()); corner += sides[0] * sides[1] {
		layout.Layers = append(layout.Layers, strings.TrimPrefix(g.CellName(lines.Cell(corner)), "a1"))
	}
	// A cube's layers make a near square. With more dimensions, the third runs across.
	for len(sides) == 3 && layout.LayersAcross*layout.LayersAcross < sides[2] {
		layout.LayersAcross++
	}
	if len(sides) > 3 {
		layout.LayersAcross = sides[2]
	}
	return layout
}

func hasStones(g *lines.Game) bool {
	sides := g.Sides()
	return g.Endless() || len(sides) == 2 && min(sides[0], sides[1]) >= minStonesSide
}

// LayerOf returns the index in Layers of a cell's layer.
func (l Layout) LayerOf(cell lines.Cell) int {
	if len(l.Layers) == 1 {
		return 0
	}
	return int(cell) / (l.Columns * l.Rows)
}

// ColumnName returns the label of a column, counted from 0.
func (l Layout) ColumnName(column int) string {
	if l.Columns == 0 {
		return strconv.Itoa(column)
	}
	return string(rune('a' + column))
}

// RowName returns the label of a row, counted from 0.
func (l Layout) RowName(row int) string {
	if l.Rows == 0 {
		return strconv.Itoa(row)
	}
	return strconv.Itoa(row + 1)
}

package main

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"threebythree/verify/lines"
)

// maxDrawnSpan bounds the part of the endless board that is drawn.
const maxDrawnSpan = 40

// drawBoard draws a cube one layer at a time, and the endless board around its marks.
func drawBoard(out io.Writer, p *lines.Position) {
	g := p.Game()
	if g.Endless() {
		drawEndless(out, p)
		return
	}
	sides := g.Sides()
	for corner := 0; corner <= int(g.Cells()[len(g.Cells())-1]); corner += sides[0] * sides[1] {
		if layer, ok := strings.CutPrefix(g.CellName(lines.Cell(corner)), "a1."); ok {
			fmt.Fprintf(out, "  layer .%s\n", layer)
		}
		drawLayer(out, p, g.Coordinates(lines.Cell(corner)), [2]int(sides), func(axis, i int) string {
			return [2]string{string(rune('a' + i)), strconv.Itoa(i + 1)}[axis]
		})
	}
	if before, foul, ok := p.BeforeFoul(); ok {
		fmt.Fprintln(out, before.Play(foul))
	}
}

func drawEndless(out io.Writer, p *lines.Position) {
	var low, high [2]int
	for i, m := range p.History() {
		for axis, at := range p.Game().Coordinates(m.Cell) {
			if i == 0 {
				low[axis], high[axis] = at, at
			}
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
		}
	}
	if max(high[0]-low[0], high[1]-low[1]) >= maxDrawnSpan {
		fmt.Fprint(out, "  (the marks are too far apart to draw)\n\n")
		return
	}
	size := [2]int{high[0] - low[0] + 3, high[1] - low[1] + 3}
	drawLayer(out, p, []int{low[0] - 1, low[1] - 1}, size, func(_, i int) string { return strconv.Itoa(i) })
}

// drawLayer draws the columns and rows from a bottom left corner. label names a coordinate on an axis.
func drawLayer(out io.Writer, p *lines.Position, corner []int, size [2]int, label func(axis, i int) string) {
	var width [2]int
	for axis := range width {
		width[axis] = max(len(label(axis, corner[axis])), len(label(axis, corner[axis]+size[axis]-1)))
	}
	drawRow := func(heading string, text func(column int) string) {
		row := fmt.Sprintf("  %*s ", width[1], heading)
		for column := range size[0] {
			row += fmt.Sprintf(" %*s", width[0], text(corner[0]+column))
		}
		fmt.Fprintln(out, strings.TrimRight(row, " "))
	}
	for row := corner[1] + size[1] - 1; row >= corner[1]; row-- {
		drawRow(label(1, row), func(column int) string {
			if cell, ok := p.Game().At(append([]int{column, row}, corner[2:]...)...); ok {
				return cmp.Or(p.At(cell).String(), ".")
			}
			return ""
		})
	}
	drawRow("", func(column int) string { return label(0, column) })
	fmt.Fprintln(out)
}

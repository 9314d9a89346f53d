package lines

import (
	"slices"
)

// A Cell is a place on a board. On a finite board it counts along the box
// around the board, columns first, from 0 at a1. On the endless board it packs
// two coordinates; see [Game.At] and [Game.Coordinates].
type Cell int64

// noCell stands for the outside of the board.
const noCell Cell = -1 << 63

// maxCoordinate bounds what can be typed for the endless board, so that a cell
// fits a word. No game that starts at 0:0 can reach it by playing neighbours.
const maxCoordinate = 1_000_000_000

// strayPerPly moves that bound out with each ply, faster than play among neighbours
// can follow. So a cell that a solver suggests next to the bound can be typed too.
const strayPerPly = 100_000

// A Line is k cells in a straight run.
type Line struct {
	Cells []Cell

	// Headings gives the run's step in columns and rows at each cell. It changes
	// only where the run crosses a mirrored edge.
	Headings [][2]int

	// beyond holds the cells just before and just after the run. A wrapped
	// board may have several runs through the same cells.
	beyond [][2]Cell
}

// At returns the cell at some coordinates, counted from 0, if the board has it.
func (g *Game) At(coordinates ...int) (cell Cell, ok bool) {
	if g.Endless() {
		return Cell(coordinates[0])<<32 | Cell(uint32(coordinates[1])), true
	}
	for i, side := range slices.Backward(g.sides) {
		if coordinates[i] < 0 || coordinates[i] >= side {
			return noCell, false
		}
		cell = cell*Cell(side) + Cell(coordinates[i])
	}
	if !g.onBoard[cell] {
		return noCell, false
	}
	return cell, true
}

// Coordinates is the inverse of At.
func (g *Game) Coordinates(cell Cell) []int {
	if g.Endless() {
		return []int{int(cell >> 32), int(int32(cell))}
	}
	coordinates := make([]int, len(g.sides))
	for i, side := range g.sides {
		coordinates[i], cell = int(cell)%side, cell/Cell(side)
	}
	return coordinates
}

// flatHeadings are the four ways a line can lie in a plane.
var flatHeadings = [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// LinesThrough returns the lines that hold a cell. Callers must not change them.
func (g *Game) LinesThrough(cell Cell) []Line {
	if !g.Endless() {
		return g.through[cell]
	}
	at, lines := g.Coordinates(cell), make([]Line, 0, 4*g.k)
	for _, heading := range flatHeadings {
		run, headings := make([]Cell, 2*g.k+1), slices.Repeat([][2]int{heading}, g.k)
		for i := range run {
			run[i], _ = g.At(at[0]+(i-g.k)*heading[0], at[1]+(i-g.k)*heading[1])
		}
		for start := 1; start <= g.k; start++ {
			lines = append(lines, Line{run[start : start+g.k], headings, [][2]Cell{{run[start-1], run[start+g.k]}}})
		}
	}
	return lines
}

// findLines walks k cells from every cell in every direction.
func (g *Game) findLines() {
	found, directions := map[string]int{}, g.directions()
	for _, start := range g.cells {
		for _, direction := range directions {
			line, ok := g.run(start, direction)
			if !ok {
				continue
			}
			key := setKey(line.Cells)
			if twin, seen := found[key]; seen {
				g.lines[twin].beyond = append(g.lines[twin].beyond, line.beyond...)
			} else {
				found[key], g.lines = len(g.lines), append(g.lines, line)
			}
		}
	}
	g.through = make([][]Line, len(g.onBoard))
	for _, line := range g.lines {
		for _, cell := range line.Cells {
			g.through[cell] = append(g.through[cell], line)
		}
	}
}

// directions lists the steps of -1, 0 or 1 along each dimension, each line's
// one way only, unless a mirror could make the other way lead somewhere new.
func (g *Game) directions() (all [][]int) {
	count := 1
	for range g.sides {
		count *= 3
	}
	for code := range count {
		if code > count/2 || code < count/2 && g.wrap == Projective {
			direction := make([]int, len(g.sides))
			for i := range direction {
				direction[i], code = code%3-1, code/3
			}
			all = append(all, direction)
		}
	}
	return all
}

// run follows a direction for k cells. It fails at an edge, or if it meets itself.
func (g *Game) run(start Cell, direction []int) (line Line, ok bool) {
	at, heading, cell := g.Coordinates(start), slices.Clone(direction), start
	for range g.k {
		if cell == noCell || slices.Contains(line.Cells, cell) {
			return line, false
		}
		line.Cells, line.Headings = append(line.Cells, cell), append(line.Headings, [2]int(heading))
		cell = g.step(at, heading)
	}
	for i := range direction {
		heading[i] = -direction[i]
	}
	beyond := [2]Cell{g.step(g.Coordinates(start), heading), cell}
	for i, end := range beyond {
		if slices.Contains(line.Cells, end) {
			beyond[i] = noCell
		}
	}
	line.beyond = [][2]Cell{beyond}
	return line, true
}

// step moves at along heading, across a joined edge if need be, and returns the cell there.
func (g *Game) step(at, heading []int) Cell {
	for i := range at {
		at[i] += heading[i]
	}
	for axis, joined := range [2]bool{g.wrap != Flat, g.wrap == Torus || g.wrap == Projective} {
		if side := g.sides[axis]; joined && (at[axis] < 0 || at[axis] >= side) {
			at[axis] = (at[axis] + side) % side
			if other := 1 - axis; g.wrap == Projective {
				at[other], heading[other] = g.sides[other]-1-at[other], -heading[other]
			}
		}
	}
	cell, _ := g.At(at...)
	return cell
}

// Across returns the cell that a flat board shows at a point which may lie one
// step beyond a joined edge. It reports whether there is one.
func (g *Game) Across(column, row int) (Cell, bool) {
	cell := g.step([]int{column, row}, []int{0, 0})
	return cell, cell != noCell
}

// setKey is the same for the same finite cells in any order.
func setKey(cells []Cell) string {
	sorted := slices.Clone(cells)
	slices.Sort(sorted)
	key := make([]byte, 0, 2*len(cells))
	for _, cell := range sorted {
		key = append(key, byte(cell>>8), byte(cell))
	}
	return string(key)
}

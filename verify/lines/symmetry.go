package lines

import (
	"slices"
	"strconv"
)

// Symmetries returns the ways to turn, mirror or, on a cylinder or torus, shift a
// finite board onto itself. Each maps a cell to its image; the identity is first.
// It is slow, so keep the result.
func (g *Game) Symmetries() (all [][]Cell) {
	shifts := [2]int{1, 1}
	if g.wrap == Cylinder || g.wrap == Torus {
		shifts[0] = g.sides[0]
	}
	if g.wrap == Torus {
		shifts[1] = g.sides[1]
	}
	seen := map[string]bool{}
	for _, axes := range orders(len(g.sides)) {
		if g.wrap == Cylinder && axes[0] != 0 {
			continue
		}
		for _, mirrored := range subsets(len(g.sides)) {
			for shift := range shifts[0] * shifts[1] {
				if image, key := g.image(axes, mirrored, [2]int{shift % shifts[0], shift / shifts[0]}); image != nil &&
					!seen[key] {
					all, seen[key] = append(all, image), true
				}
			}
		}
	}
	return all
}

// image returns nil unless the change takes every cell to a cell.
func (g *Game) image(axes []int, mirrored []bool, shift [2]int) (image []Cell, key string) {
	image = make([]Cell, len(g.onBoard))
	to, text := make([]int, len(axes)), []byte(nil)
	for _, cell := range g.cells {
		from := g.Coordinates(cell)
		for i, axis := range axes {
			if to[i] = from[axis]; g.sides[axis] != g.sides[i] {
				return nil, ""
			}
			if mirrored[i] {
				to[i] = g.sides[i] - 1 - to[i]
			}
			if i < len(shift) {
				to[i] = (to[i] + shift[i]) % g.sides[i]
			}
		}
		var ok bool
		if image[cell], ok = g.At(to...); !ok {
			return nil, ""
		}
		text = append(text, byte(image[cell]>>8), byte(image[cell]))
	}
	return image, string(text)
}

// orders lists the permutations of 0 to n-1, the identity first.
func orders(n int) (all [][]int) {
	if n == 0 {
		return [][]int{nil}
	}
	for _, shorter := range orders(n - 1) {
		for at := n - 1; at >= 0; at-- {
			order := append(slices.Clone(shorter[:at]), n-1)
			all = append(all, append(order, shorter[at:]...))
		}
	}
	return all
}

// subsets lists the ways to choose among n axes, the empty choice first.
func subsets(n int) (all [][]bool) {
	if n == 0 {
		return [][]bool{nil}
	}
	for _, rest := range subsets(n - 1) {
		all = append(all, append([]bool{false}, rest...), append([]bool{true}, rest...))
	}
	return all
}

// Key is the same for two positions of a game exactly when one is the other
// under one of the symmetries, which must be the game's own. The endless board
// needs none, and any shift counts too. Where the marks are chosen, so does
// exchanging them.
func (p *Position) Key(symmetries [][]Cell) string {
	if p.game.Endless() {
		symmetries = make([][]Cell, len(planeTransforms))
	}
	var least []int64
	for i, image := range symmetries {
		cells := make([]Cell, len(p.moves))
		if p.game.Endless() {
			cells = p.turned(planeTransforms[i])
		} else {
			for ply, m := range p.moves {
				cells[ply] = image[m.Cell]
			}
		}
		for _, lesser := range []Mark{X, O} { // O first exchanges the marks
			if lesser == O && !p.game.EitherMark() {
				continue
			}
			marks := make([]int64, len(cells))
			for ply, m := range p.moves {
				if marks[ply] = 2 * int64(cells[ply]); m.Mark != lesser {
					marks[ply]++
				}
			}
			if slices.Sort(marks); least == nil || slices.Compare(marks, least) < 0 {
				least = marks
			}
		}
	}
	key := []byte(p.game.name)
	if p.game.shift != 0 { // the marks alone do not say whose turn it is
		key = append(key, '+', byte('0'+p.game.shift))
	}
	for _, mark := range least {
		key = strconv.AppendInt(append(key, ' '), mark, 36)
	}
	return string(key)
}

// A transform turns or mirrors the plane about 0:0.
type transform func(x, y int) (int, int)

func identity(x, y int) (int, int)      { return x, y }
func turnLeft(x, y int) (int, int)      { return -y, x }
func turnAround(x, y int) (int, int)    { return -x, -y }
func turnRight(x, y int) (int, int)     { return y, -x }
func mirrorColumns(x, y int) (int, int) { return -x, y }
func mirrorRows(x, y int) (int, int)    { return x, -y }
func mirrorRising(x, y int) (int, int)  { return y, x }
func mirrorFalling(x, y int) (int, int) { return -y, -x }

var planeTransforms = [...]transform{identity, turnLeft, turnAround, turnRight, mirrorColumns, mirrorRows, mirrorRising,
	mirrorFalling}

// turned returns the endless board's marked cells after a transform, pushed into the corner at 0:0.
func (p *Position) turned(change transform) []Cell {
	points, corner := make([][2]int, len(p.moves)), [2]int{2 * maxCoordinate, 2 * maxCoordinate}
	for i, m := range p.moves {
		at := p.game.Coordinates(m.Cell)
		points[i][0], points[i][1] = change(at[0], at[1])
		corner = [2]int{min(corner[0], points[i][0]), min(corner[1], points[i][1])}
	}
	cells := make([]Cell, len(points))
	for i, point := range points {
		cells[i], _ = p.game.At(point[0]-corner[0], point[1]-corner[1])
	}
	return cells
}

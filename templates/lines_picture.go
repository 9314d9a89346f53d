package templates

import (
	"slices"
	"strconv"
	"strings"

	"threebythree/templates/words"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
)

// A LinesPicture is a checked position of a line game, with what to point out in it.
type LinesPicture struct {
	Position *lines.Position
	Numbered int // how many of the last moves show their numbers
	Marked   []lines.Cell
	InView   []lines.Cell // further cells that a cropped picture must include
}

// Sizes, in tenths of a cell.
const (
	tileSide, ringSide       = 9.2, 8
	stoneRadius              = 4.5
	noughtRadius, crossReach = 2.2, 2

	labelSize, layerTitleSize, foulSize = 3.4, 3, 7
	columnLabelGap, rowLabelGap         = 7, 8
	layerTitleGap                       = 7

	stoneNumberSize, tileNumberSize = 5, 2.8
	tileNumberShift                 = 3    // toward the top right corner
	discPerNumberSize               = 0.65 // the radius behind a number
)

// A picture is drawn at the largest scale, unless that would make it too wide for a phone.
const (
	largestScale = 6.4 // pixels to a tenth of a cell
	widestPixels = 380
)

const (
	black, white = "#16191d", "#fffdf8"
	emptyTile    = "#0004"
	foulColour   = "#9c0f1c"
	labelColour  = "currentColor"
)

var (
	gridPen, stonePen   = pen{"#5c411a", .3}, pen{black, .3}
	crossPen, noughtPen = pen{"#1c2430", 1}, pen{"#c01f2f", 1}
	tileRing, stoneRing = pen{"var(--accent, currentColor)", .8}, pen{"#0b3fa8", .8}
	madeLinePen         = pen{"#f76707d9", .7}
)

// A painter draws the parts of a position.
type painter struct {
	sheet
	canvas
}

// painter starts a sheet that has room for all of the picture.
func (picture LinesPicture) painter() *painter {
	cells := slices.Concat(picture.Marked, picture.InView)
	for _, m := range picture.Position.History() {
		cells = append(cells, m.Cell)
	}
	return &painter{sheet: newSheet(picture.Position.Game(), cells)}
}

// svg returns the picture, with the same in words for those who cannot see it.
func (picture LinesPicture) svg(site *words.Catalogue) string {
	position, history := picture.Position, picture.Position.History()
	p := picture.painter()
	for layer := range p.Layers {
		p.drawLabels(layer, site)
	}
	class := "lines-diagram"
	if p.Stones {
		class += " stones"
		p.drawGrid(gridPen)
	} else {
		p.drawTiles()
	}
	for _, m := range history {
		p.drawMove(m)
	}
	for _, line := range position.MadeLines() {
		p.drawLine(line)
	}
	for i, m := range history[len(history)-picture.Numbered:] {
		p.drawNumber(m, i+1)
	}
	for _, cell := range picture.Marked {
		p.drawRing(cell, position.At(cell) == lines.Empty && position.Foul(cell) != "")
	}
	corner := p.farCorner()
	return p.svg(class, picture.inWords(site, p.Stones), corner, min(largestScale, widestPixels/(corner.x-rightPadding)))
}

func (picture LinesPicture) inWords(site *words.Catalogue, stones bool) string {
	g := picture.Position.Game()
	label := site.Say("lines-figure.game", "game", display.Title(g))
	add := func(key string, cells []lines.Cell) {
		var names []string
		for _, cell := range cells {
			names = append(names, g.CellName(cell))
		}
		if names != nil {
			label += " " + site.Say(key, "cells", strings.Join(names, ", "))
		}
	}
	held := map[lines.Mark][]lines.Cell{}
	for _, m := range picture.Position.History() {
		held[m.Mark] = append(held[m.Mark], m.Cell)
	}
	for _, mark := range []lines.Mark{lines.X, lines.O} {
		if stones {
			add("lines-figure.stones."+mark.String(), held[mark])
		} else {
			add("lines-figure.marks."+mark.String(), held[mark])
		}
	}
	add("lines-figure.marked", picture.Marked)
	return label
}

func (p *painter) drawLabels(layer int, site *words.Catalogue) {
	for column := p.columns.low; column <= p.columns.high; column++ {
		p.text(p.point(layer, column, p.rows.low).moved(0, columnLabelGap), labelSize, labelColour, p.ColumnName(column))
	}
	for row := p.rows.low; row <= p.rows.high; row++ {
		p.text(p.point(layer, p.columns.low, row).moved(-rowLabelGap, 0), labelSize, labelColour, p.RowName(row))
	}
	if name, ok := strings.CutPrefix(p.Layers[layer], "."); ok {
		left, right := p.point(layer, p.columns.low, p.rows.high), p.point(layer, p.columns.high, p.rows.high)
		p.text(left.moved((right.x-left.x)/2, -layerTitleGap), layerTitleSize, labelColour, site.Say("lines.board.layer", "layer", name))
	}
}

func (p *painter) drawGrid(with pen) {
	left, right := p.overhang(p.columns.low, 0), p.overhang(p.columns.high, p.Columns-1)
	below, above := p.overhang(p.rows.low, 0), p.overhang(p.rows.high, p.Rows-1)
	var runs [][]spot
	for column := p.columns.low; column <= p.columns.high; column++ {
		runs = append(runs, []spot{p.point(0, column, p.rows.high).moved(0, -above), p.point(0, column, p.rows.low).moved(0, below)})
	}
	for row := p.rows.low; row <= p.rows.high; row++ {
		runs = append(runs, []spot{p.point(0, p.columns.low, row).moved(-left, 0), p.point(0, p.columns.high, row).moved(right, 0)})
	}
	p.strokes(with, runs...)
}

func (p *painter) drawTiles() {
	for _, cell := range p.game.Cells() {
		p.roundedSquare(p.centre(cell), tileSide, emptyTile, pen{})
	}
}

func (p *painter) drawMove(m lines.Move) {
	at := p.centre(m.Cell)
	switch {
	case p.Stones && m.Mark == lines.X:
		p.circle(at, stoneRadius, black, stonePen)
	case p.Stones:
		p.circle(at, stoneRadius, white, stonePen)
	case m.Mark == lines.X:
		p.roundedSquare(at, tileSide, white, pen{})
		p.strokes(crossPen, through(at, crossReach, crossReach), through(at, crossReach, -crossReach))
	default:
		p.roundedSquare(at, tileSide, white, pen{})
		p.circle(at, noughtRadius, "none", noughtPen)
	}
}

// through returns a stroke that reaches equally far on both sides of a centre.
func through(centre spot, right, down float64) []spot {
	return []spot{centre.moved(-right, -down), centre.moved(right, down)}
}

// drawNumber puts a move's number on a disc, which keeps it clear of a winning line.
func (p *painter) drawNumber(m lines.Move, number int) {
	at, size, disc, ink := p.centre(m.Cell), float64(stoneNumberSize), black, white
	if !p.Stones {
		at, size = at.moved(tileNumberShift, -tileNumberShift), tileNumberSize
	} else if m.Mark == lines.O {
		disc, ink = white, black
	}
	p.circle(at, size*discPerNumberSize, disc, pen{})
	p.text(at, size, ink, strconv.Itoa(number))
}

// drawLine joins a line's cells across layers. On a flat board it goes cell by cell, as it may wrap.
func (p *painter) drawLine(line lines.Line) {
	var centres []spot
	var pieces [][]spot
	for i, cell := range line.Cells {
		right, up := float64(line.Headings[i][0]), float64(line.Headings[i][1])
		centres = append(centres, p.centre(cell))
		pieces = append(pieces, through(p.centre(cell), right*cellSide/2, -up*cellSide/2))
	}
	if len(p.Layers) > 1 {
		pieces = [][]spot{centres}
	}
	p.strokes(madeLinePen, pieces...)
}

func (p *painter) drawRing(cell lines.Cell, foul bool) {
	ring := tileRing
	if p.Stones {
		ring = stoneRing
	}
	p.roundedSquare(p.centre(cell), ringSide, "none", ring)
	if foul {
		p.text(p.centre(cell), foulSize, foulColour, "✕")
	}
}

package lines

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"threebythree/templates/internal/svg"
	"threebythree/templates/words"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
)

// A Picture is a checked position of a line game, with what to point out in it.
type Picture struct {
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
	wood, onWood = "#e2bd7c", "#33230c" // as in lines.css
	emptyTile    = "#0004"
	foulColour   = "#9c0f1c"
	labelColour  = "currentColor"
)

var (
	gridPen     = svg.Pen{Colour: "#5c411a", Width: .3}
	stonePen    = svg.Pen{Colour: black, Width: .3}
	crossPen    = svg.Pen{Colour: "#1c2430", Width: 1}
	noughtPen   = svg.Pen{Colour: "#c01f2f", Width: 1}
	tileRing    = svg.Pen{Colour: "var(--accent, currentColor)", Width: .8}
	stoneRing   = svg.Pen{Colour: "#0b3fa8", Width: .8}
	madeLinePen = svg.Pen{Colour: "#f76707d9", Width: .7}
)

// A painter draws the parts of a position.
type painter struct {
	sheet
	svg.Canvas
}

// painter starts a sheet that has room for all of the picture.
func (picture Picture) painter() *painter {
	cells := slices.Concat(picture.Marked, picture.InView)
	for _, m := range picture.Position.History() {
		cells = append(cells, m.Cell)
	}
	return &painter{sheet: newSheet(picture.Position.Game(), cells)}
}

// svg returns the picture, with the same in words for those who cannot see it.
func (picture Picture) svg(site *words.Catalogue) string {
	p, class := picture.painter(), "lines-diagram"
	if p.Stones {
		class += " stones"
	}
	picture.draw(p, site)
	corner := p.farCorner()
	return p.Inline(class, picture.inWords(site, p.Stones), corner,
		min(largestScale, widestPixels/(corner.X-rightPadding)))
}

// OnTable returns the page's picture with the wood that a style sheet gives it there, and the same in words.
func (picture Picture) OnTable(site *words.Catalogue) (svg, inWords string) {
	p := picture.painter()
	if len(p.Layers) > 1 { // the room for it is square
		p.LayersAcross = int(math.Ceil(math.Sqrt(float64(len(p.Layers)))))
	}
	corner := p.farCorner()
	if p.Stones {
		p.Addf(`<g color="%s"><rect width="%g" height="%g" rx="3" fill="%s"/>`, onWood, corner.X, corner.Y, wood)
	}
	if picture.draw(p, site); p.Stones {
		p.Addf(`</g>`)
	}
	return p.OnTable(corner), picture.inWords(site, p.Stones)
}

func (picture Picture) draw(p *painter, site *words.Catalogue) {
	position, history := picture.Position, picture.Position.History()
	for layer := range p.Layers {
		p.drawLabels(layer, site, labelSize, layerTitleSize)
	}
	if p.Stones {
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
}

func (picture Picture) inWords(site *words.Catalogue, stones bool) string {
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

func (p *painter) drawLabels(layer int, site *words.Catalogue, size, titleSize float64) {
	further := (size - labelSize) / 2 // larger labels keep the same room from the board
	for column := p.columns.low; column <= p.columns.high; column++ {
		p.Text(p.point(layer, column, p.rows.low).Moved(0, columnLabelGap+further), size, labelColour,
			p.ColumnName(column))
	}
	for row := p.rows.low; row <= p.rows.high; row++ {
		p.Text(p.point(layer, p.columns.low, row).Moved(-rowLabelGap-further, 0), size, labelColour, p.RowName(row))
	}
	if name, ok := strings.CutPrefix(p.Layers[layer], "."); ok {
		left, right := p.point(layer, p.columns.low, p.rows.high), p.point(layer, p.columns.high, p.rows.high)
		p.Text(left.Moved((right.X-left.X)/2, -layerTitleGap), titleSize, labelColour,
			site.Say("lines.board.layer", "layer", name))
	}
}

func (p *painter) drawGrid(with svg.Pen) {
	left, right := p.overhang(p.columns.low, 0), p.overhang(p.columns.high, p.Columns-1)
	below, above := p.overhang(p.rows.low, 0), p.overhang(p.rows.high, p.Rows-1)
	var runs [][]svg.Spot
	for column := p.columns.low; column <= p.columns.high; column++ {
		runs = append(runs, []svg.Spot{p.point(0, column, p.rows.high).Moved(0, -above),
			p.point(0, column, p.rows.low).Moved(0, below)})
	}
	for row := p.rows.low; row <= p.rows.high; row++ {
		runs = append(runs, []svg.Spot{p.point(0, p.columns.low, row).Moved(-left, 0),
			p.point(0, p.columns.high, row).Moved(right, 0)})
	}
	p.Strokes(with, runs...)
}

func (p *painter) drawTiles() {
	for _, cell := range p.game.Cells() {
		p.RoundedSquare(p.centre(cell), tileSide, emptyTile, svg.Pen{})
	}
}

func (p *painter) drawMove(m lines.Move) {
	at := p.centre(m.Cell)
	switch {
	case p.Stones && m.Mark == lines.X:
		p.Circle(at, stoneRadius, black, stonePen)
	case p.Stones:
		p.Circle(at, stoneRadius, white, stonePen)
	case m.Mark == lines.X:
		p.RoundedSquare(at, tileSide, white, svg.Pen{})
		p.Strokes(crossPen, through(at, crossReach, crossReach), through(at, crossReach, -crossReach))
	default:
		p.RoundedSquare(at, tileSide, white, svg.Pen{})
		p.Circle(at, noughtRadius, "none", noughtPen)
	}
}

// through returns a stroke that reaches equally far on both sides of a centre.
func through(centre svg.Spot, right, down float64) []svg.Spot {
	return []svg.Spot{centre.Moved(-right, -down), centre.Moved(right, down)}
}

// drawNumber puts a move's number on a disc, which keeps it clear of a winning line.
func (p *painter) drawNumber(m lines.Move, number int) {
	at, size, disc, ink := p.centre(m.Cell), float64(stoneNumberSize), black, white
	if !p.Stones {
		at, size = at.Moved(tileNumberShift, -tileNumberShift), tileNumberSize
	} else if m.Mark == lines.O {
		disc, ink = white, black
	}
	p.Circle(at, size*discPerNumberSize, disc, svg.Pen{})
	p.Text(at, size, ink, strconv.Itoa(number))
}

// drawLine joins a line's cells across layers. On a flat board it goes cell by cell, as it may wrap.
func (p *painter) drawLine(line lines.Line) {
	var centres []svg.Spot
	var pieces [][]svg.Spot
	for i, cell := range line.Cells {
		right, up := float64(line.Headings[i][0]), float64(line.Headings[i][1])
		centres = append(centres, p.centre(cell))
		pieces = append(pieces, through(p.centre(cell), right*cellSide/2, -up*cellSide/2))
	}
	if len(p.Layers) > 1 {
		pieces = [][]svg.Spot{centres}
	}
	p.Strokes(madeLinePen, pieces...)
}

func (p *painter) drawRing(cell lines.Cell, foul bool) {
	ring := tileRing
	if p.Stones {
		ring = stoneRing
	}
	p.RoundedSquare(p.centre(cell), ringSide, "none", ring)
	if foul {
		p.Text(p.centre(cell), foulSize, foulColour, "✕")
	}
}

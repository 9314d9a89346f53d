package lines

import (
	"strconv"

	"threebythree/templates/internal/svg"
	"threebythree/templates/words"
	"threebythree/verify/lines"
	"threebythree/verify/lines/display"
)

var inkPen = svg.Pen{Colour: svg.Ink, Width: .9}

// Sizes for paper, in tenths of a cell.
const (
	paperTextSize         = 5
	pageWidth, pageHeight = 425, 500 // what a page has room for when that text is at 6 pt

	// On a tile, a number and its mark make room for each other.
	numberShift, numberRadius, markShift = 2.6, 2.8, 1.1
)

// PaperRules names the rules to print with a puzzle.
func PaperRules(g *lines.Game) []string {
	rules, flat := []string{"lines"}, display.Flatten(g)
	if flat.Stones {
		rules = append(rules, "stones")
	}
	if len(flat.Layers) > 1 {
		rules = append(rules, "layers")
	}
	if g.Rule() == lines.Renju {
		rules = append(rules, "fouls")
	}
	return rules
}

// OnPaper draws a position, and the same with its answer's moves numbered, as standalone SVG in black and white.
func OnPaper(w *words.Catalogue, task string, start *lines.Position, answer []lines.Move) (puzzle, solved string) {
	d := Diagram{Start: Picture{Position: start}, Moves: answer}
	return d.start().onPaper(w, task), d.end().onPaper(w, task)
}

func (picture Picture) onPaper(w *words.Catalogue, task string) string {
	p, history := picture.painter(), picture.Position.History()
	if corner := p.farCorner(); corner.X > pageWidth || corner.Y > pageHeight {
		width, _ := p.layerSize()
		p.LayersAcross = max(pageWidth/width, 1)
	}
	for layer := range p.Layers {
		p.drawLabels(layer, w, paperTextSize, paperTextSize)
	}
	if p.Stones {
		p.drawGrid(svg.Hairline)
	} else {
		for _, cell := range p.game.Cells() {
			p.RoundedSquare(p.centre(cell), tileSide, svg.White, svg.Hairline)
		}
	}
	for i, m := range history {
		p.printMove(m, i+1-(len(history)-picture.Numbered))
	}
	if picture.Numbered == 0 && !p.game.Endless() {
		p.printFouls(picture.Position)
	}
	return p.Standalone(task+" "+picture.inWords(w, p.Stones), p.farCorner())
}

// printFouls crosses out the points that Black may not play.
func (p *painter) printFouls(position *lines.Position) {
	for _, cell := range p.game.Cells() {
		if position.At(cell) != lines.Empty {
			continue
		}
		if _, foul := position.BlackFoul(cell); foul {
			at := p.centre(cell)
			p.Strokes(inkPen, through(at, crossReach, crossReach), through(at, crossReach, -crossReach))
		}
	}
}

// printMove draws a stone or a mark, with its number if that is 1 or more.
func (p *painter) printMove(m lines.Move, number int) {
	at, colour := p.centre(m.Cell), svg.Ink
	if number >= 1 && !p.Stones {
		at = at.Moved(-markShift, markShift)
	}
	switch {
	case p.Stones && m.Mark == lines.X:
		p.Circle(at, stoneRadius, svg.Ink, svg.Hairline)
		colour = svg.White
	case p.Stones:
		p.Circle(at, stoneRadius, svg.White, svg.Pen{Colour: svg.Ink, Width: .5})
	case m.Mark == lines.X:
		p.Strokes(inkPen, through(at, crossReach, crossReach), through(at, crossReach, -crossReach))
	default:
		p.Circle(at, noughtRadius, "none", inkPen)
	}
	if number < 1 {
		return
	}
	if !p.Stones {
		at, colour = p.centre(m.Cell).Moved(numberShift, -numberShift), svg.White
		p.Circle(at, numberRadius, svg.Ink, svg.Pen{Colour: svg.White, Width: .3})
	}
	p.Text(at, paperTextSize, colour, strconv.Itoa(number))
}

package templates

import (
	"strconv"

	"threebythree/templates/words"
	"threebythree/verify/lines"
)

// LinesOnPaper draws a position, and the same with its answer's moves numbered, as standalone SVG in black and white.
func LinesOnPaper(w *words.Catalogue, task string, start *lines.Position, answer []lines.Move) (puzzle, solved string) {
	d := LinesDiagram{Start: LinesPicture{Position: start}, Moves: answer}
	return d.start().onPaper(w, task), d.end().onPaper(w, task)
}

func (picture LinesPicture) onPaper(w *words.Catalogue, task string) string {
	p, history := picture.painter(), picture.Position.History()
	for layer := range p.Layers {
		p.drawLabels(layer, w)
	}
	if p.Stones {
		p.drawGrid(hairline)
	} else {
		for _, cell := range p.game.Cells() {
			p.roundedSquare(p.centre(cell), tileSide, paperWhite, hairline)
		}
	}
	for i, m := range history {
		p.printMove(m, i+1-(len(history)-picture.Numbered))
	}
	if picture.Numbered == 0 && !p.game.Endless() {
		p.printFouls(picture.Position)
	}
	return p.standalone(task+" "+picture.inWords(w, p.Stones), p.farCorner())
}

// printFouls crosses out the points that Black may not play.
func (p *painter) printFouls(position *lines.Position) {
	for _, cell := range p.game.Cells() {
		if position.At(cell) != lines.Empty {
			continue
		}
		if _, foul := position.BlackFoul(cell); foul {
			at := p.centre(cell)
			p.strokes(inkPen, through(at, crossReach, crossReach), through(at, crossReach, -crossReach))
		}
	}
}

// printMove draws a stone or a mark, with its number if that is 1 or more.
func (p *painter) printMove(m lines.Move, number int) {
	at, size, colour := p.centre(m.Cell), float64(stoneNumberSize), paperInk
	switch {
	case p.Stones && m.Mark == lines.X:
		p.circle(at, stoneRadius, paperInk, hairline)
		colour = paperWhite
	case p.Stones:
		p.circle(at, stoneRadius, paperWhite, pen{paperInk, .5})
	case m.Mark == lines.X:
		p.strokes(inkPen, through(at, crossReach, crossReach), through(at, crossReach, -crossReach))
	default:
		p.circle(at, noughtRadius, "none", inkPen)
	}
	if number < 1 {
		return
	}
	if !p.Stones {
		at, size, colour = at.moved(tileNumberShift, -tileNumberShift), labelSize, paperWhite
		p.circle(at, size*discPerNumberSize, paperInk, pen{paperWhite, .3})
	}
	p.text(at, size, colour, strconv.Itoa(number))
}

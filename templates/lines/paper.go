package lines

import (
	"strconv"

	"threebythree/templates/internal/svg"
	"threebythree/templates/words"
	"threebythree/verify/lines"
)

var inkPen = svg.Pen{Colour: svg.Ink, Width: .9}

// OnPaper draws a position, and the same with its answer's moves numbered, as standalone SVG in black and white.
func OnPaper(w *words.Catalogue, task string, start *lines.Position, answer []lines.Move) (puzzle, solved string) {
	d := Diagram{Start: Picture{Position: start}, Moves: answer}
	return d.start().onPaper(w, task), d.end().onPaper(w, task)
}

func (picture Picture) onPaper(w *words.Catalogue, task string) string {
	p, history := picture.painter(), picture.Position.History()
	for layer := range p.Layers {
		p.drawLabels(layer, w)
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
	at, size, colour := p.centre(m.Cell), float64(stoneNumberSize), svg.Ink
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
		at, size, colour = at.Moved(tileNumberShift, -tileNumberShift), labelSize, svg.White
		p.Circle(at, size*discPerNumberSize, svg.Ink, svg.Pen{Colour: svg.White, Width: .3})
	}
	p.Text(at, size, colour, strconv.Itoa(number))
}

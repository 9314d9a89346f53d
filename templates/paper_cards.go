package templates

import (
	"cmp"
	"fmt"
	"unicode/utf8"

	"threebythree/templates/words"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// The sizes of printed cards, and of the moves written under them.
const (
	paperCardWidth, paperCardHeight = 10, 13
	paperCardGap                    = 1.5
	paperCardsAcross                = 9
	paperMoveSize, paperMoveHeight  = 3.7, 4
)

// CardsOnPaper draws a game with its deck face up, and the same with the answer's moves
// under each card, as standalone SVG in black and white.
func CardsOnPaper(w *words.Catalogue, task string, game patience.Game, answer []patience.Move) (puzzle, solved string) {
	var cards []any
	for _, card := range game.Deck() {
		cards = append(cards, card.Fact())
	}
	title := w.Say("paper.cards.picture", "task", task, "cards", fact.List(cards...))
	return printCards(w, title, game, nil), printCards(w, title, game, answer)
}

func printCards(w *words.Catalogue, title string, game patience.Game, answer []patience.Move) string {
	const across, down = paperCardWidth + paperCardGap, paperCardHeight + paperCardGap
	var c canvas
	deck, under := game.Deck(), movesByCard(answer)
	columns := max(min(len(deck), paperCardsAcross), 3)
	for i, square := range readingOrder {
		corner := spot{paperCardGap + (float64(columns-3)/2+float64(i%3))*across, paperCardGap + float64(i/3)*down}
		c.printCard(w, corner, game.Grid()[square], square.String())
	}
	top := 3*down + 4*paperCardGap
	for first := 0; first < len(deck); first += columns {
		deepest := 0
		for i := first; i < min(first+columns, len(deck)); i++ {
			corner := spot{paperCardGap + float64(i-first)*across, top}
			c.printCard(w, corner, deck[i], "")
			for row, move := range under[i] {
				c.text(corner.moved(paperCardWidth/2, down+1+float64(row)*paperMoveHeight), paperMoveSize, paperInk, printedMove(move))
			}
			deepest = max(deepest, len(under[i]))
		}
		top += down + float64(deepest)*paperMoveHeight
	}
	return c.standalone(title, spot{paperCardGap + float64(columns)*across, top + paperCardGap})
}

var slideArrows = map[patience.Move]string{patience.Up: "↑", patience.Down: "↓", patience.Left: "←", patience.Right: "→"}

// printedMove names a line by its two ends and a slide by an arrow, which need no knowledge of the notation.
func printedMove(move patience.Move) string {
	if line, clears := move.Line(); clears {
		squares := line.Squares()
		return squares[0].String() + "-" + squares[2].String()
	}
	return cmp.Or(slideArrows[move], move.String())
}

// movesByCard gives each card of the deck its placing and the clears and slides that follow. The first also has any before it.
func movesByCard(moves []patience.Move) map[int][]patience.Move {
	byCard, card := map[int][]patience.Move{}, -1
	for _, move := range moves {
		if _, places := move.Square(); places {
			card++
		}
		byCard[max(card, 0)] = append(byCard[max(card, 0)], move)
	}
	return byCard
}

// printCard draws a card, or else an empty square with its name. Red suits are hollow.
func (c *canvas) printCard(w *words.Catalogue, corner spot, card patience.Card, square string) {
	outline, middle := hairline, corner.moved(paperCardWidth/2, paperCardHeight/2)
	if card == patience.NoCard {
		outline.width /= 2
	}
	fmt.Fprintf(&c.shapes, `<rect x="%g" y="%g" width="%d" height="%d" rx="1" fill="none"%s/>`, corner.x, corner.y, paperCardWidth, paperCardHeight, outline.attributes())
	switch {
	case card == patience.NoCard:
		c.text(middle, paperMoveSize, paperInk, square)
	case card.IsJoker():
		name := w.Say("card.joker-face")
		c.text(middle, min(5, 12/float64(max(utf8.RuneCountInString(name), 1))), paperInk, name)
	default:
		fill := paperInk
		if isRed(card) {
			fill = paperWhite
		}
		c.text(middle.moved(0, -3), 5.6, paperInk, rankLabel(w, card))
		fmt.Fprintf(&c.shapes, `<path transform="translate(%g %g)scale(.25)" fill="%s"%s d="%s"/>`, middle.x, middle.y+3, fill, pen{paperInk, 1.6}.attributes(), suitShapes[card.String()[1]])
	}
}

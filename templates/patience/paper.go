package patience

import (
	"cmp"

	"threebythree/templates/internal/svg"
	"threebythree/templates/words"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// The sizes of printed cards, and of the moves written under them.
const (
	paperCardWidth, paperCardHeight = 10, 13
	paperCardGap                    = 1.5
	paperCardsAcross                = 9
	paperMoveSize, paperMoveHeight  = 3.9, 4.2
)

// PaperRules names the rules to print with a puzzle: the one that sets its task, and those of its variant.
func PaperRules(task string, v patience.Variant) []string {
	rules := []string{task, "clearing"}
	if !v.Diag {
		rules = append(rules, "no-diagonals")
	}
	if v.Full {
		rules = append(rules, "full")
	}
	if v.Migrate {
		rules = append(rules, "sliding")
	}
	if v.Jokers {
		rules = append(rules, "jokers")
	}
	return rules
}

// PaperLegend says how to read the moves under the cards of an answer.
func PaperLegend(w *words.Catalogue) string {
	return w.Say("paper.cards.key") + " " + w.Say("paper.cards.squares")
}

// OnPaper draws a game with its deck face up, and the same with the answer's moves
// under each card, as standalone SVG in black and white.
func OnPaper(w *words.Catalogue, task string, game patience.Game, answer []patience.Move) (puzzle, solved string) {
	var cards []any
	for _, card := range game.Deck() {
		cards = append(cards, card.Fact())
	}
	title := w.Say("paper.cards.picture", "task", task, "cards", fact.List(cards...))
	return printCards(w, title, game, nil), printCards(w, title, game, answer)
}

func printCards(w *words.Catalogue, title string, game patience.Game, answer []patience.Move) string {
	const across, down = paperCardWidth + paperCardGap, paperCardHeight + paperCardGap
	var c svg.Canvas
	deck, under := game.Deck(), movesByCard(answer)
	columns := max(min(len(deck), paperCardsAcross), 3)
	for i, square := range ReadingOrder {
		corner := svg.Spot{X: paperCardGap + (float64(columns-3)/2+float64(i%3))*across,
			Y: paperCardGap + float64(i/3)*down}
		printCard(&c, w, corner, game.Grid()[square], square.String())
	}
	top := 3*down + 4*paperCardGap
	for first := 0; first < len(deck); first += columns {
		deepest := 0
		for i := first; i < min(first+columns, len(deck)); i++ {
			corner := svg.Spot{X: paperCardGap + float64(i-first)*across, Y: top}
			printCard(&c, w, corner, deck[i], "")
			for row, move := range under[i] {
				c.Text(corner.Moved(paperCardWidth/2, down+1+float64(row)*paperMoveHeight), paperMoveSize, svg.Ink,
					printedMove(move))
			}
			deepest = max(deepest, len(under[i]))
		}
		top += down + float64(deepest)*paperMoveHeight
	}
	return c.Standalone(title, svg.Spot{X: paperCardGap + float64(columns)*across, Y: top + paperCardGap})
}

var slideArrows = map[patience.Move]string{patience.Up: "↑", patience.Down: "↓", patience.Left: "←",
	patience.Right: "→"}

// printedMove names a line by its two ends and a slide by an arrow, which need no knowledge of the notation.
func printedMove(move patience.Move) string {
	if line, clears := move.Line(); clears {
		squares := line.Squares()
		return squares[0].String() + "-" + squares[2].String()
	}
	return cmp.Or(slideArrows[move], move.String())
}

// movesByCard gives each card of the deck its placing and the clears and slides that follow. The first also has any
// before it.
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
func printCard(c *svg.Canvas, w *words.Catalogue, corner svg.Spot, card patience.Card, square string) {
	outline, middle := svg.Hairline, corner.Moved(paperCardWidth/2, paperCardHeight/2)
	if card == patience.NoCard {
		outline.Width /= 2
	}
	c.Addf(`<rect x="%g" y="%g" width="%d" height="%d" rx="1" fill="none"%s/>`, corner.X, corner.Y, paperCardWidth,
		paperCardHeight, outline)
	switch {
	case card == patience.NoCard:
		c.Text(middle, paperMoveSize, svg.Ink, square)
	case card.IsJoker():
		c.Text(middle, 7, svg.Ink, "★") // its name would be too small to read
	default:
		fill := svg.Ink
		if isRed(card) {
			fill = svg.White
		}
		c.Text(middle.Moved(0, -3), 5.6, svg.Ink, rankLabel(w, card))
		c.Addf(`<path transform="translate(%g %g)scale(.25)" fill="%s"%s d="%s"/>`, middle.X, middle.Y+3, fill,
			svg.Pen{Colour: svg.Ink, Width: 1.6}, suitShapes[card.String()[1]])
	}
}

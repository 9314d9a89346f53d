package patience

import (
	"bytes"
	"fmt"

	"threebythree/templates/internal/svg"
	"threebythree/templates/words"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// The sizes of a card's face, and of a grid of them.
const (
	faceWidth, faceHeight, faceGap = 100, 128, 10
	gridWidth, gridHeight          = 3*faceWidth + 2*faceGap, 3*faceHeight + 2*faceGap
)

// A table is a game laid out with the cards that pages show.
type table struct {
	svg.Canvas
	words *words.Catalogue
}

// DealOnTable draws what a player first sees of a deal, and says the same in words.
func DealOnTable(w *words.Catalogue, game patience.Game) (picture, inWords string) {
	const scale, beneath, step = 1.5, 2, 7
	t, left := newTable(w), scale*faceWidth+beneath*step+3*faceGap
	top := svg.Spot{X: beneath * step, Y: (gridHeight - scale*faceHeight) / 2}
	for i := float64(beneath); i > 0; i-- {
		t.Addf(`<g transform="translate(%g %g)scale(%g)">%s</g>`, top.X-i*step, top.Y+i*step, scale, blankCard)
	}
	t.card(game.Card(), top, scale)
	grid := t.grid(game.Grid(), svg.Spot{X: left})
	inWords = w.Say("diagram.face-up", "grid", grid, "card", game.Card().Fact())
	return t.OnTable(svg.Spot{X: left + gridWidth, Y: gridHeight}), inWords
}

// OpenGameOnTable draws a game with the cards to come face up below its grid, and says the same in words.
func OpenGameOnTable(w *words.Catalogue, game patience.Game) (picture, inWords string) {
	const width, top, largest = 540, gridHeight + 3*faceGap, 0.75
	t, count := newTable(w), float64(game.Left())
	grid := t.grid(game.Grid(), svg.Spot{X: (width - gridWidth) / 2})
	scale := min(largest, width/(count*(faceWidth+faceGap)))
	step := scale * (faceWidth + faceGap)
	var cards []any
	for i, card := range game.Deck() {
		t.card(card, svg.Spot{X: (width-count*step+scale*faceGap)/2 + float64(i)*step, Y: top}, scale)
		cards = append(cards, card.Fact())
	}
	inWords = w.Say("paper.cards.picture", "task", grid, "cards", fact.List(cards...))
	return t.OnTable(svg.Spot{X: width, Y: top + scale*faceHeight}), inWords
}

func newTable(w *words.Catalogue) *table {
	t := &table{words: w}
	t.Addf("%s", suitDefinitions())
	return t
}

var blankCard = fmt.Sprintf(`<rect width="%d" height="%d" rx="9" fill="#fffdf8" stroke="#0005" stroke-width="1"/>`,
	faceWidth, faceHeight)

func (t *table) card(card patience.Card, corner svg.Spot, scale float64) {
	var face bytes.Buffer
	drawFace(&face, t.words, card)
	t.Addf(`<g transform="translate(%.2f %.2f)scale(%.3f)" fill="%s" text-anchor="start">%s%s</g>`,
		corner.X, corner.Y, scale, inkOf(card), blankCard, &face)
}

// grid draws the nine squares, and returns them in words.
func (t *table) grid(grid patience.Grid, corner svg.Spot) string {
	var squares []any
	for i, square := range ReadingOrder {
		at := corner.Moved(float64(i%3*(faceWidth+faceGap)), float64(i/3*(faceHeight+faceGap)))
		if card := grid[square]; card == patience.NoCard {
			t.Addf(`<rect x="%g" y="%g" width="%d" height="%d" rx="9" fill="currentColor" opacity=".16"/>`,
				at.X, at.Y, faceWidth, faceHeight)
		} else {
			t.card(card, at, 1)
			squares = append(squares, fact.New("diagram.square", "square", square.String(), "card", card.Fact()))
		}
	}
	if squares == nil {
		return t.words.Say("diagram.empty")
	}
	return t.words.Say("diagram.grid", "squares", fact.List(squares...))
}

package patience

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"threebythree/verify/patience"
)

// ReadingOrder lists the squares from the top left.
var ReadingOrder = []patience.Square{6, 7, 8, 3, 4, 5, 0, 1, 2}

// gameAttributes hands a position and its moves to the page's script.
func gameAttributes(g patience.Game, moves []patience.Move) templ.OrderedAttributes {
	attributes := templ.OrderedAttributes{
		{Key: "data-variant", Value: g.Variant().String()},
		{Key: "data-deck", Value: patience.FormatCards(g.Deck())},
	}
	if len(moves) > 0 {
		attributes = append(attributes, templ.KV[string, any]("data-moves", patience.FormatMoves(moves)))
	}
	if grid := g.Grid(); grid.Count() > 0 {
		codes := make([]string, len(grid))
		for i, card := range grid {
			if codes[i] = card.String(); card == patience.NoCard {
				codes[i] = "."
			}
		}
		attributes = append(attributes, templ.KV[string, any]("data-grid", strings.Join(codes, " ")))
	}
	return attributes
}

// moveList tells legal moves in words, in rounds that each end with a clear and
// show the grid just before it.
//
// It is most of a site's bytes, so it appends its HTML from a phrasebook, which has escaped the publisher's words.
// With templ and no phrasebook, a site with a year of solutions takes a third more CPU time to build.
func moveList(b *phrasebook, start patience.Game, moves []patience.Move) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		page, steps := make([]byte, 0, 16<<10), make([]byte, 0, 1<<10)
		game, first := start, 1
		for i, move := range moves {
			after, err := game.Play(move)
			if err != nil {
				return err
			}
			steps = add(b.addMove(add(steps, "<li>"), game, move), "</li>")
			if line, clears := move.Line(); clears || i == len(moves)-1 {
				shown, marked := after.Grid(), []patience.Square(nil)
				if clears {
					squares := line.Squares()
					shown, marked = game.Grid(), squares[:]
				}
				page = smallGrid(add(page, `<div class="round">`), b, shown, marked)
				page = add(page, `<ol start="`, strconv.Itoa(first), `">`)
				page = add(append(page, steps...), "</ol></div>")
				steps, first = steps[:0], i+2
			}
			game = after
		}
		_, err := w.Write(page)
		return err
	})
}

// smallGrid is hidden from screen readers, as the list beside it says the same.
func smallGrid(page []byte, b *phrasebook, grid patience.Grid, marked []patience.Square) []byte {
	page = add(page, `<div class="small-grid" aria-hidden="true">`)
	for _, square := range ReadingOrder {
		tag, class := "span", ""
		if slices.Contains(marked, square) {
			tag = "mark"
		}
		if isRed(grid[square]) {
			class = ` class="red"`
		}
		page = add(page, "<", tag, class, ">", b.labels[grid[square]], "</", tag, ">")
	}
	return add(page, "</div>")
}

func add(page []byte, texts ...string) []byte {
	for _, text := range texts {
		page = append(page, text...)
	}
	return page
}

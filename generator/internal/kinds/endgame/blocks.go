package endgame

import (
	"context"
	"io"
	"sync"

	"github.com/a-h/templ"

	"threebythree/generator/deck"
	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	markup "threebythree/templates/endgame"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

// A request is all that an endgame depends on.
type request struct {
	variant patience.Variant
	seed    uint64
	cards   int
}

// made holds the function that makes each request's endgame once, so that a preview does not search at every save.
var made sync.Map

func (r request) make() (endgame.Puzzle, error) {
	once, _ := made.LoadOrStore(r, sync.OnceValues(func() (endgame.Puzzle, error) {
		return endgame.Make(deck.Game(r.seed, r.variant), r.cards)
	}))
	return once.(func() (endgame.Puzzle, error))()
}

// drawBlock checks an endgame in an article, and leaves its search until it is rendered.
func drawBlock(_ string, block source.Value, page templates.Page) (templ.Component, error) {
	r, caption := request{variant: markup.UsualVariant, cards: endgame.UsualCards}, ""
	err := block.Fields(map[string]source.Reader{
		"seed": source.Parsed(&r.seed, input.Seed), "variant": source.Parsed(&r.variant, parseVariant),
		"cards": source.Parsed(&r.cards, endgame.ParseCards), "caption": figures.Text(page.Words(), &caption),
	})
	if err != nil {
		return nil, err
	}
	if !block.Has("seed") {
		return nil, block.Errorf("an endgame needs a seed, as in \"seed: 1\"")
	}
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		z, err := r.make()
		if err != nil {
			return block.Errorf("seed %d: %w", r.seed, err)
		}
		return markup.Figure(page, z, caption).Render(ctx, w)
	}), nil
}

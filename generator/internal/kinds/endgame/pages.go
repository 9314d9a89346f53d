package endgame

import (
	"github.com/a-h/templ"

	"threebythree/generator/internal/kind"
	"threebythree/templates"
	markup "threebythree/templates/endgame"
	cards "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/explain"
)

func pages(site kind.Site) ([]kind.Page, error) {
	say := site.Words.Say
	home := kind.Page{
		Page: templates.Page{Path: markup.Path, Title: say("endgame-page.menu"),
			Description: say("endgame-page.description"), Script: "endgame.js", Style: style},
		Draw: markup.BySeedOnly,
	}
	if site.Daily {
		home.Title = words.Capital(say("kind.endgame.today"))
		home.Menu, home.Rank, home.Offline = say("endgame-page.menu"), kind.AmongGames, true
		home.Draw = func(p templates.Page) templ.Component {
			return templates.Play(p, templates.Stage{Heading: p.Title, First: site.First, Last: site.Last, Kind: name},
				markup.WithForm(p))
		}
	}
	return []kind.Page{home}, nil
}

func announce(w *words.Catalogue, d kind.Daily) string {
	return w.Say("endgame-page.feed", "count", d.Puzzle.(*Puzzle).Start().Left())
}

func picture(w *words.Catalogue, d kind.Daily) (svg, inWords string) {
	return cards.OpenGameOnTable(w, d.Puzzle.(*Puzzle).Start())
}

func (z Puzzle) WithoutSolution() kind.Puzzle {
	z.Solution = nil
	return &z
}

func (z *Puzzle) DrawSolution(p templates.Page, at kind.Daily) templ.Component {
	return markup.SolutionPage(p, markup.Solution{
		Puzzle: z.Puzzle, Day: at.Day, Series: at.Series, Seed: z.seed(), Play: at.Page(),
	})
}

func (z *Puzzle) JSON(kind.Daily) kind.Keys {
	keys := z.ownKeys()
	keys["layout"] = explain.ControlsOf(z.Deal.Variant())
	return keys
}

func (z *Puzzle) ownKeys() kind.Keys {
	start := z.Start()
	keys := kind.Keys{
		"variant": start.Variant().String(),
		"seed":    z.seed(),
		"cards":   start.Left(),
		"grid":    endgame.FormatGrid(start.Grid()),
		"squares": endgame.FormatSquares(start.Grid()),
		"deck":    patience.FormatCards(start.Deck()),
	}
	keys.AddIfSet("solution", patience.FormatMoves(z.Solution))
	return keys
}

package patience

import (
	"fmt"

	"github.com/a-h/templ"

	"threebythree/generator/internal/kind"
	"threebythree/templates"
	markup "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
)

func pages(site kind.Site) ([]kind.Page, error) {
	say := site.Words.Say
	odds, err := oddsPage(site.Words)
	all := []kind.Page{
		{Page: templates.Page{Path: "seed/", Title: say("seed-page.title"), Description: say("seed-page.description"),
			Script: "seed.js", Style: "advice.css"},
			Draw: markup.Seed, Offline: true},
		{Page: templates.Page{Path: "free/", Title: say("free-page.title"), Description: say("free-page.description"),
			Script: "free.js"},
			Draw: markup.Free, Offline: true, Menu: say("free-page.title"), Rank: kind.AmongTools},
		{Page: templates.Page{Path: "tutorial/", Title: say("tutorial-page.title"), Script: "tutorial.js"},
			Draw: markup.Tutorial, Offline: true},
		{Page: templates.Page{Path: "articles/rules/"}, Offline: true, Menu: say("deals.rules"), Rank: kind.AmongRules},
		odds,
		{Menu: say("deals.menu"), Rank: kind.AmongGames},
	}
	return all, err
}

func announce(w *words.Catalogue, d kind.Daily) string {
	return w.Say("deals.announce", "difficulty", w.Number(d.Puzzle.(*Deal).Rating.Difficulty(), 0))
}

func picture(w *words.Catalogue, d kind.Daily) (svg, inWords string) {
	return markup.DealOnTable(w, d.Puzzle.(*Deal).Game())
}

func (d Deal) WithoutSolution() kind.Puzzle {
	d.Moves = nil
	return &d
}

func (d *Deal) DrawSolution(p templates.Page, at kind.Daily) templ.Component {
	return markup.SolutionPage(p, markup.Solution{
		Day: at.Day, Series: at.Series, Seed: d.Seed, Game: d.Game(), Moves: d.Moves, Wins: d.Rating.Wins,
		Tries: d.Rating.Tries, Streak: d.streak(),
	})
}

func (d *Deal) JSON(at kind.Daily) kind.Keys {
	keys := kind.Keys{
		"preset":     at.Series, // as a link's ?preset= names it
		"variant":    d.Variant.String(),
		"seed":       fmt.Sprint(d.Seed),
		"deck":       patience.FormatCards(d.Game().Deck()),
		"difficulty": d.Rating.Difficulty(),
		"layout":     explain.ControlsOf(d.Variant),
	}
	keys.AddIfSet("sound_streak", d.streak())
	keys.AddIfSet("moves", patience.FormatMoves(d.Moves))
	return keys
}

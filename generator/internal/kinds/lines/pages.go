package lines

import (
	"maps"
	"strconv"

	"github.com/a-h/templ"

	"threebythree/generator/internal/kind"
	"threebythree/templates"
	markup "threebythree/templates/lines"
	"threebythree/templates/words"
	"threebythree/verify/lines/display"
)

const (
	homePath  = "lines/"
	matchPath = "lines/play/"
)

func pages(site kind.Site) ([]kind.Page, error) {
	say := site.Words.Say
	home := kind.Page{
		Page: templates.Page{Path: homePath, Title: words.Capital(say("kind.lines.today")),
			Description: say("lines-page.description"), Script: "lines.js", Style: style},
		Draw: func(p templates.Page) templ.Component {
			return templates.Play(p, templates.Stage{Heading: p.Title, First: site.First, Last: site.Last, Kind: name},
				markup.Intro(p))
		},
		Offline: true, Menu: say("lines-page.menu"), Rank: kind.AmongGames,
	}
	match := kind.Page{
		Page: templates.Page{Path: matchPath, Title: say("match-page.title"),
			Description: say("match-page.description"), Script: "lines-play.js", Style: style},
		Draw: markup.Match, Offline: true,
	}
	return []kind.Page{home, match}, nil
}

func announce(w *words.Catalogue, d kind.Daily) string {
	z := d.Puzzle.(*Puzzle)
	return w.Say("lines-page.feed", "count", z.N, "game", display.Title(z.Game))
}

func picture(w *words.Catalogue, d kind.Daily) (svg, inWords string) {
	return markup.Picture{Position: d.Puzzle.(*Puzzle).Start()}.OnTable(w)
}

func (z Puzzle) WithoutSolution() kind.Puzzle {
	z.Solution, z.Proof = nil, nil
	return &z
}

func (z *Puzzle) DrawSolution(p templates.Page, at kind.Daily) templ.Component {
	if z.Solution != nil {
		return markup.Answer(p, at.Day, at.Series, z.Puzzle, z.Start())
	}
	puzzle := templ.Attributes{
		"data-game": z.Game.String(), "data-setup": z.Game.FormatMoves(z.Setup),
		"data-win-in": strconv.Itoa(z.N), "data-seed": z.seed(),
	}
	return templ.Join(
		markup.Question(p, at.Day, at.Series, z.Puzzle, z.Start()),
		templates.SolutionToWorkOut(p, at.Day, at.Series, "lines-solution", puzzle),
	)
}

func (z *Puzzle) JSON(kind.Daily) kind.Keys {
	keys := z.ownKeys()
	maps.Copy(keys, z.gameKeys())
	return keys
}

func (z *Puzzle) ownKeys() kind.Keys {
	marks := map[string]string{}
	for _, m := range z.Setup {
		marks[z.Game.CellName(m.Cell)] = m.Mark.String()
	}
	keys := kind.Keys{
		"seed":   z.seed(),
		"setup":  z.Game.FormatMoves(z.Setup),
		"marks":  marks,
		"win_in": z.N,
		"unique": z.Unique,
	}
	keys.AddIfSet("solution", z.Game.FormatMoves(z.Solution))
	return keys
}

// gameKeys depend only on the game and the side to move.
func (z *Puzzle) gameKeys() kind.Keys {
	return kind.Keys{
		"game": z.Game.String(), "shape": display.Shape(z.Game), "brief": display.Brief(z.Start()),
		"examples": display.PlainExamples(z.Game),
	}
}

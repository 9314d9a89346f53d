package pages

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kinds/deals"
	"threebythree/generator/internal/output"
	"threebythree/templates"
	"threebythree/verify/patience"
)

func (l *layout) first() date.Date { return l.Days[0].Date }
func (l *layout) last() date.Date  { return l.Days[len(l.Days)-1].Date }

// addDays adds the home page and every stored day. Future days are built too,
// so that the site needs no daily rebuild, but nothing lists them.
func (l *layout) addDays() {
	l.addPage(templates.Page{Script: "play.js"}, func(p templates.Page) templ.Component {
		return templates.Home(p, l.first().Time(), l.last().Time())
	})
	l.addPage(templates.Page{Path: "embed/", Script: "play.js", Unlisted: true}, func(p templates.Page) templ.Component {
		return templates.Embed(p, l.first().Time(), l.last().Time())
	})
	for _, day := range l.Days {
		when, future := day.Date.Time(), day.Date > l.Today
		var names []string
		for _, deal := range l.deals(day) {
			names = append(names, deal.Variant.Preset())
			page := templates.Page{
				Path:     templates.SolutionPath(when, deal.Variant.Preset()),
				Title:    "Solution: " + deal.Variant.Preset() + ", " + when.Format("2 January 2006"),
				Unlisted: future,
			}
			l.addPage(page, func(p templates.Page) templ.Component {
				return templates.SolutionPage(p, templates.Solution{Day: when, Seed: deal.Seed, Game: deal.Game(), Moves: deal.Moves,
					Wins: deal.Rating.Wins, Tries: deal.Rating.Tries})
			})
		}
		page := templates.Page{Path: templates.DayPath(when), Title: day.Date.Long(), Script: "play.js", Unlisted: future}
		l.addPage(page, func(p templates.Page) templ.Component { return templates.Day(p, when, names, linePuzzle(day) != nil) })
		l.add(output.File{Path: "api/" + day.Date.String() + ".json", Render: func(b *bytes.Buffer) error {
			return json.NewEncoder(b).Encode(l.dayJSON(day))
		}})
	}
}

func (l *layout) deals(day *calendar.Day) (all []*deals.Deal) {
	for _, entry := range day.Entries {
		if deal, ok := entry.Puzzle.(*deals.Deal); ok {
			all = append(all, deal)
		}
	}
	return all
}

// dayJSON is read by the site's own player and by other clients, so its keys are kept for good.
type dayJSON struct {
	Version  int         `json:"version"`
	Date     string      `json:"date"`
	Page     string      `json:"page"`
	Patience []dealJSON  `json:"patience"`
	Lines    *puzzleJSON `json:"lines,omitempty"`
}

type dealJSON struct {
	Preset       string  `json:"preset"`
	Variant      string  `json:"variant"`
	Seed         string  `json:"seed"`
	Deck         string  `json:"deck"`
	Difficulty   float64 `json:"difficulty"`
	Moves        string  `json:"moves"`
	SolutionPage string  `json:"solution_page"`
}

func (l *layout) dayJSON(day *calendar.Day) dayJSON {
	when := day.Date.Time()
	out := dayJSON{Version: 1, Date: day.Date.String(), Page: templates.DayPath(when), Patience: []dealJSON{}, Lines: newPuzzleJSON(day)}
	for _, deal := range l.deals(day) {
		out.Patience = append(out.Patience, dealJSON{
			Preset:       deal.Variant.Preset(),
			Variant:      deal.Variant.String(),
			Seed:         strconv.FormatUint(deal.Seed, 10),
			Deck:         patience.FormatCards(deal.Game().Deck()),
			Difficulty:   deal.Rating.Difficulty(),
			Moves:        patience.FormatMoves(deal.Moves),
			SolutionPage: templates.SolutionPath(when, deal.Variant.Preset()),
		})
	}
	return out
}

func (l *layout) addArchive() {
	add := func(path string, month date.Date) {
		archive := templates.Archive{Month: month.Time(), First: l.first().Time(), Today: min(l.Today, l.last()).Time(), Last: l.last().Time()}
		page := templates.Page{Path: path, Title: "Archive", Script: "archive.js"}
		if path != "archive/" {
			page.Title += ": " + archive.Month.Format("January 2006")
			page.Unlisted = month > l.Today
		}
		l.addPage(page, func(p templates.Page) templ.Component { return templates.ArchiveMonth(p, archive) })
	}
	add("archive/", min(max(l.Today, l.first()), l.last()))
	sameMonth := func(a, b *calendar.Day) bool { return a.Date.Month() == b.Date.Month() }
	for _, day := range slices.CompactFunc(slices.Clone(l.Days), sameMonth) {
		add(templates.MonthPath(day.Date.Time()), day.Date)
	}
}

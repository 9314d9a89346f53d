package patience

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/a-h/templ"

	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
	markup "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/patience"
)

// An oddsReader gathers the odds page, and remembers any figure that is missing.
type oddsReader struct {
	words *words.Catalogue
	set   figures.Set
	err   error
}

func oddsPage(w *words.Catalogue) (kind.Page, error) {
	set, err := figures.Stored()
	if err != nil {
		return kind.Page{}, err
	}
	r := &oddsReader{words: w, set: set}
	var odds markup.Odds
	for _, v := range patience.Variants() {
		odds.Variants = append(odds.Variants, r.variant(v))
	}
	for _, preset := range patience.Presets() {
		odds.Calibration = append(odds.Calibration, r.calibration(preset.Variant))
		odds.Ratings = append(odds.Ratings, r.ratings(preset.Variant))
	}
	odds.Ceilings, odds.Regrets = r.ceilings(), r.regrets()
	return kind.Page{
		Page: templates.Page{Path: "odds/", Title: w.Say("odds.title"), Description: w.Say("odds.description")},
		Draw: func(p templates.Page) templ.Component { return markup.OddsPage(p, odds) },
		Menu: w.Say("odds.menu"), Rank: kind.AmongReferences,
	}, r.err
}

func (r *oddsReader) figure(v patience.Variant, name string) figures.Figure {
	figure, ok := r.set[v.String()+"/"+name]
	if !ok && r.err == nil {
		r.err = errors.New("this release lacks the figure " + v.String() + "/" + name + "; run \"make figures\"")
	}
	return figure
}

func (r *oddsReader) bar(v patience.Variant, player string) templates.Bar {
	return r.figure(v, player).Bar(r.words, r.words.Say("odds.player."+player))
}

func (r *oddsReader) percent(v patience.Variant, name string) string {
	return figures.Percent(r.words, r.figure(v, name).Value)
}

func (r *oddsReader) variant(v patience.Variant) markup.VariantOdds {
	w, known, coach := r.words, r.figure(v, "hindsight"), r.figure(v, "coach")
	var perfect templates.Bar
	if v.Divisor == 5 {
		perfect = r.bar(v, "perfect")
		perfect.Text = figures.PercentTo(w, perfect.Value, 3)
	} else {
		perfect = templates.Bar{Label: w.Say("odds.player.perfect"), Note: w.Say("odds.bracket")}
		perfect.Low, _ = coach.Interval()
		_, perfect.High = known.Interval()
		perfect.Text = figures.Range(w, perfect.Low, perfect.High)
	}
	return markup.VariantOdds{
		Variant: v,
		Best:    perfect.Text,
		Bars: []templates.Bar{r.bar(v, "hindsight"), perfect, r.bar(v, "coach"), r.bar(v, "outs"),
			r.bar(v, "greedy"), r.bar(v, "random")},
		Sample: w.Say("odds.sample", "known", int(known.Of), "coach", int(coach.Of),
			"others", int(r.figure(v, "outs").Of)),
	}
}

// ceilings sets the coach beside perfect play. For divisor 10 that is estimated, as the coach's rate plus its regret.
func (r *oddsReader) ceilings() templates.Table {
	w := r.words
	table := templates.Table{
		Caption: w.Say("odds.ceiling-caption"),
		Head:    []string{w.Say("odds.rules"), w.Say("odds.player.coach"), w.Say("odds.player.perfect")},
	}
	for _, preset := range patience.Presets() {
		v := preset.Variant
		coach := r.bar(v, "coach")
		var perfect string
		if v.Divisor == 5 {
			perfect = r.percent(v, "perfect")
		} else {
			estimate := coach.Value + r.figure(v, "regret/total").Value
			perfect = w.Say("odds.estimate", "chance", figures.PercentTo(w, estimate, 0))
		}
		table.Rows = append(table.Rows, []string{words.Capital(w.Say("series." + preset.Name)),
			coach.Text + " (" + coach.Note + ")", perfect})
	}
	return table
}

// regrets shows when the coach gives up its points.
func (r *oddsReader) regrets() templates.Table {
	w := r.words
	table := templates.Table{Caption: w.Say("odds.regret-caption"), Head: []string{w.Say("odds.unseen")}}
	stages := [][2]int{{32, 50}, {20, 31}, {11, 19}, {9, 10}}
	for _, stage := range stages {
		table.Head = append(table.Head, w.Say("figure.range", "low", stage[0], "high", stage[1]))
	}
	for _, preset := range patience.Presets() {
		row := []string{words.Capital(w.Say("series." + preset.Name))}
		for _, stage := range stages {
			regret := r.figure(preset.Variant, fmt.Sprintf("regret/%d-%d", stage[0], stage[1]))
			row = append(row, w.Number(100*regret.Value, 2))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (r *oddsReader) calibration(v patience.Variant) templates.Table {
	const enoughGames = 200
	w := r.words
	table := templates.Table{
		Caption: w.Say("odds.calibration-caption", "count", enoughGames),
		Head:    []string{w.Say("odds.said"), w.Say("odds.won"), w.Say("odds.games")},
	}
	for tenth := range 10 {
		name := "tenth-" + strconv.Itoa(tenth)
		if won := r.set[v.String()+"/"+name+"/won"]; won.Of >= enoughGames {
			table.Rows = append(table.Rows, []string{r.percent(v, name+"/said"), r.percent(v, name+"/won"),
				figures.Count(w, won.Of)})
		}
	}
	return table
}

func (r *oddsReader) ratings(v patience.Variant) templates.Table {
	w := r.words
	table := templates.Table{
		Caption: w.Say("odds.ratings-caption", "count", int(r.figure(v, "rated-deals").Value),
			"points", w.Number(100*r.figure(v, "target-gap").Value, 1),
			"most", w.Number(100*r.figure(v, "widest-target-gap").Value, 1), "sound", r.percent(v, "sound"),
			"worst", r.percent(v, "worst-sound")),
		Head: []string{w.Say("odds.day"), w.Say("odds.target"), w.Say("odds.fresh")},
	}
	for weekday := range 7 {
		name := "weekday-" + strconv.Itoa(weekday)
		table.Rows = append(table.Rows, []string{w.Say("date.weekday." + strconv.Itoa(weekday+1)),
			r.percent(v, name+"/target"), r.percent(v, name+"/fresh")})
	}
	return table
}

package deals

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/kind"
	"threebythree/templates"
	"threebythree/templates/words"
	"threebythree/verify/patience"
)

// An oddsReader gathers the odds page, and remembers any figure that is missing.
type oddsReader struct {
	set figures.Set
	err error
}

func oddsPage(w *words.Catalogue) (kind.Page, error) {
	set, err := figures.Stored()
	if err != nil {
		return kind.Page{}, err
	}
	r := &oddsReader{set: set}
	var odds templates.Odds
	for _, v := range patience.Variants() {
		odds.Variants = append(odds.Variants, r.variant(v))
	}
	for _, preset := range patience.Presets() {
		odds.Calibration = append(odds.Calibration, r.calibration(preset.Variant))
		odds.Ratings = append(odds.Ratings, r.ratings(preset.Variant))
	}
	return kind.Page{
		Page: templates.Page{Path: "odds/", Title: w.Say("odds.title"), Description: w.Say("odds.description")},
		Draw: func(p templates.Page) templ.Component { return templates.OddsPage(p, odds) },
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

func (r *oddsReader) variant(v patience.Variant) templates.VariantOdds {
	known, coach, outs := r.figure(v, "hindsight"), r.figure(v, "coach"), r.figure(v, "outs")
	var perfect templates.Bar
	if v.Divisor == 5 {
		perfect = r.figure(v, "perfect").Bar("Perfect play")
		perfect.Text = strconv.FormatFloat(100*perfect.Value, 'f', 3, 64) + "%"
	} else {
		perfect = templates.Bar{Label: "Perfect play", Note: "a bracket"}
		perfect.Low, _ = coach.Interval()
		_, perfect.High = known.Interval()
		perfect.Text = figures.Percent(perfect.Low) + " to " + figures.Percent(perfect.High)
	}
	return templates.VariantOdds{
		Variant: v,
		Best:    perfect.Text,
		Bars: []templates.Bar{known.Bar("Deck known"), perfect, coach.Bar("The coach"), outs.Bar("Outs"),
			r.figure(v, "greedy").Bar("Greedy"), r.figure(v, "random").Bar("Random")},
		Sample: fmt.Sprintf("Seeds 1 to %s with the deck known, to %s for the coach, and to %s for the others.",
			figures.Count(known.Of), figures.Count(coach.Of), figures.Count(outs.Of)),
	}
}

func (r *oddsReader) calibration(v patience.Variant) templates.Table {
	const enoughGames = 500
	table := templates.Table{
		Caption: fmt.Sprintf("Tenths that fewer than %d games reached are left out.", enoughGames),
		Head:    []string{"The coach said", "It won", "Games"},
	}
	for tenth := range 10 {
		name := "tenth-" + strconv.Itoa(tenth)
		if won := r.set[v.String()+"/"+name+"/won"]; won.Of >= enoughGames {
			table.Rows = append(table.Rows, []string{figures.Percent(r.figure(v, name+"/said").Value), figures.Percent(won.Value), figures.Count(won.Of)})
		}
	}
	return table
}

func (r *oddsReader) ratings(v patience.Variant) templates.Table {
	table := templates.Table{
		Caption: fmt.Sprintf("Share of tries won. On average, fresh tries moved a deal’s rating by %.1f points.", 100*r.figure(v, "rating-gap").Value),
		Head:    []string{"Day", "As rated", "Fresh tries"},
	}
	for weekday := range 7 {
		name := "weekday-" + strconv.Itoa(weekday)
		table.Rows = append(table.Rows, []string{time.Weekday((weekday + 1) % 7).String(),
			figures.Percent(r.figure(v, name+"/rated").Value), figures.Percent(r.figure(v, name+"/fresh").Value)})
	}
	return table
}

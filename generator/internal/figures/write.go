package figures

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"threebythree/generator/internal/source"
	"threebythree/templates"
	"threebythree/templates/words"
)

// Percent writes a share with as many decimals as it takes to tell it from 0% and 100%.
func Percent(w *words.Catalogue, share float64) string { return percent(w, share, 1) }

func percent(w *words.Catalogue, share float64, decimals int) string {
	for gap := 100 * min(share, 1-share); gap > 0 && gap < math.Pow10(1-decimals) && decimals < 4; {
		decimals++
	}
	if share == 0 || share == 1 {
		decimals = 0
	}
	return PercentTo(w, share, decimals)
}

// PercentTo writes a share with so many decimals.
func PercentTo(w *words.Catalogue, share float64, decimals int) string {
	return w.Say("number.percent", "value", w.Number(100*share, decimals))
}

// Range writes the span between two shares.
func Range(w *words.Catalogue, low, high float64) string {
	decimals := 1
	if high-low < 0.001 { // or the ends could read the same
		decimals = 2
	}
	return w.Say("figure.range", "low", percent(w, low, decimals), "high", percent(w, high, decimals))
}

// Count writes a whole number.
func Count(w *words.Catalogue, n uint64) string { return w.Number(float64(n), 0) }

// Bar returns the figure as a bar of a chart.
func (f Figure) Bar(w *words.Catalogue, label string) templates.Bar {
	low, high := f.Interval()
	bar := templates.Bar{
		Label: label, Value: f.Value, Low: low, High: high, Text: Percent(w, f.Value), Note: w.Say("figure.exact"),
	}
	if f.Of > 0 {
		bar.Note = Range(w, low, high)
	}
	return bar
}

// In writes the figure in one of the forms that an article may ask for.
func (f Figure) In(w *words.Catalogue, form string) (string, error) {
	if f.Text != "" {
		if form != "" {
			return "", fmt.Errorf("this figure is not a percentage, so it has no forms; remove %q", form)
		}
		return sayStored(w, f.Text), nil
	}
	forms := map[string]string{"": Percent(w, f.Value), "round": PercentTo(w, f.Value, 0),
		"rest": Percent(w, 1-f.Value)}
	if f.Value < 1 {
		forms["loses"] = w.Say("figure.one-in", "count", int(math.Round(1/(1-f.Value))))
	} else if f.Of > 0 {
		forms["loses"] = w.Say("figure.none-in", "count", int(f.Of))
	}
	if f.Of > 0 {
		low, high := f.Interval()
		forms["won"], forms["lost"], forms["of"] = Count(w, f.Won), Count(w, f.Of-f.Won), Count(w, f.Of)
		forms["interval"] = Range(w, low, high)
	}
	text, ok := forms[strings.ToLower(form)]
	if !ok {
		return "", fmt.Errorf("this figure has no form %q; %s",
			form, source.Suggest(form, slices.Sorted(maps.Keys(forms))[1:]))
	}
	return text, nil
}

// sayStored words the quoted values of the files' format: a count with commas, a
// winner, or a result. Anything else is notation.
func sayStored(w *words.Catalogue, text string) string {
	if n, err := strconv.ParseUint(strings.ReplaceAll(text, ",", ""), 10, 64); err == nil {
		return Count(w, n)
	}
	if winner, ply, ok := strings.Cut(text, " player, on ply "); ok {
		return w.Say("figure.result."+winner, "ply", ply)
	}
	switch text {
	case "draw":
		return w.Say("figure.result.draw")
	case "first", "second", "none":
		return w.Say("figure.winner." + text)
	}
	return text
}

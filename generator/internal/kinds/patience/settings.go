package patience

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"threebythree/generator/deck/fair"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/verify/patience"
)

// presetOf returns the name of the preset with these rules, or "".
func presetOf(rules string) string {
	v, _ := patience.ParseVariant(rules) // no preset has the zero variant
	return v.Preset()
}

// pinSeries reads the "preset" of a pin, which may be spelled out as its rules.
func pinSeries(preset string) string { return cmp.Or(presetOf(preset), preset, "classic") }

func presetSeries(preset patience.Preset) kind.Series {
	return kind.Series{Name: preset.Name, Picker: newDealer(preset.Variant)}
}

func allPresets(source.Place) (series []kind.Series, err error) {
	for _, preset := range patience.Presets() {
		series = append(series, presetSeries(preset))
	}
	return series, nil
}

func readPresets(list source.Value) (series []kind.Series, err error) {
	seen := map[string]bool{}
	err = source.Each(func(item source.Value) error {
		var preset patience.Preset
		if err := source.Parsed(&preset, parsePreset)(item); err != nil {
			return err
		}
		if seen[preset.Name] {
			return item.Errorf("%s is listed twice; remove one", preset.Name)
		}
		series, seen[preset.Name] = append(series, presetSeries(preset)), true
		return nil
	})(list)
	if err == nil && series == nil {
		err = list.Errorf("the list is empty; name at least one preset, or remove the key to get all five")
	}
	return series, err
}

// parsePreset finds a preset by its name or its spelled-out variant.
func parsePreset(text string) (patience.Preset, error) {
	var names []string
	for _, preset := range patience.Presets() {
		if preset.Name == presetOf(text) {
			return preset, nil
		}
		names = append(names, preset.Name)
	}
	return patience.Preset{}, fmt.Errorf("unknown preset %.40q; %s", text, source.Suggest(text, names))
}

func readSeries(readers map[string]source.Reader) func() (kind.Picker, error) {
	var variant patience.Variant
	readers["variant"] = source.Parsed(&variant, patience.ParseVariant)
	var wins []int
	var place source.Place
	readers["wins"] = func(list source.Value) (err error) {
		place = list.Place()
		wins, err = readWins(list)
		return err
	}
	return func() (kind.Picker, error) {
		d := newDealer(variant)
		if wins == nil {
			return d, nil
		}
		if most := slices.Max(wins); most > fair.HighestTarget(variant) {
			return nil, fmt.Errorf("wins: too few deals are so easy that the casual player wins them %d%% of the "+
				"time; %s", most, d.reach())
		}
		d.place = place
		for weekday := range d.wins {
			d.wins[weekday] = wins[weekday%len(wins)]
		}
		return d, nil
	}
}

// readWins reads a target for each weekday, or one for all.
func readWins(list source.Value) (wins []int, err error) {
	err = source.Each(func(item source.Value) error {
		wins = append(wins, 0)
		return source.Parsed(&wins[len(wins)-1], parsePercent)(item)
	})(list)
	if err == nil && len(wins) != 1 && len(wins) != 7 {
		err = list.Errorf("the list has %d numbers; give seven, Monday first, or one for every day", len(wins))
	}
	return wins, err
}

func parsePercent(text string) (int, error) {
	percent, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(text, "%")))
	if err != nil || percent < 0 || percent > 100 {
		return 0, fmt.Errorf("%.40q is not a whole percentage from 0 to 100; "+
			"write one, such as 60, or a list, such as [60, 55, 50, 45, 40, 35, 30]", text)
	}
	return percent, nil
}

package deals

import (
	"fmt"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/verify/patience"
)

// presetOf returns the name of the preset with these rules, or "".
func presetOf(rules string) string {
	v, _ := patience.ParseVariant(rules) // no preset has the zero variant
	return v.Preset()
}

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
	return func() (kind.Picker, error) { return newDealer(variant), nil }
}

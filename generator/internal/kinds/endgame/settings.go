package endgame

import (
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	markup "threebythree/templates/endgame"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

func parseVariant(text string) (patience.Variant, error) {
	v, err := patience.ParseVariant(text)
	if err != nil {
		return v, err
	}
	return v, endgame.CheckVariant(v)
}

func (p *picker) read(v source.Value) error {
	p.place = v.Place()
	return source.Parsed(&p.variant, parseVariant)(v)
}

func readSeries(readers map[string]source.Reader) func() (kind.Picker, error) {
	p := new(picker)
	readers[name] = p.read
	return func() (kind.Picker, error) { return p, nil }
}

// readShort reads a variant, or true for the usual one, or false.
func readShort(v source.Value) ([]kind.Series, error) {
	p := &picker{markup.UsualVariant, v.Place()}
	series := []kind.Series{{Name: name, Picker: p}}
	var wanted bool
	if source.Bool(&wanted)(v) != nil {
		return series, p.read(v)
	}
	if !wanted {
		return nil, nil
	}
	return series, nil
}

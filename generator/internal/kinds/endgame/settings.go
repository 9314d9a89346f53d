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

func (p *picker) readCards(list source.Value) error {
	err := source.Each(func(v source.Value) error {
		p.cards = append(p.cards, 0)
		return source.Parsed(&p.cards[len(p.cards)-1], endgame.ParseCards)(v)
	})(list)
	if err == nil && len(p.cards) != 1 && len(p.cards) != 7 {
		return list.Errorf("give one number, or seven with Monday first, as in [4, 5, 5, 6, 6, 7, 8]")
	}
	return err
}

func readSeries(readers map[string]source.Reader) func() (kind.Picker, error) {
	p := new(picker)
	readers[name], readers["cards"] = p.read, p.readCards
	return func() (kind.Picker, error) { return p, nil }
}

// readShort reads a variant, or true for the usual one, or false.
func readShort(v source.Value) ([]kind.Series, error) {
	p := &picker{variant: markup.UsualVariant, place: v.Place()}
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

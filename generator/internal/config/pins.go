package config

import (
	"fmt"
	"slices"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/verify/input"
)

// A Pin puts a puzzle of the publisher's choice on a date.
type Pin struct {
	Date   date.Date
	Series string
	Seed   uint64
	Place  source.Place

	Position *source.Value // the whole pin, if it writes out a position in place of a seed
}

func skip(source.Value) error { return nil }

// Compose has a series read the pin's Position.
func (p Pin) Compose(series kind.Series) (kind.Composition, error) {
	composer, ok := series.Picker.(kind.Composer)
	if !ok {
		return nil, p.Position.Errorf("the series %s takes only a seed; give one, or name another series", series.Name)
	}
	return composer.Compose(p.Date, *p.Position, map[string]source.Reader{"date": skip, "series": skip, "preset": skip})
}

// Digest changes with anything that the pin says.
func (p Pin) Digest() string {
	said := fmt.Sprintln(p.Date, p.Series, p.Seed)
	if p.Position != nil {
		for field := range p.Position.All() {
			var text string
			source.Text(&text)(field.Value) // Compose reports a value that is not text
			said += fmt.Sprintln(field.Name, text)
		}
	}
	return strings.TrimSpace(kind.Digest("", said))
}

// PinIndex returns where the pin of a date and series stands in the site's list, or -1.
func (s *Site) PinIndex(on date.Date, series string) int {
	return slices.IndexFunc(s.Pins, func(pin Pin) bool { return pin.Date == on && pin.Series == series })
}

// readPin adds one item of "pins".
func (s *Site) readPin(v source.Value, kinds kind.List) error {
	pin := Pin{Place: v.Place()}
	var preset string
	readers := map[string]source.Reader{
		"date":   source.Date(&pin.Date),
		"series": source.Text(&pin.Series),
		"preset": source.Text(&preset),
		"seed":   source.Parsed(&pin.Seed, input.Seed),
	}
	for _, k := range kinds {
		for _, key := range k.PinKeys {
			readers[key] = func(source.Value) error { pin.Position = &v; return nil }
		}
	}
	if err := v.Fields(readers); err != nil {
		return err
	}
	if pin.Date == 0 || !v.Has("seed") && pin.Position == nil {
		return v.Errorf("a pin needs a date and a seed or a position, as in \"- {date: 2027-02-14, series: classic, seed: 42}\"")
	}
	if v.Has("seed") && pin.Position != nil {
		return v.Errorf("a pin has a seed or a position, not both; a seed takes its game from the series")
	}
	if preset != "" && pin.Series != "" {
		return v.Errorf("\"preset\" is another word for \"series\" here; remove one")
	}
	for _, k := range kinds {
		if pin.Series == "" && k.PinSeries != nil {
			pin.Series = k.PinSeries(preset)
		}
	}
	pin.Series = strings.ToLower(pin.Series)
	for _, other := range s.Pins {
		sameSeed := other.Position == nil && pin.Position == nil && other.Seed == pin.Seed
		if sameSeed || other.Date == pin.Date && other.Series == pin.Series {
			return v.Errorf("this repeats the seed, or the date and series, of the pin on line %d; remove one", other.Place.Line)
		}
	}
	s.Pins = append(s.Pins, pin)
	return nil
}

package config

import (
	"cmp"
	"strings"

	"threebythree/generator/deck"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
)

// usualPinSeries is the series of a pin that names none.
const usualPinSeries = "classic"

// A Pin puts a seed of the publisher's choice on a date.
type Pin struct {
	Date   date.Date
	Series string
	Seed   uint64
	Place  source.Place
}

func (s *Site) readPin(v source.Value, kinds kind.List) error {
	pin := Pin{Place: v.Place()}
	var preset string
	err := v.Fields(map[string]source.Reader{
		"date":   source.Date(&pin.Date),
		"series": source.Text(&pin.Series),
		"preset": source.Text(&preset),
		"seed":   source.Parsed(&pin.Seed, deck.ParseSeed),
	})
	if err != nil {
		return err
	}
	if pin.Date == 0 || !v.Has("seed") {
		return v.Errorf("a pin needs a date and a seed, as in \"- {date: 2027-02-14, series: classic, seed: 42}\"")
	}
	if preset != "" && pin.Series != "" {
		return v.Errorf("\"preset\" is another word for \"series\" here; remove one")
	}
	// A preset may be spelled out as its rules, which the main kind knows.
	pin.Series = strings.ToLower(cmp.Or(pin.Series, kinds[0].UsualSeries(preset), preset, usualPinSeries))
	for _, other := range s.Pins {
		if other.Seed == pin.Seed || other.Date == pin.Date && other.Series == pin.Series {
			return v.Errorf("this repeats the seed, or the date and series, of the pin on line %d; remove one", other.Place.Line)
		}
	}
	s.Pins = append(s.Pins, pin)
	return nil
}

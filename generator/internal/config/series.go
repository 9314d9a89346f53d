package config

import (
	"slices"
	"strings"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
)

// maxSeries keeps a day's tabs, and the work of a year, within reason. It allows all 32 variants.
const maxSeries = 40

// SeriesIndex returns where a series stands in the site's list, or -1.
func (s *Site) SeriesIndex(name string) int {
	return slices.IndexFunc(s.Series, func(series kind.Series) bool { return series.Name == name })
}

// A seriesReader gathers the series from the keys that can list them.
type seriesReader struct {
	kinds  kind.List
	listed []kind.Series                // by the key "series"
	short  map[*kind.Kind][]kind.Series // by the kinds whose short key was given
	places map[*kind.Kind]source.Place  // of those keys
}

func newSeriesReader(kinds kind.List) *seriesReader {
	return &seriesReader{kinds: kinds, short: map[*kind.Kind][]kind.Series{}, places: map[*kind.Kind]source.Place{}}
}

func (r *seriesReader) addKeys(readers map[string]source.Reader) {
	readers["series"] = func(list source.Value) error {
		err := source.Each(r.readItem)(list)
		if err == nil && r.listed == nil {
			return list.Errorf("the list is empty; name at least one series, or remove the key")
		}
		return err
	}
	for _, k := range r.kinds {
		if k.ShortKey != "" {
			readers[k.ShortKey] = func(v source.Value) (err error) {
				r.places[k] = v.Place()
				r.short[k], err = k.ReadShort(v)
				return err
			}
		}
	}
}

func (r *seriesReader) readItem(item source.Value) (err error) {
	var series kind.Series
	if series.Kind, err = r.kindOf(item); err != nil {
		return err
	}
	readers := map[string]source.Reader{
		"name": source.Parsed(&series.Name, parseSeriesName), "title": source.Text(&series.Title),
		"from": source.Date(&series.From), "until": source.Date(&series.Until),
	}
	picker := series.Kind.ReadSeries(readers)
	if err := item.Fields(readers); err != nil {
		return err
	}
	switch {
	case series.Name == "":
		return item.Errorf("the series needs a name, as in \"name: daily\"; its addresses will use it")
	case slices.ContainsFunc(r.listed, func(other kind.Series) bool { return other.Name == series.Name }):
		return item.Errorf("%s is listed twice; give one of them another name", series.Name)
	case series.Until != 0 && series.Until < series.From:
		return item.Errorf("%s would end on %s, before it begins on %s; swap \"from\" and \"until\"",
			series.Name, series.Until, series.From)
	case len(r.listed) == maxSeries:
		return item.Errorf("the list is past the limit of %d series; remove some", maxSeries)
	}
	if series.Picker, err = picker(); err != nil {
		return item.Errorf("%s: %w", series.Name, err)
	}
	r.listed = append(r.listed, series)
	return nil
}

func parseSeriesName(text string) (string, error) {
	name := strings.ToLower(text)
	return name, kind.CheckSeriesName(name)
}

func (r *seriesReader) kindOf(item source.Value) (*kind.Kind, error) {
	var keys []string
	var found kind.List
	for _, k := range r.kinds {
		if keys = append(keys, k.SeriesKey); item.Has(k.SeriesKey) {
			found = append(found, k)
		}
	}
	if len(found) != 1 {
		return nil, item.Errorf("a series needs exactly one of the keys %s, as in \"- {name: classic, variant: classic}\"", strings.Join(keys, ", "))
	}
	return found[0], nil
}

// all returns the site's series. Without the key "series", a kind whose short key is left out has its usual ones.
func (r *seriesReader) all(file source.Place) (all []kind.Series, err error) {
	for _, k := range r.kinds {
		short, given := r.short[k]
		if r.listed != nil && short != nil {
			return nil, r.places[k].Errorf("%q is a short way to write \"series\", which is also given; remove one, or move these into the list", k.ShortKey)
		}
		if given && slices.ContainsFunc(r.listed, func(s kind.Series) bool { return s.Kind == k }) {
			return nil, r.places[k].Errorf("%q turns off what \"series\" lists; remove this key, and to have none, remove them from the list", k.ShortKey)
		}
		if !given && r.listed == nil && k.Usual != nil {
			if short, err = k.Usual(file); err != nil {
				return nil, err
			}
		}
		for _, series := range short {
			series.Kind = k
			all = append(all, series)
		}
	}
	return append(all, r.listed...), nil
}

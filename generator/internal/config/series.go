package config

import (
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
)

// SeriesIndex returns where a series stands in the site's list, or -1.
func (s *Site) SeriesIndex(name string) int {
	return slices.IndexFunc(s.Series, func(series kind.Series) bool { return series.Name == name })
}

// A seriesReader gathers the series from the keys that can list them.
type seriesReader struct {
	kinds kind.List
	short map[*kind.Kind][]kind.Series // by the kinds whose shorthand was given
}

func newSeriesReader(kinds kind.List) *seriesReader {
	return &seriesReader{kinds: kinds, short: map[*kind.Kind][]kind.Series{}}
}

func (r *seriesReader) addKeys(readers map[string]source.Reader) {
	for _, k := range r.kinds {
		readers[k.Shorthand.Key] = func(v source.Value) (err error) {
			r.short[k], err = k.Shorthand.Read(v)
			return err
		}
	}
}

// all returns the site's series, with the usual ones for each key that was left out.
func (r *seriesReader) all(file source.Place) (all []kind.Series, err error) {
	for _, k := range r.kinds {
		listed, given := r.short[k]
		if !given {
			if listed, err = k.Shorthand.Usual(file); err != nil {
				return nil, err
			}
		}
		for _, series := range listed {
			series.Kind = k
			all = append(all, series)
		}
	}
	return all, nil
}

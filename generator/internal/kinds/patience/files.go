package patience

import (
	"slices"

	"threebythree/generator/internal/kind"
	markup "threebythree/templates/patience"
	"threebythree/templates/words"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
)

// files returns the pictures of the cards, and the coach's weights. A browser
// fetches those for the variant in play, and keeps the daily series' for offline use.
func files(w *words.Catalogue, series []kind.Series) []kind.File {
	all := []kind.File{{Name: "cards.svg", Data: markup.CardSprite(w), Offline: true}}
	for _, v := range patience.Variants() {
		name := coach.WeightsName(v)
		if slices.ContainsFunc(all, func(f kind.File) bool { return f.Name == name }) {
			continue
		}
		daily := slices.ContainsFunc(series, func(s kind.Series) bool {
			d, ok := s.Picker.(*dealer)
			return ok && coach.WeightsName(d.variant) == name
		})
		all = append(all, kind.File{Name: name, Data: coach.Weights(v), Offline: daily})
	}
	return all
}

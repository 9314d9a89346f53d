package main

import (
	"context"
	"fmt"
	"math"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/kinds/deals"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// freshRatings rates the project's stored deals again, with tries that played
// no part in ordering them.
func freshRatings(_ context.Context, set figures.Set) error {
	stored, err := calendar.Load("content/calendar", kinds.All, nil)
	if err != nil {
		return err
	}
	days := stored.Stored()
	add := func(name string, wins, tries int) {
		set[name] = figures.Counted(set[name].Won+uint64(wins), set[name].Of+uint64(tries))
	}
	for _, preset := range patience.Presets() {
		gaps := 0.0
		for _, day := range days {
			entry := day.Entry(preset.Name)
			if entry == nil {
				return fmt.Errorf("%s has no %s deal; run \"make\" first", day.Date, preset.Name)
			}
			deal := entry.Puzzle.(*deals.Deal)
			wins, tries := deal.Rating.Wins, deal.Rating.Tries
			fresh := players.Rate(deal.Game(), tries, tries)
			name := fmt.Sprintf("%s/weekday-%d", preset.Variant, day.Date.Weekday())
			add(name+"/rated", wins, tries)
			add(name+"/fresh", fresh, tries)
			gaps += math.Abs(float64(fresh-wins)) / float64(tries)
		}
		set[preset.Variant.String()+"/rating-gap"] = figures.Figure{Value: gaps / float64(len(days))}
	}
	return nil
}

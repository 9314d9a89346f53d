package main

import (
	"context"
	"fmt"
	"log"

	"threebythree/generator/internal/figures"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
	"threebythree/verify/patience/odds"
	"threebythree/verify/patience/solve"
)

func exactOdds(ctx context.Context, set figures.Set) error {
	for _, v := range patience.Variants() {
		if v.Divisor != 5 {
			continue
		}
		chance, err := odds.Chance(ctx, v, patience.Pack(v.Jokers), 0, func(int, int) {})
		if err != nil {
			return err
		}
		log.Printf("%s %.6f", v, chance)
		set[v.String()+"/perfect"] = figures.Figure{Value: chance}
	}
	return nil
}

// winRates surveys the simple players and the solver, on seeds from 1.
func winRates(ctx context.Context, set figures.Set) error {
	for _, v := range patience.Variants() {
		for _, player := range survey.Players() {
			deals := uint64(20_000)
			switch {
			case player == "coach":
				continue
			case player == survey.Hindsight && v.Preset() != "":
				deals = 1_000_000
			}
			tally, err := survey.Run(ctx, 1, deals, 0,
				func() survey.Judge { return survey.NewJudge(player, v, solve.DefaultBudget) }, nil)
			if err != nil {
				return err
			}
			if tally.Undecided > 0 {
				return fmt.Errorf("%s: %d deals are undecided, so there is no honest rate", v, tally.Undecided)
			}
			set[v.String()+"/"+player] = figures.Counted(tally.Won, tally.Deals)
		}
		log.Print(v)
	}
	return nil
}

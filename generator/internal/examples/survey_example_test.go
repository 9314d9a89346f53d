package examples_test

import (
	"context"
	"fmt"
	"log"

	"threebythree/generator/deck"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

func Example_survey() {
	classic := patience.Variant{Divisor: 5, Diag: true}
	newJudge := func() survey.Judge { // called once for each core
		outs := players.New("outs")
		// This player opens in the centre whenever the grid is empty, and otherwise keeps outs.
		mine := func(view patience.View) patience.Move {
			if view.Grid.Count() == 0 {
				return patience.Place(4)
			}
			return outs(view)
		}
		return func(seed uint64) survey.Outcome {
			if _, won := players.Play(deck.Game(seed, classic), mine); won {
				return survey.Won
			}
			return survey.Lost
		}
	}
	tally, err := survey.Run(context.Background(), 1, 1000, 0, newJudge, nil)
	if err != nil {
		log.Fatal(err)
	}
	low, high := tally.Interval()
	fmt.Printf("won %d of %d: %.1f%% to %.1f%%\n", tally.Won, tally.Deals, 100*low, 100*high)
	// Output:
	// won 783 of 1000: 75.6% to 80.7%
}

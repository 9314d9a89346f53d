package main

import (
	"context"
	"fmt"

	"threebythree/generator/deck"
	"threebythree/generator/internal/figures"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

const (
	adviceDeals  = 40_000
	openingDeals = 1_000_000 // the seeds on which winRates runs the solver
)

// habits differ from the baseline in one thing each, except that those who
// count also know about tens, and so are to be compared with "tens".
var habits = map[string]habit{
	"baseline":         {},
	"alternate":        {turns: byTurns},
	"alternate-always": {turns: byTurns, insists: true},
	"same-way":         {turns: sameWay},
	"centre":           {fives: centreFirst},
	"centre-always":    {fives: centreFirst, insists: true},
	"sides":            {fives: sidesFirst},
	"tens":             {knowsTens: true},
	"count-late":       {knowsTens: true, countsFrom: 12},
	"count":            {knowsTens: true, countsFrom: 51},
}

// adviceTrials measures what the guides claim: each habit on the same seeds from
// 1, where the counting player loses, and how many deals are dead from the start.
func adviceTrials(ctx context.Context, set figures.Set) error {
	for _, v := range []patience.Variant{{Divisor: 5, Diag: true}, {Divisor: 10}} {
		prefix := v.String() + "/advice/"
		for name, h := range habits {
			endings, err := tallySeeds(ctx, adviceDeals, func(seed uint64) string {
				return ending(deck.Game(seed, v), h)
			})
			if err != nil {
				return fmt.Errorf("%s%s: %w", prefix, name, err)
			}
			set[prefix+name] = figures.Counted(endings["won"], adviceDeals)
			if name == "count" {
				for _, stage := range lostStages {
					set[prefix+stage] = figures.Counted(endings[stage], adviceDeals-endings["won"])
				}
			}
		}
		dead, err := tallySeeds(ctx, openingDeals, func(seed uint64) bool { return deadStart(deck.Game(seed, v)) })
		if err != nil {
			return err
		}
		set[prefix+"dead-start"] = figures.Counted(dead[true], openingDeals)
	}
	return nil
}

// tallySeeds counts the outcomes of the seeds from 1 to deals.
func tallySeeds[T comparable](ctx context.Context, deals uint64, outcome func(seed uint64) T) (map[T]uint64, error) {
	tally := map[T]uint64{}
	return tally, survey.Each(ctx, 1, deals, 0, func() func(uint64) T { return outcome },
		func(_ uint64, result T) error {
			tally[result]++
			return nil
		})
}

// lostStages name a loss by the cards placed: up to 17, up to 34, up to 50, or all 51.
var lostStages = [...]string{"lost-early", "lost-midway", "lost-late", "lost-deck-out"}

// ending plays a game and returns "won", or the stage at which it was lost.
func ending(game patience.Game, h habit) string {
	moves, won := players.Play(game, h.player())
	if won {
		return "won"
	}
	placed := 0
	for _, move := range moves {
		if _, ok := move.Square(); ok {
			placed++
		}
	}
	if placed == game.Left() {
		return lostStages[3]
	}
	return lostStages[(placed-1)/17]
}

// deadStart reports whether no three of the first nine cards make a line, so
// that the grid must fill with nothing to clear.
func deadStart(game patience.Game) bool {
	cards := game.Deck()[:9]
	for i, a := range cards {
		for j, b := range cards[:i] {
			for _, c := range cards[:j] {
				if (a.Value()+b.Value()+c.Value())%game.Variant().Divisor == 0 {
					return false
				}
			}
		}
	}
	return true
}

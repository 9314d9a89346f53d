package main

import (
	"context"

	"threebythree/generator/deck"
	"threebythree/generator/internal/figures"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

const (
	styleDeals  = 20_000
	endingCards = 18 // in play, when the ending starts
)

// styles differ from the baseline in one habit each, but for the last.
var styles = map[string]style{
	"baseline":    {},
	"threes":      {splitsFrom: endingCards},
	"threes-late": {splitsFrom: 12},
	"homes":       {housesAll: true},
	"look":        {looksFirst: true},
	"live":        {asksLive: true},
	"all":         {splitsFrom: endingCards, housesAll: true, looksFirst: true, asksLive: true},
}

// styleTrials measures the guide "What perfect play does": each style on the
// same seeds from 1, and how many of the baseline's losses a clear made certain.
func styleTrials(ctx context.Context, set figures.Set) error {
	for _, v := range []patience.Variant{{Divisor: 5, Diag: true}, {Divisor: 10, Diag: true}, {Divisor: 10}} {
		prefix := v.String() + "/habits/"
		for name, s := range styles {
			tally, err := s.survey(ctx, v, styleDeals)
			if err != nil {
				return err
			}
			set[prefix+name] = figures.Counted(tally.Won, tally.Deals)
		}
		spoilt, err := tallySeeds(ctx, styleDeals, func(seed uint64) bool {
			return spoilsItsThrees(deck.Game(seed, v))
		})
		if err != nil {
			return err
		}
		set[prefix+"lost-by-clear"] = figures.Counted(spoilt[true], styleDeals-set[prefix+"baseline"].Won)
	}
	return nil
}

func (s style) survey(ctx context.Context, v patience.Variant, deals uint64) (survey.Tally, error) {
	return survey.Run(ctx, 1, deals, 0, func() survey.Judge {
		player := s.stylist(v).choose
		return func(seed uint64) survey.Outcome {
			if _, won := players.Play(deck.Game(seed, v), player); won {
				return survey.Won
			}
			return survey.Lost
		}
	}, nil)
}

// spoilsItsThrees reports whether the baseline's clears leave cards that cannot be
// sorted into threes. A whole pack can, and once they cannot, no play wins.
func spoilsItsThrees(game patience.Game) bool {
	baseline := style{}.stylist(game.Variant())
	moves, _ := players.Play(game, baseline.choose)
	end, _ := game.Replay(moves)
	return !baseline.splits(tableOf(end.View()).inPlay)
}

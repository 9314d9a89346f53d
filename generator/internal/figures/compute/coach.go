package main

import (
	"cmp"
	"context"
	"fmt"
	"log"

	"threebythree/generator/deck"
	"threebythree/generator/internal/figures"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/coach/train"
	"threebythree/verify/patience/players"
)

// A coachGame holds, for each tenth, the first chance in it that the coach gave.
// One reading from each game keeps a tenth's samples independent.
type coachGame struct {
	won      bool
	steadied float64 // the result, less the luck of the cards
	reached  [10]bool
	said     [10]float64
}

// coachDeals gives the games of the presets, and of 5-full, where perfect play is hardest to match.
var coachDeals = map[string]uint64{"5-diag-migrate": 20_000, "5-diag": 20_000, "5-diag-full": 8_000, "5-full": 2_000,
	"10-diag": 3_000, "10": 3_000}

// otherCoachDeals is larger where losses are rare.
func otherCoachDeals(v patience.Variant) uint64 {
	if v.Divisor == 5 && !v.Full {
		return 4_000
	}
	return 400
}

// coachRates measures the coach on seeds from 1, which it was not trained or
// tuned on, and for the presets compares its stated chances with the results.
func coachRates(ctx context.Context, set figures.Set) error {
	for _, v := range patience.Variants() {
		if !v.Migrate || v.Diag {
			if err := coachRate(ctx, set, v); err != nil {
				return err
			}
		}
	}
	for _, preset := range patience.Presets() {
		if err := quickRate(ctx, set, preset.Variant); err != nil {
			return err
		}
	}
	return nil
}

func quickRate(ctx context.Context, set figures.Set, v patience.Variant) error {
	const deals = 5_000
	var steadied mean
	err := survey.Each(ctx, 1, deals, 0, func() func(uint64) coachGame { return coachPlaying(v, true) },
		func(_ uint64, game coachGame) error {
			steadied.add(game.steadied)
			return nil
		})
	steadied.store(set, v.String()+"/quick")
	return err
}

func coachRate(ctx context.Context, set figures.Set, v patience.Variant) error {
	deals, wins := cmp.Or(coachDeals[v.String()], otherCoachDeals(v)), uint64(0)
	var steadied mean
	var tenths [10]struct {
		games, won uint64
		said       float64
	}
	err := survey.Each(ctx, 1, deals, 0, func() func(uint64) coachGame { return coachPlaying(v, false) },
		func(_ uint64, game coachGame) error {
			won := uint64(0)
			if game.won {
				won = 1
			}
			wins += won
			steadied.add(game.steadied)
			for i, reached := range game.reached {
				if reached {
					tenths[i].games++
					tenths[i].won += won
					tenths[i].said += game.said[i]
				}
			}
			return nil
		})
	if err != nil {
		return err
	}
	log.Printf("%s %d/%d", v, wins, deals)
	set[v.String()+"/coach"] = figures.Counted(wins, deals)
	steadied.store(set, v.String()+"/steadied")
	for i, tenth := range tenths {
		if name := fmt.Sprintf("%s/tenth-%d", v, i); v.Preset() != "" && tenth.games > 0 {
			set[name+"/said"] = figures.Figure{Value: tenth.said / float64(tenth.games)}
			set[name+"/won"] = figures.Counted(tenth.won, tenth.games)
		} else if v.Preset() != "" { // an article may quote it, so the name stays
			set[name+"/said"], set[name+"/won"] = figures.Figure{Text: "–"}, figures.Figure{Text: "–"}
		}
	}
	if !v.Diag { // a slide would gain nothing, so the coach plays the same games
		v.Migrate = true
		set[v.String()+"/coach"] = figures.Counted(wins, deals)
		steadied.store(set, v.String()+"/steadied")
	}
	return nil
}

func coachPlaying(v patience.Variant, quick bool) func(seed uint64) coachGame {
	c := coach.Coach{Quick: quick}
	meter := train.NewMeter(v)
	return func(seed uint64) (game coachGame) {
		newCard, exact := true, false
		_, game.won = players.Play(deck.Game(seed, v), func(view patience.View) patience.Move {
			best := c.Best(view)
			if tenth := min(int(best.Chance*10), 9); !game.reached[tenth] {
				game.reached[tenth], game.said[tenth] = true, best.Chance
			}
			if newCard && !exact {
				game.steadied -= meter.Luck(view)
				// From here on the chance is exact, and the rest is luck alone.
				if exact = c.IsExact(view); exact {
					game.steadied += best.Chance
				}
			}
			_, newCard = best.Move.Square()
			return best.Move
		})
		return game
	}
}

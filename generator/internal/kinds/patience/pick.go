package patience

import (
	"cmp"
	"fmt"
	"slices"

	"threebythree/generator/deck"
	"threebythree/generator/deck/fair"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
	"threebythree/verify/patience/solve"
)

// A dealer picks deals that keep the site's promise: a player that sees only
// what a person sees has won them, and they are as hard as their weekday asks.
type dealer struct {
	variant patience.Variant
	wins    [7]int       // the casual player's rate in percent, Monday first
	place   source.Place // of the key "wins", if it was given
}

func newDealer(v patience.Variant) *dealer { return &dealer{variant: v, wins: fair.Targets(v)} }

func (d *dealer) Settings() string   { return fmt.Sprint(d.variant, d.wins) }
func (d *dealer) Due(date.Date) bool { return true }

func (d *dealer) Wants(on date.Date) (rules, field string) {
	return d.rules(), fmt.Sprint("target=", d.wins[on.Weekday()])
}

// HoldsUp makes a deal that was picked to a target a kind.Rated.
func (d *Deal) HoldsUp() bool {
	return d.Screening != nil && fair.HoldsUp(d.Variant, d.Seed, d.Screening.Target)
}

func (d *dealer) Pick(draw kind.Draw) (kind.Puzzle, error) {
	target, nextSeed := d.wins[draw.Date.Weekday()], draw.Seeds()
	for {
		found, err := fair.Pick(d.variant, target, nextSeed)
		if err != nil {
			err = fmt.Errorf("%s %s: found no deal that good play wins and that the casual player wins %d%% of the "+
				"time; %s", draw.Date, draw.Series, target, d.reach())
			if d.place.File != "" {
				err = d.place.Errorf("wins: %w", err)
			}
			return nil, err
		}
		deal := &Deal{
			Variant: d.variant, Seed: found.Seed, Moves: found.Moves,
			Rating:    Rating{Wins: found.Casual, Tries: fair.RatingTries},
			Screening: &Screening{Target: target, Streak: found.Streak},
		}
		if !draw.Taken(deal) {
			return deal, nil
		}
	}
}

func (d *dealer) rules() string { return cmp.Or(d.variant.Preset(), d.variant.String()) }

// reach says which targets the variant can meet.
func (d *dealer) reach() string {
	usual := fair.Targets(d.variant)
	return fmt.Sprintf("%s can reach %d, and its usual week runs from %d down to %d",
		d.rules(), fair.HighestTarget(d.variant), usual[0], slices.Min(usual[:]))
}

// pinTries is how often sound play may try a pinned deal that the coach loses.
const pinTries = 300

// Pin asks only that a fair player wins once, since the publisher has chosen the deal.
func (d *dealer) Pin(_ date.Date, seed uint64) (kind.Puzzle, error) {
	if deal := d.wonBy(players.New("coach"), seed); deal != nil {
		return deal, nil
	}
	if new(solve.Solver).Solve(deck.Game(seed, d.variant), solve.DefaultBudget).Verdict != solve.Unwinnable {
		c := new(coach.Coach)
		for try := range pinTries {
			if deal := d.wonBy(players.SoundTry(c, try), seed); deal != nil {
				return deal, nil
			}
		}
	}
	return nil, fmt.Errorf("the coach does not win seed %d in %s, nor does sound play in %d tries, "+
		`so it is not a fair deal; find one with "threebythree play 1..20 --variant %[2]s"`, seed, d.rules(), pinTries)
}

// wonBy plays a seed, and returns its rated deal if the player wins it.
func (d *dealer) wonBy(player players.Player, seed uint64) *Deal {
	deal := &Deal{Variant: d.variant, Seed: seed}
	game := deal.Game()
	if deal.Moves, _ = players.Play(game, player); game.CheckWin(deal.Moves) != nil {
		return nil
	}
	deal.Rating = Rating{players.Rate(game, 0, fair.RatingTries), fair.RatingTries}
	return deal
}

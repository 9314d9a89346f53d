package deals

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/release1"
	"threebythree/verify/patience/players"
)

const (
	// ratingTries puts a rating within about 2 points, one standard error, of its true value.
	ratingTries = 500

	// maxCandidates is how many seeds are tried for one deal before giving up.
	maxCandidates = 100
)

// A dealer picks deals that keep the site's promise: a player that sees only
// what a person sees has won them.
type dealer struct {
	variant patience.Variant
	player  string
	weeks   sync.Map // from a Monday to the function that picks its week, once
}

func newDealer(v patience.Variant) *dealer { return &dealer{variant: v, player: "coach"} }

func (d *dealer) Settings() string   { return d.variant.String() }
func (d *dealer) Due(date.Date) bool { return true }

func (d *dealer) Pick(draw kind.Draw) (kind.Puzzle, error) {
	monday := draw.Date - date.Date(draw.Date.Weekday())
	pickWeek, _ := d.weeks.LoadOrStore(monday, sync.OnceValues(func() ([]*Deal, error) { return d.week(draw, monday) }))
	week, err := pickWeek.(func() ([]*Deal, error))()
	if err != nil {
		return nil, err
	}
	if deal := week[draw.Date-monday]; !draw.Taken(deal) {
		return deal, nil
	}
	return d.first(draw, players.New(d.player))
}

func (d *dealer) Pin(_ date.Date, seed uint64) (kind.Puzzle, error) {
	if deal := d.fair(seed, players.New(d.player)); deal != nil {
		return deal, nil
	}
	// A pin that an earlier release accepted stays good.
	if deal := d.fair(seed, release1.Player(d.variant)); deal != nil {
		return deal, nil
	}
	return nil, fmt.Errorf("the coach does not win seed %d in %s, so it is not a fair deal; find one with \"threebythree play 1..20 --variant %[2]s\"",
		seed, cmp.Or(d.variant.Preset(), d.variant.String()))
}

// fair plays a seed, and returns its rated deal if the player wins it.
func (d *dealer) fair(seed uint64, player players.Player) *Deal {
	deal := &Deal{Variant: d.variant, Seed: seed}
	game := deal.Game()
	if deal.Moves, _ = players.Play(game, player); game.CheckWin(deal.Moves) != nil {
		return nil
	}
	deal.Rating = Rating{players.Rate(game, 0, ratingTries), ratingTries}
	return deal
}

// first returns a date's first fair deal that is not taken.
func (d *dealer) first(draw kind.Draw, player players.Player) (*Deal, error) {
	nextSeed := draw.Seeds()
	for range maxCandidates {
		// A deal that no human-like try wins is fair, but no fun.
		if deal := d.fair(nextSeed(), player); deal != nil && deal.Rating.Wins > 0 && !draw.Taken(deal) {
			return deal, nil
		}
	}
	return nil, fmt.Errorf("%s %s: the coach won none of %d deals, and a weaker one will not be published", draw.Date, draw.Series, maxCandidates)
}

// week returns the seven deals of a week, easiest first. Sorting a whole week
// makes the difficulty climb without wasting a single fair deal.
func (d *dealer) week(draw kind.Draw, monday date.Date) ([]*Deal, error) {
	deals, player := make([]*Deal, 7), players.New(d.player)
	draw.Taken = kind.NoneTaken
	for i := range deals {
		var err error
		draw.Date = monday + date.Date(i)
		if deals[i], err = d.first(draw, player); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(deals, func(a, b *Deal) int { return b.Rating.Wins - a.Rating.Wins })
	return deals, nil
}

package fair

import (
	"errors"
	"strconv"

	"threebythree/generator/deck"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
	"threebythree/verify/random"
)

const (
	// RatingTries is how many casual tries rate a deal. Its standard error is 1.6 points at most.
	RatingTries = 1000

	// firstScreeningTry keeps the tries that choose a deal apart from those that rate it,
	// since a deal is partly chosen for their luck.
	firstScreeningTry = 1 << 24

	// A screened rate lies within window points of its target, and a rating within tolerance.
	window, tolerance = 2, 5

	// A search ends after so many seeds, or so many games by the coach and by sound play.
	mostSeeds, mostGames = 100_000, 2000
)

// The casual player's tries are counted at each of these totals, and most seeds go at the first.
var dailyStages, freeStages = []int{8, 24, 64, 200, 600, 1500}, []int{8, 24, 64, 200}

// ErrNoDeal is the error of a search that spent its budget.
var ErrNoDeal = errors.New("no deal met the target")

// A Deal is a seed that the coach wins.
type Deal struct {
	Seed   uint64
	Moves  []patience.Move // the coach's win
	Casual int             // the casual player's wins in tries 0 to RatingTries-1
	Streak int             // how many tries in a row sound play won
}

// Pick returns the first of some seeds that the casual player wins about target times in
// 100, that the coach wins, and that sound play wins so many times in a row that it must
// win most tries. Where sound play hardly ever wins, with divisor 10 and full, Streak is 0.
func Pick(v patience.Variant, target int, nextSeed func() uint64) (Deal, error) {
	s := search{variant: v, target: target, stages: dailyStages, coach: new(coach.Coach), nextSeed: nextSeed}
	for {
		deal, found := s.next(mostGames, mostGames)
		if !found {
			return Deal{}, ErrNoDeal
		}
		if deal.Streak == streakFor(v) {
			deal.Casual = players.Rate(deck.Game(deal.Seed, v), 0, RatingTries)
			if distance(deal.Casual, RatingTries, target) <= tolerance*RatingTries {
				return deal, nil
			}
		}
	}
}

// Quick searches as [Pick] does for the middle of the week, for about a second in a browser,
// and settles for the longest streak that it met. All it promises is that the coach wins the seed.
func Quick(v patience.Variant, c *coach.Coach, dice uint64) (uint64, error) {
	const thursday = 3
	seeds := random.Source(dice)
	s := search{variant: v, target: Targets(v)[thursday], stages: freeStages, coach: c,
		nextSeed: func() uint64 { return seeds.Next() >> 32 }} // short enough to read out
	games := 4
	if v.Divisor == 5 && !v.Full {
		games = 20 // the coach is five times as fast there
	}
	best, found := s.next(mostDeals, games)
	if !found {
		return 0, fact.Refuse("the coach won none of "+strconv.Itoa(s.games)+" deals", "free.none-won", "count", s.games)
	}
	for found && best.Streak < streakFor(v) {
		var other Deal
		if other, found = s.next(games, games); other.Streak > best.Streak {
			best = other
		}
	}
	return best.Seed, nil
}

// streakFor says how many sound tries in a row a daily deal must win. The more often the
// rules let a treacherous deal get this far, the longer the streak that must expose it.
func streakFor(v patience.Variant) int {
	switch ten := v.Divisor == 10; {
	case ten && v.Full:
		return 0
	case !v.Diag && (ten || v.Full):
		return 16
	case ten:
		return 10
	case v.Full:
		return 8
	}
	return 12 // these are cheap
}

// A search screens seeds, cheapest test first. A game by the coach costs as much as some thousand casual ones.
type search struct {
	variant      patience.Variant
	target       int
	stages       []int
	coach        *coach.Coach
	nextSeed     func() uint64
	seeds, games int // spent
}

// next returns the next deal that is on target and that the coach wins, with its streak
// but no rating. The coach stops once the search has played coachUntil games in all, and
// sound play at soundUntil.
func (s *search) next(coachUntil, soundUntil int) (deal Deal, found bool) {
	for s.seeds < mostSeeds && s.games < coachUntil {
		s.seeds++
		seed := s.nextSeed()
		game := deck.Game(seed, s.variant)
		if !s.onTarget(game) {
			continue
		}
		s.games++
		moves, won := players.Play(game, func(view patience.View) patience.Move { return s.coach.Best(view).Move })
		if won {
			return Deal{Seed: seed, Moves: moves, Streak: s.streak(game, soundUntil)}, true
		}
	}
	return Deal{}, false
}

// onTarget drops a game as soon as its casual rate is unlikely to end inside the window.
// That loses some good seeds, but others cost little. It uses integers, so that all platforms agree.
func (s *search) onTarget(game patience.Game) bool {
	wins, tries := 0, 0
	for _, total := range s.stages {
		wins += players.Rate(game, firstScreeningTry+tries, total-tries)
		tries = total
		outside, variance := int64(distance(wins, tries, s.target)-window*tries), int64(tries*s.target*(100-s.target))
		if outside > 0 && outside*outside > 2*variance {
			return false
		}
	}
	return distance(wins, tries, s.target) <= window*tries
}

// distance is how many points a rate lies from a target, times its tries.
func distance(wins, tries, target int) int {
	return max(100*wins-target*tries, target*tries-100*wins)
}

func (s *search) streak(game patience.Game, until int) (streak int) {
	wins := players.Sound(s.coach, game)
	for streak < streakFor(s.variant) && s.games < until {
		if s.games++; !wins(firstScreeningTry + streak) {
			break
		}
		streak++
	}
	return streak
}

// Package fair finds deals that a player wins without peeking, and those that suit a day of the week.
package fair

import (
	"errors"
	"sync"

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

	// The rate in all of a deal's tries lies within window points of its target, and its rating within tolerance.
	window, tolerance = 2, 5

	// A search ends after so many seeds, or so many games by the coach and by sound play.
	mostSeeds, mostGames = 100_000, 5000

	// Quick gives up when the coach has lost so many of its choices.
	mostDeals = 1000
)

// The casual player's tries are counted at each of these totals, and most seeds go at the first.
// The last of them is spent only on a seed that sound play has won.
var roughStages, fineStages, lastStage = []int{6, 18, 60, 200}, []int{400, 700}, []int{1500}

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
	if err := v.Check(); err != nil {
		return Deal{}, err
	}
	c := coaches.Get().(*coach.Coach)
	defer coaches.Put(c)
	s := search{variant: v, target: target, coach: c, nextSeed: nextSeed}
	quick, full := streaksFor(v)
	for s.games < mostGames {
		seed, casual, found := s.next()
		if !found {
			break
		}
		game := deck.Game(seed, v)
		if !casual.stays(fineStages) || s.streak(game, true, quick) < quick || !casual.stays(lastStage) {
			continue
		}
		rating, onTarget := casual.rate()
		if !onTarget || s.streak(game, false, full) < full {
			continue
		}
		if moves, won := s.coached(game); won {
			return Deal{seed, moves, rating, quick + full}, nil
		}
	}
	return Deal{}, ErrNoDeal
}

// coaches saves each day from making a coach's tables anew.
var coaches = sync.Pool{New: func() any { return new(coach.Coach) }}

// Quick searches as [Pick] does for the middle of the week, for about a second in a browser,
// and settles for the longest streak that it met. All it promises is that the coach wins the seed.
func Quick(v patience.Variant, c *coach.Coach, dice uint64) (uint64, error) {
	if err := v.Check(); err != nil {
		return 0, err
	}
	const thursday, quickGames = 3, 40
	seeds := random.Source(dice)
	s := search{variant: v, target: Targets(v)[thursday], coach: c,
		nextSeed: func() uint64 { return seeds.Next() >> 32 }} // short enough to read out
	quick, full := streaksFor(v)
	wanted := quick + full
	for coached := 0; coached < mostDeals; coached++ {
		best := Deal{Streak: -1}
		// Should the coach lose the first choice, the second is made in less time.
		for until := s.games + quickGames>>min(coached, 4); s.games < until && best.Streak < wanted; {
			seed, _, found := s.next()
			if !found {
				return 0, noneWon(coached)
			}
			if streak := s.streak(deck.Game(seed, v), true, wanted); streak > best.Streak {
				best = Deal{Seed: seed, Streak: streak}
			}
		}
		if _, won := s.coached(deck.Game(best.Seed, v)); won {
			return best.Seed, nil
		}
	}
	return 0, noneWon(mostDeals)
}

func noneWon(deals int) error {
	return fact.Refuse("free.none-won", "count", deals)
}

// streaksFor says how many sound tries in a row a daily deal must win, by the quick coach and then by the
// full one. The more often the rules let a treacherous deal get this far, the longer the streak that must expose it.
func streaksFor(v patience.Variant) (quick, full int) {
	switch ten := v.Divisor == 10; {
	case ten && v.Full:
		return 0, 0
	case !v.Diag && (ten || v.Full):
		return 5, 9
	case ten:
		return 6, 5
	case v.Full:
		return 7, 3
	}
	return 7, 1
}

// A search screens seeds, cheapest test first. A game by the quick coach
// costs up to some hundred casual ones, and one by the full coach some thousand.
type search struct {
	variant      patience.Variant
	target       int
	coach        *coach.Coach
	nextSeed     func() uint64
	seeds, games int // spent
}

// next returns the next seed that passes the rough stages, with the casual player's tries so far.
func (s *search) next() (seed uint64, casual tally, found bool) {
	for s.seeds < mostSeeds {
		s.seeds++
		seed = s.nextSeed()
		if casual = (tally{game: deck.Game(seed, s.variant), target: s.target}); casual.stays(roughStages) {
			return seed, casual, true
		}
	}
	return 0, tally{}, false
}

func (s *search) coached(game patience.Game) (moves []patience.Move, won bool) {
	s.games++
	return players.Play(game, func(view patience.View) patience.Move { return s.coach.Best(view).Move })
}

// streak counts sound play's wins before its first loss, up to most.
func (s *search) streak(game patience.Game, quick bool, most int) (streak int) {
	s.coach.Quick = quick
	defer func() { s.coach.Quick = false }()
	wins := players.Sound(s.coach, game)
	for streak < most {
		// No two tries of a search roll the same dice.
		if s.games++; !wins(firstScreeningTry + s.games) {
			break
		}
		streak++
	}
	return streak
}

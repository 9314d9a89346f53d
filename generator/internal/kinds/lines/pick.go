package lines

import (
	"fmt"
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/verify/lines/puzzle"
	"threebythree/verify/lines/referee"
	"threebythree/verify/lines/solve"
)

const (
	triesInASlot = 40 // repeats, before a game counts as used up
	unluckySeeds = 3  // in a row that give no puzzle, before the build fails

	fewStones     = 30 // a position with more is hard to take in
	crowdedSeeds  = 12 // that are passed over for their stones, before any number will do
	unjudgedSeeds = 12 // that are passed over for a first move with no verdict, before a game counts as too deep

	// verdictBudget is for one first move. It is an eighth of what the page has.
	verdictBudget = 250_000
)

func (r *rotation) Due(on date.Date) bool { return r[on.Weekday()] != nil }

func (r *rotation) Settings() (text string) {
	for weekday, slots := range r {
		for _, s := range slots {
			text += fmt.Sprintln(weekday, s.game, s.winIn)
		}
	}
	return text
}

// slotFor returns the slot whose turn it is on a date or, with skipped above 0, one that follows it.
func (r *rotation) slotFor(on date.Date, skipped int) slot {
	slots, week := r[on.Weekday()], int(on-date.Date(on.Weekday()))/7
	return slots[(week+skipped)%len(slots)]
}

func (r *rotation) Wants(on date.Date) (rules, field string) {
	s := r.slotFor(on, 0)
	return s.game.String(), fmt.Sprint("win_in=", s.winIn)
}

// Pick takes the slot whose turn it is. If that game has run out of new positions,
// the weekday's other slots stand in.
func (r *rotation) Pick(draw kind.Draw) (kind.Puzzle, error) {
	nextSeed := draw.Seeds()
	for tries := range triesInASlot * len(r[draw.Date.Weekday()]) {
		s := r.slotFor(draw.Date, tries/triesInASlot)
		z, err := s.choose(nextSeed)
		if err != nil {
			return nil, s.place.Errorf("lines: for %s: %w; choose another game or win_in", draw.Date, err)
		}
		if !draw.Taken(z) {
			return z, nil
		}
	}
	s := r.slotFor(draw.Date, 0)
	return nil, s.place.Errorf("lines: %s has run out of new puzzles for %s, and none will be repeated; "+
		"add a larger game to that weekday", s.game, draw.Date)
}

func (r *rotation) Pin(on date.Date, seed uint64) (kind.Puzzle, error) {
	if !r.Due(on) {
		return nil, fmt.Errorf("the series has no game on a %s; pin another date", on.Time().Weekday())
	}
	return r.slotFor(on, 0).generate(seed)
}

// choose returns the first puzzle with few stones and a verdict for every first move.
// Where a game has none, it gives up the few stones first. A game too deep for the
// verdicts still gets a puzzle, and its page says which moves it cannot judge.
func (s slot) choose(nextSeed func() uint64) (*Puzzle, error) {
	var solver solve.Solver
	var sparsest *Puzzle
	var passedOver []*Puzzle // for their stones
	for unlucky, unjudged := 0, 0; unjudged < unjudgedSeeds; {
		z, err := s.generate(nextSeed())
		if err != nil {
			if unlucky++; unlucky < unluckySeeds {
				continue
			} else if sparsest == nil {
				return nil, err
			}
			break
		}
		if unlucky = 0; sparsest == nil || len(z.Setup) < len(sparsest.Setup) {
			sparsest = z
		}
		if len(z.Setup) > fewStones {
			if passedOver = append(passedOver, z); len(passedOver) <= crowdedSeeds {
				continue
			}
			slices.SortStableFunc(passedOver, func(a, b *Puzzle) int { return len(a.Setup) - len(b.Setup) })
			z, passedOver = passedOver[0], passedOver[1:]
		}
		if referee.JudgesEveryFirstTurn(z.Puzzle, &solver, verdictBudget) {
			return z, nil
		}
		unjudged++
	}
	return sparsest, nil
}

func (s slot) generate(seed uint64) (*Puzzle, error) {
	z, err := puzzle.Generate(s.game, seed, s.winIn)
	return &Puzzle{Puzzle: z, Seed: seed}, err
}

package main

import (
	"context"
	"fmt"
	"log"
	"math"

	"threebythree/generator/deck/fair"
	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/figures"
	"threebythree/generator/internal/kinds"
	deals "threebythree/generator/internal/kinds/patience"
	"threebythree/generator/internal/parallel"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
)

const (
	freshCasualTries, freshSoundTries = 4000, 8

	// Sound play is slow, so only a deal that it lost so often gets the further tries that tell how bad it is.
	// The least of many short samples is too low, so one that still looks bad gets a long sample.
	suspectLosses, furtherSoundTries, lastSoundTries = 2, 50, 400
)

// A retrial is a deal's wins in tries that played no part in picking it.
type retrial struct {
	deal          *deals.Deal
	weekday       int
	casual, sound int
	further       figures.Figure // its latest further tries, as if all won if it had none
}

// freshRatings plays again those of the project's stored deals that were picked to a target.
func freshRatings(ctx context.Context, set figures.Set) error {
	stored, err := calendar.Load("content/calendar", kinds.All, nil)
	if err != nil {
		return err
	}
	for _, preset := range patience.Presets() {
		var trials []retrial
		for _, day := range stored.Stored() {
			if entry := day.Entry(preset.Name); entry != nil && entry.Puzzle.(*deals.Deal).Screening != nil {
				trials = append(trials, retrial{deal: entry.Puzzle.(*deals.Deal), weekday: day.Date.Weekday()})
			}
		}
		if trials == nil {
			return fmt.Errorf("no %s deal was picked to a target; run \"threebythree repick\" first", preset.Name)
		}
		err := parallel.Each(ctx, len(trials), 0, func() func(int) error {
			c := new(coach.Coach)
			return func(i int) error {
				trials[i].play(c)
				return nil
			}
		})
		if err != nil {
			return err
		}
		noteCasual(set, preset.Variant.String()+"/", trials)
		noteSound(set, preset.Variant.String()+"/", trials)
	}
	return nil
}

func (t *retrial) play(c *coach.Coach) {
	game := t.deal.Game()
	t.casual = players.Rate(game, fair.RatingTries, freshCasualTries)
	wins := players.Sound(c, game)
	count := func(first, tries int) (won int) {
		for try := range tries {
			if wins(first + try) {
				won++
			}
		}
		return won
	}
	t.sound, t.further = count(0, freshSoundTries), figures.Counted(furtherSoundTries, furtherSoundTries)
	if freshSoundTries-t.sound >= suspectLosses {
		t.further = figures.Counted(uint64(count(freshSoundTries, furtherSoundTries)), furtherSoundTries)
	}
	if t.further.Value < 0.7 {
		t.further = figures.Counted(uint64(count(freshSoundTries+furtherSoundTries, lastSoundTries)), lastSoundTries)
		log.Printf("%s seed %d: sound play won %d of %d", t.deal.Variant, t.deal.Seed, t.further.Won, t.further.Of)
	}
}

func noteCasual(set figures.Set, prefix string, trials []retrial) {
	add := func(name string, wins, tries int) {
		set[name] = figures.Counted(set[name].Won+uint64(wins), set[name].Of+uint64(tries))
	}
	var gaps, widest, ratingGaps float64
	for _, t := range trials {
		name, target := fmt.Sprint(prefix, "weekday-", t.weekday), float64(t.deal.Screening.Target)/100
		set[name+"/target"] = figures.Figure{Value: target}
		add(name+"/rated", t.deal.Rating.Wins, t.deal.Rating.Tries)
		add(name+"/fresh", t.casual, freshCasualTries)
		fresh := float64(t.casual) / freshCasualTries
		gaps, widest = gaps+math.Abs(fresh-target), max(widest, math.Abs(fresh-target))
		ratingGaps += math.Abs(fresh - float64(t.deal.Rating.Wins)/float64(t.deal.Rating.Tries))
	}
	set[prefix+"rated-deals"] = figures.Figure{Value: float64(len(trials))}
	set[prefix+"rating-gap"] = figures.Figure{Value: ratingGaps / float64(len(trials))}
	set[prefix+"target-gap"] = figures.Figure{Value: gaps / float64(len(trials))}
	set[prefix+"widest-target-gap"] = figures.Figure{Value: widest}
}

func noteSound(set figures.Set, prefix string, trials []retrial) {
	wins, worst := 0, trials[0].further
	for _, t := range trials {
		if wins += t.sound; t.further.Value < worst.Value {
			worst = t.further
		}
	}
	set[prefix+"sound"] = figures.Counted(uint64(wins), uint64(len(trials)*freshSoundTries))
	set[prefix+"worst-sound"] = worst
}

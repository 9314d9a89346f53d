package main

import (
	"context"
	"log"
	"math"

	"threebythree/generator/deck"
	"threebythree/generator/internal/figures"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach/train"
)

// regretStages name the turns by their unseen cards. With eight or fewer the coach is perfect.
var regretStages = [...]struct {
	name string
	most int
}{{"9-10", train.ExactRegretUpTo}, {"11-19", 19}, {"20-31", 31}, {"32-50", 50}}

// coachRegrets finds where the coach loses its points. With divisor 10 the truth
// is out of reach early in a game, so there it scales up the regret against a deeper search.
func coachRegrets(_ context.Context, set figures.Set) error {
	measureRegrets(set, fivesFull, 1000, 0)
	measureRegrets(set, patience.Variant{Divisor: 5, Diag: true, Full: true}, 3000, 0)
	measureRegrets(set, patience.Variant{Divisor: 5, Diag: true}, 3000, 0)
	measureRegrets(set, patience.Variant{Divisor: 5, Diag: true, Migrate: true}, 3000, 0)
	scale := regretScale(set)
	measureRegrets(set, patience.Variant{Divisor: 10, Diag: true}, 100, scale)
	measureRegrets(set, patience.Variant{Divisor: 10}, 100, scale)
	return nil
}

// fivesFull has the grid of hard, and about its win rate, but an exact table.
var fivesFull = patience.Variant{Divisor: 5, Full: true}

// regretScale returns the true regret as a multiple of what a deeper search sees, where both are known.
func regretScale(set figures.Set) float64 {
	const games = 400
	meter := train.NewMeter(fivesFull)
	meter.SearchAsTens()
	var truth, seeming float64
	for seed := range uint64(games) {
		for _, turn := range meter.Regrets(deck.Game(seed+1, fivesFull)) {
			if !math.IsNaN(turn.Seeming) {
				truth, seeming = truth+turn.Regret, seeming+turn.Seeming
			}
		}
	}
	set[fivesFull.String()+"/regret/seen"] = figures.Figure{Value: seeming / truth}
	return truth / seeming
}

func measureRegrets(set figures.Set, v patience.Variant, games uint64, scale float64) {
	var byStage [len(regretStages)]mean
	var totals mean
	meter := train.NewMeter(v)
	for seed := range games {
		var stages [len(regretStages)]float64
		for _, turn := range meter.Regrets(deck.Game(seed+1, v)) {
			if math.IsNaN(turn.Regret) {
				turn.Regret = scale * turn.Seeming
			}
			stage := 0
			for turn.Unseen > regretStages[stage].most {
				stage++
			}
			stages[stage] += turn.Regret
		}
		total := 0.0
		for i, regret := range stages {
			byStage[i].add(regret)
			total += regret
		}
		totals.add(total)
	}
	prefix := v.String() + "/regret/"
	for i, stage := range regretStages {
		set[prefix+stage.name] = figures.Figure{Value: byStage[i].value()}
	}
	totals.store(set, prefix+"total")
	set[prefix+"games"] = figures.Number(games)
	log.Printf("%s %.4f", v, totals.value())
}

// A mean gathers samples.
type mean struct{ count, sum, squares float64 }

func (m *mean) add(sample float64) {
	m.count, m.sum, m.squares = m.count+1, m.sum+sample, m.squares+sample*sample
}

func (m *mean) value() float64 { return m.sum / m.count }

// store sets a figure, and beside it half the width of its 95% interval.
func (m *mean) store(set figures.Set, name string) {
	variance := (m.squares - m.sum*m.value()) / (m.count - 1)
	set[name] = figures.Figure{Value: m.value()}
	set[name+"-margin"] = figures.Figure{Value: 1.96 * math.Sqrt(variance/m.count)}
}

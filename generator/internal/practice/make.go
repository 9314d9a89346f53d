package practice

import (
	"strconv"

	"threebythree/generator/internal/kind"
	"threebythree/verify/random"
)

// Make makes a batch. It passes over the puzzles whose ids are used, and adds the ids of the others.
func (s *Set) Make(batch kind.Batch, used map[string]bool) (items []Item, err error) {
	err = batch.Make(func(z kind.Exercise) bool {
		if used[ID(z)] || s.ThemesOf(z) == nil {
			return false
		}
		used[ID(z)], items = true, append(items, s.Judge(z))
		return true
	})
	return items, err
}

// Judge finds a puzzle's themes, and has the simulated solvers try it.
func (s *Set) Judge(z kind.Exercise) Item {
	item := Item{Exercise: z, ID: ID(z), Themes: s.ThemesOf(z)}
	seed, _ := strconv.ParseUint(item.ID, 16, 64) // an id is hexadecimal
	item.solved = try(z.Solvers(), random.Source(seed))
	return item
}

func try(solves kind.Solvers, dice random.Source) (solved tally) {
	for strength := range solved {
		for range tries {
			if solves(strength, &dice) {
				solved[strength]++
			}
		}
	}
	return solved
}

// Tally has the solvers of every strength try a puzzle equally often, and adds up how they did. It may take seconds.
func Tally(solves kind.Solvers) (wins, allTries int) {
	for _, solved := range try(solves, 1) {
		wins += solved
	}
	return wins, tries * kind.Strengths
}

package odds

import (
	"context"
	"errors"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/internal/induction"
)

// RateMoves gives the chances of [Advise] for many games, in the order of each game's Moves, at the cost of one
// [Chance]. The games must be dealt from the pack of one variant with divisor 5, and have a card face up.
func RateMoves(ctx context.Context, v patience.Variant, games []patience.Game, jobs int) ([][]coach.Advice, error) {
	task := induction.Task{Variant: v, Jobs: jobs}
	for _, card := range patience.Pack(v.Jokers) {
		task.Pack[card.Value()%residues]++
	}
	unseen := make([]induction.Deck, len(games))
	for i, game := range games {
		if game.Variant() != v || v.Divisor != residues || game.Left() == 0 {
			return nil, errors.New("every game must have the same variant, with divisor 5, and a card face up")
		}
		for _, card := range game.Deck()[1:] {
			residue := card.Value() % residues
			unseen[i][residue]++
			task.Deck[residue] = max(task.Deck[residue], unseen[i][residue])
		}
	}
	rated := make([][]coach.Advice, len(games))
	task.Passing = func(table *induction.Table, size int) {
		for i, game := range games {
			if game.Left()-1 != size {
				continue
			}
			for _, move := range game.Moves() {
				chance := turn{table, unseen[i]}.after(game, move, map[patience.Grid]bool{})
				rated[i] = append(rated[i], coach.Advice{Move: move, Chance: chance})
			}
		}
	}
	_, err := induction.Solve(ctx, task)
	return rated, err
}

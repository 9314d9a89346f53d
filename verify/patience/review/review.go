// Package review looks back over a game of patience, and gives hints during one.
// Skill is judged on what the player could see, and hindsight is kept apart.
package review

import (
	"cmp"
	"errors"
	"slices"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/solve"
)

// soundCost is the most that a move may cost and still count as sound. Smaller
// differences are within the coach's own error.
const soundCost = 0.01

// A Reviewer keeps a coach and a solver between calls, which saves work and changes
// no answer. The zero value is ready to use, by one goroutine at a time.
type Reviewer struct {
	Coach  coach.Coach
	Solver solve.Solver
}

// A Judgement sets a move beside the coach's own choice.
type Judgement struct {
	Before patience.Game
	Move   patience.Move
	Chance float64 // of winning, after the move that was played
	Best   coach.Advice
}

// Cost is the chance that the move gave up.
func (j Judgement) Cost() float64 { return j.Best.Chance - j.Chance }

// A Review judges a finished game.
//
// The chance moves for two reasons only: a choice gives some up, or a card turns
// over. So the first chance - Cost + Luck = the result, 1 or 0.
type Review struct {
	Score      int // the quality of the moves, from 0 to 100: the coach earns 100, and blind picks about 20
	Moves      []Judgement
	Chances    []float64 // before each move, and after the last
	Cost, Luck float64
	Choices    int   // the moves for which there was another
	Unsound    []int // the indexes of those that cost a point or more, worst first
}

// Review judges each move of a finished game.
func (r *Reviewer) Review(start patience.Game, moves []patience.Move) (Review, error) {
	games, err := start.History(moves)
	if err != nil {
		return Review{}, err
	}
	result := games[len(moves)].Result()
	if result == patience.Open {
		return Review{}, errors.New("the game is not over")
	}
	var review Review
	var faults tally
	ceiling := 1.0
	for i, move := range moves {
		advice := r.Coach.Advise(games[i].View())
		// sliding an empty grid is not listed, and costs nothing
		judged := Judgement{games[i], move, advice[0].Chance, advice[0]}
		for _, each := range advice {
			if each.Move == move {
				judged.Chance = each.Chance
			}
		}
		// Only a new card can raise the chance, and none can once it is 0. If the coach's next
		// estimate were allowed to, a loss that was charged here could be charged again there.
		judged.Best.Chance, judged.Chance = min(judged.Best.Chance, ceiling), min(judged.Chance, ceiling)
		ceiling = judged.Chance
		if _, placed := move.Square(); placed && ceiling > 0 {
			ceiling = 1
		}
		if len(advice) > 1 {
			review.Choices++
		}
		if judged.Cost() >= soundCost {
			review.Unsound = append(review.Unsound, i)
		}
		faults.add(judged, advice)
		review.Cost += judged.Cost()
		review.Moves, review.Chances = append(review.Moves, judged), append(review.Chances, judged.Best.Chance)
	}
	if review.Score = faults.score(); review.Unsound != nil {
		review.Score = min(review.Score, 99) // rounding must not hide a costly move
	}
	outcome := 0.0
	if result == patience.Won {
		outcome = 1
	}
	review.Chances = append(review.Chances, outcome)
	review.Luck = outcome - review.Chances[0] + review.Cost
	slices.SortStableFunc(review.Unsound, func(a, b int) int {
		return cmp.Compare(review.Moves[b].Cost(), review.Moves[a].Cost())
	})
	return review, nil
}

// LastWinnable finds how many moves can be kept with a win still possible for a
// player who knows the deck, or -1. It is certain if the next position is a proved loss.
func (r *Reviewer) LastWinnable(start patience.Game, moves []patience.Move) (kept int, certain bool, err error) {
	games, err := start.History(moves)
	if err != nil {
		return -1, false, err
	}
	// A game that cannot be won never becomes winnable again, so the last one can be found by halving.
	kept, certain = -1, true
	for beyond := len(games); beyond-kept > 1; {
		middle := (kept + beyond) / 2
		if verdict := r.Solver.Solve(games[middle], solve.DefaultBudget).Verdict; verdict == solve.Winnable {
			kept = middle
		} else {
			beyond, certain = middle, verdict == solve.Unwinnable
		}
	}
	return kept, certain, nil
}

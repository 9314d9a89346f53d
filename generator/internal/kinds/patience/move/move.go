// Package move is the practice puzzle "find the move": a position from a real deal, with the deck
// hidden, in which perfect play does much better than the outs player.
package move

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/mirror"
	"threebythree/verify/patience/odds"
	"threebythree/verify/patience/players"
)

// Practice is what the site knows of these puzzles.
var Practice = &kind.Practice{Name: "move", Themes: themes, Batches: batches, Read: read}

// Chances are whole numbers, in hundredths of a percentage point.
const (
	point   = 100
	certain = 100 * point

	accepted = point     // the most that a right answer may cost
	leastGap = 5 * point // the least that the outs player's move costs
)

// A Puzzle is a position, with the chance of winning after each legal move.
type Puzzle struct {
	seed  uint64
	moves []patience.Move // the play so far
	game  patience.Game   // after them
	rated []rated         // best first
	usual patience.Move   // the outs player's
}

type rated struct {
	move   patience.Move
	chance int
}

var outsPlayer = players.New("outs") // it keeps no memory, so threads may share it

// rate sets the chances of the moves.
func (z *Puzzle) rate(advice []coach.Advice) {
	z.rated = nil
	for _, a := range advice {
		z.rated = append(z.rated, rated{a.Move, int(math.Round(a.Chance * certain))})
	}
	slices.SortFunc(z.rated, func(a, b rated) int {
		if a.chance == b.chance {
			return int(a.move) - int(b.move)
		}
		return b.chance - a.chance
	})
}

// cost is how far a legal move falls short of the best.
func (z *Puzzle) cost(move patience.Move) int {
	return z.rated[0].chance - z.rated[slices.IndexFunc(z.rated, func(r rated) bool { return r.move == move })].chance
}

// best returns the right answers, best first.
func (z *Puzzle) best() (moves []patience.Move) {
	for _, r := range z.rated {
		if z.rated[0].chance-r.chance <= accepted {
			moves = append(moves, r.move)
		}
	}
	return moves
}

// check confirms all that needs no search.
func (z *Puzzle) check() error {
	var moves []patience.Move
	for _, r := range z.rated {
		moves = append(moves, r.move)
	}
	if slices.Sort(moves); !slices.Equal(moves, z.game.Moves()) {
		return errors.New("the moves that have chances are not the legal ones")
	}
	if z.cost(z.usual) < leastGap {
		return errors.New("the outs player's move is nearly as good as the best")
	}
	return nil
}

// Prove works out every chance again.
func (z *Puzzle) Prove() error {
	advice, err := odds.Advise(context.Background(), z.game.View(), 1, nil)
	if err != nil {
		return err
	}
	for _, a := range advice {
		if stored := z.rated[0].chance - z.cost(a.Move); math.Abs(a.Chance*certain-float64(stored)) > 1 {
			return fmt.Errorf("%s wins %.4f of games, and not %.4f", a.Move, a.Chance, share(stored))
		}
	}
	return z.check()
}

func share(chance int) float64 { return float64(chance) / certain }

func (z *Puzzle) Likeness() string { return mirror.Hidden(z.game) }

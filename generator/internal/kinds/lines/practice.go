package lines

import (
	"fmt"

	"threebythree/generator/internal/kind"
	"threebythree/verify/lines/referee"
	"threebythree/verify/lines/solve"
)

var practice = &kind.Practice{
	Name: name, Themes: themes,
	Batches: []kind.Batch{
		batch("5x5-k4", 2, 130), batch("5x5-k4", 3, 160), batch("5x5-k4", 4, 110), batch("5x5-k4", 5, 20),
		batch("gomoku", 2, 100), batch("gomoku", 3, 230), batch("gomoku", 4, 130), batch("gomoku", 5, 20),
		batch("qubic", 2, 25), batch("qubic", 3, 35),
		batchWhere("renju", 2, 55, forcesAFoul),
	},
	Read: func(r kind.Record) (kind.Exercise, error) {
		z, err := read(r)
		if err != nil {
			return nil, err
		}
		return practised{z.(*Puzzle)}, nil
	},
}

func batch(game string, winIn, count int) kind.Batch {
	return batchWhere(game, winIn, count, func(*Puzzle) bool { return true })
}

// batchWhere makes so many puzzles that suit. Like a daily one, each has few stones and a verdict for every first move.
func batchWhere(game string, winIn, count int, suits func(*Puzzle) bool) kind.Batch {
	name := fmt.Sprintf("%s-in-%d", game, winIn)
	return kind.Batch{Name: name, Make: func(keep func(kind.Exercise) bool) error {
		g, err := parseGame(game)
		if err != nil {
			return err
		}
		var solver solve.Solver
		nextSeed := kind.PracticeSeeds(name)
		for kept := 0; kept < count; {
			z, err := slot{game: g, winIn: winIn}.generate(nextSeed())
			if err == nil && len(z.Setup) <= fewStones && suits(z) &&
				referee.JudgesEveryFirstTurn(z.Puzzle, &solver, verdictBudget) && keep(practised{z}) {
				kept++
			}
		}
		return nil
	}}
}

func (z *Puzzle) Likeness() string { return z.Identity() }

// A practised puzzle is one for practice.
type practised struct{ *Puzzle }

// player is the one who is to move.
func (z practised) player() string { return z.Game.Mover(len(z.Setup)).String() }

func (z practised) Served() (kind.Keys, string) {
	return z.ownKeys(), z.Game.String() + " " + z.player()
}
func (z practised) Common() kind.Keys { return z.gameKeys() }

func (z practised) Listing() kind.Keys {
	s := z.Summary()
	return kind.Keys{
		"game": s.Rules, "seed": s.Seed, "win_in": z.N, "player": z.player(), "setup": s.Position,
		"solution": s.Solution, "unique": z.Unique,
	}
}

// Package puzzle makes "win in n" puzzles for the line games from seeds.
//
// It plays seeded games, and takes the first position that is a puzzle. Links
// depend on the result for good. On a small board the pick rests only on the seed,
// the rules and exact verdicts. A search that runs out of budget is an error, never
// a reason to move on: a faster solver can turn an error into a puzzle, but never
// change one. A big board has no exact verdicts, so there the pick also rests on the
// threat search, and a golden test guards it.
package puzzle

import (
	"slices"
	"strconv"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/exact"
	"threebythree/verify/lines/internal/threat"
	"threebythree/verify/lines/solve"
	"threebythree/verify/random"
)

const (
	minTurns, maxTurns = 2, 6

	maxSmallCells = 36 // larger boards go to the threat search, if their rule allows

	maxGames = 3000       // played for one seed
	budget   = 20_000_000 // nodes, over all of them
)

// SolutionBudget is the nodes in which a puzzle with no seed must be solved, by a build and by a reader's device alike.
const SolutionBudget = 3_000_000

var errSpent = fact.Refuse("lines.cause.spent")

// Generate returns the puzzle of a seed: a win in n turns, from 2 to 6, whose key
// turn is not a forced block. It has passed [lines.Puzzle.Check].
//
// On a small board it is Unique, and its solution has the longest defence. On a big
// one it has a Proof and no shorter win by threats, and only a short one may be Unique.
func Generate(g *lines.Game, seed uint64, n int) (lines.Puzzle, error) {
	if n < minTurns || n > maxTurns {
		return lines.Puzzle{}, fact.Refuse("lines.error.length", "length", strconv.Itoa(n))
	}
	z, err := find(g, seed, n)
	if err == nil {
		err = z.Check()
	}
	if err != nil {
		return lines.Puzzle{}, fact.Refuse("lines.error.no-puzzle", "count", n, "seed", strconv.FormatUint(seed, 10),
			"game", g.String(), "cause", fact.Of(err))
	}
	return z, nil
}

// find is the one place where a maker is chosen.
func find(g *lines.Game, seed uint64, n int) (lines.Puzzle, error) {
	mixer := random.Source(seed)
	source := random.Source(mixer.Next() + uint64(n))
	switch {
	case g.HasThreats() && (!exact.Takes(g) || len(g.Cells()) > maxSmallCells):
		return new(threat.Engine).Compose(g, source, n)
	case exact.Takes(g):
		return findSmall(g, source, n)
	case g.Endless() && g.K() < 3:
		return lines.Puzzle{}, fact.Refuse("lines.cause.too-short")
	}
	return lines.Puzzle{}, fact.Refuse("lines.cause.too-big", "rule", string(g.Rule()))
}

func findSmall(g *lines.Game, source random.Source, n int) (lines.Puzzle, error) {
	var solver solve.Solver
	nodes := 0
	for range maxGames {
		// Each game is examined from its own ply on, so that puzzles are not all openings.
		p, from := g.Start(), 2+source.Below(max(1, len(g.Cells())/2-1))
		for p.Winner() == lines.Undecided {
			if len(p.History()) >= from && isQuiet(p) {
				answer := solver.Solve(p, p.Horizon(n), budget-nodes)
				nodes += answer.Nodes
				if !answer.NoWinWithin && (!answer.Exact || answer.Line == nil) {
					return lines.Puzzle{}, errSpent
				}
				if answer.Winner == p.Turn() && answer.Plies > p.Horizon(n-1) && len(answer.Best) == 1 {
					if unique, err := hasOneKey(&solver, p, n, answer); unique || err != nil {
						return lines.Puzzle{
							Game: g, Setup: slices.Clone(p.History()), N: n, Solution: answer.Line, Unique: true,
						}, err
					}
				}
			}
			if err := p.Play(plausibleMove(p, &source)); err != nil {
				return lines.Puzzle{}, err
			}
		}
	}
	return lines.Puzzle{}, fact.Refuse("lines.cause.none-in-games", "games", strconv.Itoa(maxGames))
}

// hasOneKey rules out a second key that is a ply slower than the best, yet still wins in n.
func hasOneKey(solver *solve.Solver, p *lines.Position, n int, answer solve.Answer) (bool, error) {
	horizon, keys := p.Horizon(n), 0
	if answer.Plies == horizon {
		return true, nil
	}
	for turn := range exact.Turns(p, p.Moves()) {
		switch _, verdict := solver.Defend(p, horizon-len(turn), budget); verdict {
		case solve.Unknown:
			return false, errSpent
		case solve.Yes:
			keys++
		}
	}
	return keys == 1, nil
}

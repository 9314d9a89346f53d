package lines

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"threebythree/generator/internal/kind"
	"threebythree/verify/input"
	"threebythree/verify/lines"
	"threebythree/verify/lines/puzzle"
)

// A Puzzle is one day's line puzzle.
type Puzzle struct {
	lines.Puzzle
	Seed uint64
	Own  bool // an editor composed it, so it has no seed
}

// seed returns "" for a puzzle that has none.
func (z *Puzzle) seed() string {
	if z.Own {
		return ""
	}
	return fmt.Sprint(z.Seed)
}

// Start returns the position to be solved.
func (z *Puzzle) Start() *lines.Position {
	p, _ := z.Game.Replay(z.Setup) // checked as it was read or picked
	return p
}

// Prove goes beyond the stored line, which shows the win against one defence only.
func (z *Puzzle) Prove() error { return puzzle.Prove(z.Puzzle) }

// symmetries remembers each game's, as a cube has hundreds.
var symmetries sync.Map

// Identity is the same for a position that is turned or mirrored.
func (z *Puzzle) Identity() string {
	known, ok := symmetries.Load(z.Game)
	if !ok {
		var all [][]lines.Cell
		if !z.Game.Endless() {
			all = z.Game.Symmetries()
		}
		known, _ = symmetries.LoadOrStore(z.Game, all)
	}
	return kind.Digest("position", z.Start().Key(known.([][]lines.Cell)))
}

// claims words Puzzle.Unique in a record.
var claims = map[bool]string{true: "unique", false: "win"}

func (z *Puzzle) Record() kind.Record {
	return kind.Record{
		Rules: z.Game.String(),
		Fields: []string{"seed=" + cmp.Or(z.seed(), kind.OwnSeed), fmt.Sprint("win_in=", z.N),
			"proved=" + claims[z.Unique]},
		Body: z.Game.FormatMoves(z.Setup) + " | " + z.Game.FormatMoves(z.Solution),
	}
}

func read(r kind.Record) (kind.Puzzle, error) {
	values, err := r.Values("seed", "win_in", "proved")
	if err != nil {
		return nil, err
	}
	game, err := parseGame(r.Rules)
	if err != nil {
		return nil, err
	}
	z := &Puzzle{Puzzle: lines.Puzzle{Game: game, Unique: values[2] == claims[true]}}
	setup, solution, _ := strings.Cut(r.Body, "|")
	var errs [4]error
	if z.Own = values[0] == kind.OwnSeed; !z.Own {
		z.Seed, errs[0] = input.Seed(values[0])
	}
	if z.N, _ = strconv.Atoi(values[1]); z.N < 2 || z.N > 99 || values[2] != claims[z.Unique] {
		errs[1] = errors.New("expected win_in=N, from 2 up, and proved=unique or proved=win")
	}
	z.Setup, errs[2] = game.ParseMoves(setup, 0)
	z.Solution, errs[3] = game.ParseMoves(solution, len(z.Setup))
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	if err := z.CheckSolution(); err != nil {
		return nil, fmt.Errorf("its solution fails the check: %w", err)
	}
	return z, nil
}

func (z *Puzzle) Summary() kind.Summary {
	return kind.Summary{
		Rules: z.Game.String(), Seed: z.seed(), Position: z.Game.FormatMoves(z.Setup),
		Solution: z.Game.FormatMoves(z.Solution), Difficulty: fmt.Sprint("win in ", z.N),
	}
}

func (z *Puzzle) Listing() kind.Keys {
	s := z.Summary()
	return kind.Keys{
		"variant": s.Rules, "seed": s.Seed, "moves": s.Position, "solution": s.Solution, "win_in": z.N,
		"unique": z.Unique,
	}
}

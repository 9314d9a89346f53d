package lines

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
	"threebythree/verify/lines"
	"threebythree/verify/lines/puzzle"
	"threebythree/verify/lines/solve"
)

const (
	shortestWin, longestWin = 2, 6

	// The plain checker can confirm that a key is the only one on a board of up to
	// so many cells, or in the shortest win on any finite board.
	uniqueCells = 36
)

var pinKeys = []string{"game", "moves", "black", "white", "to_play", "win_in"}

// A composition is an editor's position, as the play that leads to it.
type composition struct {
	game  *lines.Game
	setup []lines.Move
	winIn int // 0 for whatever its shortest win takes
}

func (r *rotation) Compose(on date.Date, pin source.Value, readers map[string]source.Reader) (kind.Composition, error) {
	if !r.Due(on) {
		return nil, pin.Errorf("the series has no game on a %s; pin another date", on.Time().Weekday())
	}
	var (
		c     = composition{game: r.slotFor(on, 0).game}
		given stones
		moves source.Later
	)
	readers["game"] = source.Parsed(&c.game, parseGame)
	readers["moves"], readers["win_in"] = moves.Read, source.Int(&c.winIn)
	readers["black"], readers["white"], readers["to_play"] = given.black.Read, given.white.Read, given.toPlay.Read
	if err := pin.Fields(readers); err != nil {
		return nil, err
	}
	if pin.Has("win_in") && (c.winIn < shortestWin || c.winIn > longestWin) {
		return nil, pin.Errorf("win_in runs from %d to %d", shortestWin, longestWin)
	}
	p, err := given.start(pin, c.game, moves)
	if err != nil {
		return nil, err
	}
	if p.Winner() != lines.Undecided {
		return nil, pin.Errorf("the game is already over in this position")
	}
	var inTurns bool
	if c.setup, inTurns = p.InTurns(); !inTurns || len(c.setup) == 0 {
		return nil, pin.Errorf("a daily puzzle needs stones that taking turns leads to; " +
			"check how many each side has, and who is to play")
	}
	return c, nil
}

func (c composition) String() string {
	return fmt.Sprint(c.game, " ", c.game.FormatMoves(c.setup), " ", c.winIn)
}

func (c composition) Is(stored kind.Puzzle) bool {
	z, ok := stored.(*Puzzle)
	return ok && z.Game.String() == c.game.String() && slices.Equal(z.Setup, c.setup) &&
		(c.winIn == 0 || c.winIn == z.N)
}

func (c composition) Solve() (kind.Puzzle, error) {
	p, err := c.game.Replay(c.setup)
	if err != nil {
		return nil, err
	}
	var solver solve.Solver
	z := lines.Puzzle{Game: c.game, Setup: c.setup}
	if z.N, z.Solution, err = shortest(p, cmp.Or(c.winIn, longestWin), &solver); err != nil {
		return nil, err
	}
	if z.N < max(c.winIn, shortestWin) {
		return nil, fmt.Errorf("there is a shorter solution, a win in %d: %s", z.N, c.game.FormatMoves(z.Solution))
	}
	if other, found := otherKey(p, z, &solver); found {
		return nil, fmt.Errorf("there is a second solution: both %s and %s win in %d",
			c.game.MoveName(z.Solution[0]), c.game.MoveName(other), z.N)
	}
	z.Unique = !c.game.Endless() && (z.N == shortestWin || len(c.game.Cells()) <= uniqueCells)
	if err := puzzle.Prove(z); err != nil {
		return nil, fmt.Errorf("the checker does not confirm it as a win in %d: %w", z.N, err)
	}
	return &Puzzle{Puzzle: z, Own: true}, nil
}

// shortest returns the quickest win that the search finds within some turns.
func shortest(p *lines.Position, most int, solver *solve.Solver) (turns int, line []lines.Move, err error) {
	var answer solve.Answer
	for turns = 1; turns <= most; turns++ {
		answer = solver.Solve(p, p.Horizon(turns), puzzle.SolutionBudget)
		if answer.Winner == p.Turn() && len(answer.Line) > 0 {
			return turns, answer.Line, nil
		}
	}
	if answer.NoWinWithin || answer.Winner != lines.Undecided && answer.Winner != p.Turn() {
		return 0, nil, fmt.Errorf("the %s player, who is to move, has no forced win in %d or fewer", p.Turn(), most)
	}
	return 0, nil, errors.New("it is undecided, as the search found no win within its budget; " +
		"try \"threebythree lines solve\" on the position")
}

// otherKey looks for a first move besides the solution's that wins in time.
// The pairs of connect6 are too many to try, and are left to the checker.
func otherKey(p *lines.Position, z lines.Puzzle, solver *solve.Solver) (lines.Move, bool) {
	if z.Game.Rule() == lines.Connect6 {
		return lines.Move{}, false
	}
	plies := p.Horizon(z.N) - 1
	for _, m := range p.Moves() {
		if m == z.Solution[0] || p.Play(m) != nil {
			continue
		}
		_, verdict := solver.Defend(p, plies, verdictBudget)
		if p.Undo(); verdict == solve.Yes {
			return m, true
		}
	}
	return lines.Move{}, false
}

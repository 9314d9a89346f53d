package solve_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

// crowded plays random moves among the first cells of a game, and stops short of its end.
func crowded(t *testing.T, name string, plies int, source *rand.Rand) *lines.Position {
	g, err := lines.ParseGame(name)
	if err != nil {
		t.Fatal(err)
	}
	p := g.Start()
	for range plies {
		moves := slices.DeleteFunc(p.Moves(), func(m lines.Move) bool { return slices.Max(g.Coordinates(m.Cell)) > 5 })
		if err := p.Play(moves[source.IntN(len(moves))]); err != nil {
			t.Fatal(err)
		}
		if p.Winner() != lines.Undecided {
			p.Undo()
		}
	}
	return p
}

func setUp(t *testing.T, g *lines.Game, stones []lines.Move, toPlay lines.Winner) *lines.Position {
	p, err := g.SetUp(stones, toPlay)
	if err != nil {
		t.Fatal(g, stones, err)
	}
	return p
}

func TestStonesAreThePositionThatMovesReach(t *testing.T) {
	source, solver := rand.New(rand.NewPCG(1, 1)), new(solve.Solver)
	for name, plies := range map[string]int{
		"tictactoe": 3, "3x3-k3-wild": 2, "3x3-k3-maker": 2, "3x3-k3-swap": 2, "3x3-k3-most": 3, "silverman": 8,
		"4x4-k3-torus": 3, "4x4-k4-connect6": 6, "renju": 16, "connect6": 14, "20x20-k5": 16, "endless-k4": 5,
	} {
		for extra := range 4 {
			played := crowded(t, name, plies+extra, source)
			g, stones := played.Game(), slices.Clone(played.History())
			source.Shuffle(len(stones), reflect.Swapper(stones))
			given := setUp(t, g, stones, []lines.Winner{played.Turn(), lines.Undecided}[extra%2])
			var symmetries [][]lines.Cell
			if !g.Endless() {
				symmetries = g.Symmetries()
			}
			if given.Turn() != played.Turn() || !slices.Equal(given.Moves(), played.Moves()) ||
				given.Key(symmetries) != played.Key(symmetries) {
				t.Fatalf("%s after %s: the stones are another position", name, g.FormatMoves(played.History()))
			}
			want, got := solver.Solve(played, 0, 100_000), solver.Solve(given, 0, 100_000)
			if want.Exact && got.Exact &&
				(got.Winner != want.Winner || got.Plies != want.Plies || len(got.Best) != len(want.Best)) {
				t.Errorf("%s after %s: got %v, want %v", name, g.FormatMoves(played.History()), got, want)
			}
		}
	}
}

// With the colours exchanged, the turn never fits the counts, so every engine and the checker must follow the shift.
func TestExchangingTheColoursExchangesTheWinner(t *testing.T) {
	source, solver := rand.New(rand.NewPCG(2, 2)), new(solve.Solver)
	for name, plies := range map[string]int{"tictactoe": 2, "3x3-k3-most": 2, "4x4-k4-connect6": 5, "9x9-k5-exact": 21,
		"connect6": 21, "20x20-k5": 21, "endless-k4": 9} {
		decided := 0
		for range 10 {
			played := crowded(t, name, plies+source.IntN(3), source)
			g := played.Game()
			if ply := len(played.History()); g.Mover(ply-1) == g.Mover(ply) {
				played.Undo() // stones start a whole turn
			}
			stones := slices.Clone(played.History())
			for i := range stones {
				stones[i].Mark = lines.X + lines.O - stones[i].Mark
			}
			given := setUp(t, g, stones, played.Turn().Other())
			want, got := solver.Solve(played, 0, 100_000), solver.Solve(given, 0, 100_000)
			if !want.Exact || !got.Exact {
				continue
			}
			if decided++; want.Winner != lines.None {
				want.Winner = want.Winner.Other()
			}
			if got.Winner != want.Winner || got.Plies != want.Plies || len(got.Best) != len(want.Best) {
				t.Errorf("%s after %s: got %v, want %v", name, g.FormatMoves(played.History()), got, want)
			}
			end, err := given.Game().Replay(slices.Concat(given.History(), got.Line))
			if err != nil || got.Line != nil && end.Winner() != got.Winner {
				t.Errorf("%s: the line %v does not replay: %v", name, got.Line, err)
			}
		}
		if decided == 0 {
			t.Errorf("%s: no position was decided", name)
		}
	}
}

func TestAPuzzleMayStartFromStones(t *testing.T) {
	for _, name := range []string{"6x6-k5", "renju"} {
		g, _ := lines.ParseGame(name)
		stones, _ := g.ParseMoves("b2=o c2=o d2=o", 0)
		p := setUp(t, g, stones, lines.Second)
		answer := new(solve.Solver).Solve(p, 0, 1_000_000)
		z := lines.Puzzle{
			Game: p.Game(), Setup: p.History(), N: 2, Solution: answer.Line, Proof: answer.Proof, Unique: true,
		}
		if err := z.Check(); err != nil || answer.Winner != lines.Second || answer.Plies != 3 {
			t.Errorf("%s: %v, %v", name, answer, err)
		}
	}
}

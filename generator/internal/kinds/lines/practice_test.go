package lines

import (
	"slices"
	"strings"
	"testing"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice/practicetest"
	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
	"threebythree/verify/random"
)

// This solver is the program's own search, with a budget that varies from a few nodes to some thousands.
func TestASearchWithASmallBudgetSolvesFewerInEachHigherFifth(t *testing.T) {
	var solver solve.Solver
	practicetest.CheckRatings(t, practicetest.Items(t, Kind), func(puzzle kind.Exercise, dice *random.Source) bool {
		z := puzzle.(practised)
		p := z.Start()
		_, verdict := solver.Attack(p, p.Horizon(z.N), 4<<dice.Below(11))
		return verdict == solve.Yes
	})
}

// The positions are those by which the guides teach.
func TestThemesFollowFromThePosition(t *testing.T) {
	for _, c := range []struct{ game, setup, solution, themes string }{
		{"tictactoe", "a1 b2 c3 a3", "c1 b1 c2", "fork"},
		{"gomoku", "h8 a1 g8 a3 f8 a5", "i8 j8 e8", "open-four"},
		{"gomoku", "h8 g9 g8 h7 f8 e8 i9 f6 i10 j11", "i8 j8 i7 i6 i11", "four-three fours"},
		{"gomoku", "h8 h9 g8 g7 i9 e8 i10 k11", "i8 j8 i7 i6 i11", "double-three quiet"},
		{"renju", "h8 j7 g8 k6 i9 l5 m4 g7 i10", "h9 a1 i8", "forced-foul"},
		{"qubic", "a1.1 a1.4 b1.1 c2.4 d2.1 b4.3 d3.1 a3.2", "d1.1 c1.1 d4.1", "cube"},
	} {
		g, _ := parseGame(c.game)
		setup, _ := g.ParseMoves(c.setup, 0)
		solution, _ := g.ParseMoves(c.solution, len(setup))
		z := &Puzzle{Puzzle: lines.Puzzle{Game: g, Setup: setup, Solution: solution, N: (len(solution) + 1) / 2}}
		if err := z.CheckSolution(); err != nil {
			t.Fatalf("%s: %v", c.setup, err)
		}
		if got := strings.Join(practice.ThemesOf(practised{z}), " "); got != c.themes {
			t.Errorf("%s, then %s, has the themes %q, want %q", c.setup, c.solution, got, c.themes)
		}
	}
}

func TestAForcedFoulWinsOnTheForbiddenPoint(t *testing.T) {
	for _, item := range practicetest.Items(t, Kind) {
		if !slices.Contains(item.Themes, "forced-foul") {
			continue
		}
		z := item.Exercise.(practised)
		p, last := z.Start(), len(z.Solution)-1
		if p.PlayAll(z.Solution[:last-1]) != nil || p.Foul(z.Solution[last].Cell) == "" {
			t.Errorf("in %s, Black could have blocked", z.Record())
		}
	}
}

package solve

import (
	"fmt"
	"slices"
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/random"
)

// A value is a winner and the length of the whole game.
type value struct {
	winner lines.Winner
	end    int
}

// worth orders values for a player, who hurries to win and holds out otherwise.
func (v value) worth(player lines.Winner) int {
	switch v.winner {
	case player:
		return 1000 - v.end
	case lines.None:
		return 0
	}
	return v.end - 1000
}

// A minimax knows nothing but the rules. It is for one game.
type minimax map[[2]uint64]value

func (known minimax) of(p *lines.Position, moves ...lines.Move) value {
	for _, m := range moves {
		if err := p.Play(m); err != nil {
			panic(err)
		}
		defer p.Undo()
	}
	if p.Winner() != lines.Undecided {
		return value{p.Winner(), len(p.History())}
	}
	var key [2]uint64
	for _, m := range p.History() {
		key[m.Mark-lines.X] |= 1 << m.Cell
	}
	best, ok := known[key]
	if !ok {
		for i, m := range p.Moves() {
			if v := known.of(p, m); i == 0 || v.worth(p.Turn()) > best.worth(p.Turn()) {
				best = v
			}
		}
		known[key] = best
	}
	return best
}

func (known minimax) bestTurns(p *lines.Position) (turns [][]lines.Move) {
	want, mover := known.of(p), p.Turn()
	for _, m := range p.Moves() {
		if known.of(p, m) != want {
			continue
		}
		p.Play(m)
		if p.Turn() != mover || p.Winner() != lines.Undecided {
			turns = append(turns, []lines.Move{m})
		} else {
			for _, second := range p.Moves() {
				if second.Cell > m.Cell && known.of(p, second) == want {
					turns = append(turns, []lines.Move{m, second})
				}
			}
		}
		p.Undo()
	}
	return turns
}

// randomPosition plays on, without ending the game, until so many cells are empty or it cannot.
func randomPosition(g *lines.Game, empty int, source *random.Source) *lines.Position {
	p := g.Start()
	for tries := 0; len(p.History()) < len(g.Cells())-empty && tries < 200; tries++ {
		moves := p.Moves()
		if p.Play(moves[source.Below(len(moves))]); p.Winner() != lines.Undecided {
			p.Undo()
		}
	}
	return p
}

func TestAgainstMinimax(t *testing.T) {
	boards := []string{"3x3-k3", "3x3+d2-k3", "4x3-k3", "2x5-k2", "7x1-k3", "2x2x2-k2", "2x2-k1", "5x3-k4", "4x4-k4",
		"5x4-k4", "5x2-k3-cylinder",
		"3x3-k3-torus", "4x3-k3-torus", "5x3-k4-torus", "3x4-k3-projective", "4x4-k4-projective"}
	for _, rule := range []string{"", "-wild", "-maker", "-swap", "-most", "-silverman", "-exact", "-connect6"} {
		t.Run("rule"+rule, func(t *testing.T) {
			var s Solver
			source := random.Source(1)
			for _, board := range boards {
				g, known, most := mustGame(t, board+rule), minimax{}, 9
				if g.EitherMark() {
					most = 7
				}
				for range 8 {
					if p := randomPosition(g, most-source.Below(4),
						&source); len(g.Cells())-len(p.History()) <= most+2 {
						compare(t, &s, known, p, &source)
					}
				}
			}
		})
	}
}

func compare(t *testing.T, s *Solver, known minimax, p *lines.Position, source *random.Source) {
	history, ply, mover, want := slices.Clone(p.History()), len(p.History()), p.Turn(), known.of(p)
	expect := func(ok bool, what string, got ...any) {
		t.Helper()
		if !ok || !slices.Equal(p.History(), history) {
			t.Fatalf("%v after %q is %v, but %s gave %v", p.Game(), p.Game().FormatMoves(history), want, what, got)
		}
	}
	a := s.Solve(p, 0, DefaultBudget)
	expect(a.Exact && want == value{a.Winner, ply + a.Plies}, "Solve", a)
	expect(slices.EqualFunc(a.Best, known.bestTurns(p), slices.Equal), "Best", a.Best)
	expect(len(a.Line) == a.Plies, "Line", a.Line)
	for i := range a.Line {
		expect(known.of(p, a.Line[:i+1]...) == want, "Line", a.Line)
	}
	values := s.Values(p, DefaultBudget)
	expect(len(values) == len(p.Moves()), "Values", values)
	for _, v := range values {
		expect(known.of(p, v.Move) == value{v.Winner, ply + v.Plies}, "Values", v)
	}
	turn := s.Choose(p, 3, source.Next())
	expect(len(turn) > 0 && known.of(p, turn...) == want, "Choose", turn)

	for within := 1; within <= a.Plies+1; within++ {
		decided, label := within >= a.Plies, fmt.Sprint(" within ", within)
		b := s.Solve(p, within, DefaultBudget)
		expect(b.NoWinWithin != decided && (decided && b.Winner == a.Winner && b.Plies == a.Plies ||
			!decided && b.Winner == lines.Undecided), "Solve"+label, b)
		turn, v := s.Attack(p, within, DefaultBudget)
		if decided && want.winner == mover {
			expect(v == Yes && len(turn) > 0 && known.of(p, turn...) == want, "Attack"+label, turn, v)
		} else {
			expect(v == No, "Attack"+label, turn, v)
		}
		turn, v = s.Defend(p, within, DefaultBudget)
		if after := known.of(p, turn...); decided && want.winner == mover.Other() {
			expect(v == Yes && len(turn) > 0 && after == want, "Defend"+label, turn, v)
		} else {
			expect(v == No && len(turn) > 0 && (after.winner != mover.Other() || after.end > ply+within),
				"Defend"+label, turn, v)
		}
	}

	// Whatever a short budget claims must still be true.
	for budget := 0; budget < a.Nodes; budget += 1 + budget/2 {
		b := s.Solve(p, 0, budget)
		expect(b.Nodes <= budget && !b.NoWinWithin, "a short budget", b)
		expect(b.Winner == lines.Undecided && !b.Exact || b.Winner == a.Winner && b.Plies >= a.Plies,
			"a short budget", b)
		expect(!b.Exact || b.Plies == a.Plies && len(b.Best) == len(a.Best), "a short budget", b)
	}
}

func mustGame(t testing.TB, name string) *lines.Game {
	t.Helper()
	g, err := lines.ParseGame(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

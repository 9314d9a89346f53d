package prover

import (
	"slices"
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/threat"
	"threebythree/verify/random"
)

func game(t testing.TB, name string) *lines.Game {
	t.Helper()
	g, err := lines.ParseGame(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// crowded plays stones at random, Black's close together, and stops before the game ends.
func crowded(g *lines.Game, seed uint64, plies int) *lines.Position {
	p, source := g.Start(), random.Source(seed)
	for tries := 0; len(p.History()) < plies && tries < 10*plies; tries++ {
		span := [2]int{g.Sides()[0], g.Sides()[1]}
		if p.Turn() == lines.First {
			span = [2]int{min(span[0], 8), min(span[1], 8)}
		}
		c, _ := g.At(g.Sides()[0]-1-source.Below(span[0]), source.Below(span[1]))
		if p.Play(lines.Move{Cell: c, Mark: g.MarkAt(len(p.History()))}) == nil && p.Winner() != lines.Undecided {
			p.Undo()
		}
	}
	return p
}

func TestPatternsAgreeWithTheRules(t *testing.T) {
	fouls, fives := 0, 0
	for _, name := range []string{"renju", "19x9-k5-renju", "9x19-k5-exact", "gomoku19"} {
		g := game(t, name)
		for seed := range uint64(300) {
			p := crowded(g, seed, 20+2*int(seed%16))
			var b board
			b.load(p)
			for _, c := range g.Cells() {
				if p.At(c) != lines.Empty || p.Turn() != lines.First {
					continue
				}
				foul, five := p.Foul(c) != "", p.Completes(lines.Move{Cell: c, Mark: lines.X})
				if b.legal(cell(c), 0) == foul || b.makesFive(cell(c)) != five {
					t.Fatalf("%s after %s: %s has foul %v and five %v",
						name, g.FormatMoves(p.History()), g.CellName(c), foul, five)
				}
				if foul {
					fouls++
				} else if five {
					fives++
				}
			}
		}
	}
	if fouls < 500 || fives < 500 {
		t.Errorf("only %d fouls and %d fives were met", fouls, fives)
	}
}

// A proof that the checker refuses is dropped in silence, so this looks behind Prove.
func TestTheCheckerAcceptsEveryWin(t *testing.T) {
	var wins [2]int
	for _, name := range []string{"renju", "15x15-k5-exact", "gomoku", "7x7-k5-renju"} {
		g := game(t, name)
		for seed := range uint64(60) {
			p := crowded(g, seed, 8+int(seed%30))
			s, mover := newSearch(p, 0), side(p.Turn()-lines.First)
			root := s.settle(mover, []side{mover, 1 - mover}, 30_000*workPerNode)
			if root == 0 {
				continue
			}
			wins[s.attacker^mover]++
			a, start := s.answer(p, root, mover), g.FormatMoves(p.History())
			if a.Winner == lines.Undecided || p.PlayAll(a.Line) != nil || p.Winner() != a.Winner ||
				len(a.Line) > a.Plies {
				t.Errorf("%s after %s: %v wins in %d by %s", name, start, a.Winner, a.Plies, g.FormatMoves(a.Line))
			}
		}
	}
	if wins[0] < 50 || wins[1] < 5 {
		t.Errorf("only %v wins were found for the mover and the other player", wins)
	}
}

func TestLongWinsBeyondTheDepthFirstSearch(t *testing.T) {
	const budget = 300_000
	for _, p := range longWins(game(t, "renju"))[:3] {
		a := Prove(p, lines.Undecided, 0, budget)
		if a.Winner != p.Turn() || a.Proof.Check(p, a.Winner, a.Plies) != nil {
			t.Errorf("no win after %s", p.Game().FormatMoves(p.History()))
		}
		if rival := new(threat.Engine).Solve(p, 0, budget); rival.Winner != lines.Undecided {
			t.Errorf("the win after %s is not a long one", p.Game().FormatMoves(p.History()))
		}
		if again := Prove(p, lines.Undecided, 0, budget); again.Nodes != a.Nodes || !slices.Equal(again.Line, a.Line) {
			t.Error("a second search differs")
		}
		if sooner := Prove(p, a.Winner, a.Plies-2, budget); sooner.Plies > a.Plies-2 {
			t.Errorf("a win within %d took %d", a.Plies-2, sooner.Plies)
		}
		if starved := Prove(p, lines.Undecided, 0, 10); starved.Winner != lines.Undecided || starved.Nodes > 10 {
			t.Errorf("with no budget: %+v", starved)
		}
	}
}

// The stones were moved about at random for as long as the run grew.
const longRun = `o19 c2 l13 d15 n3 p18 q1 d19 j9 n7 m5 i14 d18 l7 k4 l8 m11 o4 r17 n17 g12 d14 r8 g10 c17 s6 e6 c18 m2 e13 c12 a2 e3 b8
s12 g7 g13 m10 k18 k19 r19 d4 j12 k16 i5 b3 b11 c8 q5 s1 f14 n8 h19 s8 d7 b4 f11 m1 a18 m14 a16 b18 b9 n10 j19 h13 a14
p8 j5 b15 q11 b17 g1 o3 o12 h8 j13 d17 a10 s14 a9 i9 q10 c4 n5 g9 l18 a19 g6 i13 r15 i6 n19 h10 f5 e7 b2 p4 r4 q3 f10 e8
k11 a5 q14 p13 l6 k1 h17 m12 c7 i12 b12 f19`

func TestAWinOf175PliesByFours(t *testing.T) {
	g := game(t, "gomoku19")
	moves, err := g.ParseMoves(longRun, 0)
	p, replayErr := g.Replay(moves)
	if err != nil || replayErr != nil {
		t.Fatal(err, replayErr)
	}
	a := Prove(p, lines.Undecided, 0, 100_000)
	if a.Plies < 175 || len(a.Line) != a.Plies || a.Proof.Check(p, lines.First, a.Plies) != nil {
		t.Errorf("%v wins in %d", a.Winner, a.Plies)
	}
	if a.Proof.Check(p, lines.First, a.Plies-2) == nil {
		t.Error("the checker accepts a proof that comes too late")
	}
}

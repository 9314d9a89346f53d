package lines

import (
	"strings"
	"testing"
)

// run builds a proof in which each turn is the default answer to every defence.
func run(t *testing.T, p *Position, turns ...string) (proof *Proof) {
	t.Helper()
	for i := len(turns) - 1; i >= 0; i-- {
		proof = &Proof{Turn: turnAt(t, p, turns[i], len(p.moves)), Otherwise: proof}
	}
	return proof
}

func turnAt(t *testing.T, p *Position, text string, ply int) []Move {
	t.Helper()
	moves, err := p.game.ParseMoves(text, ply)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func positionOf(t *testing.T, game, moves string) *Position {
	t.Helper()
	g, err := ParseGame(game)
	if err != nil {
		t.Fatal(err)
	}
	p, err := g.Read(moves)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantFault(t *testing.T, p *Position, proof *Proof, plies int, want string) {
	t.Helper()
	before := p.game.FormatMoves(p.moves)
	err := proof.Check(p, p.Turn(), plies)
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%s after %s: got %v, want %q", p.game, before, err, want)
	}
	if p.game.FormatMoves(p.moves) != before {
		t.Errorf("%s: the position changed", p.game)
	}
}

func TestRunsAreCheckedAgainstEveryDefence(t *testing.T) {
	const openThree = "h8 a1 i8 a3 j8 a5"
	// In renju, White's four at f7 must be blocked at g6, where Black would make a double three.
	for _, c := range []struct {
		game, setup, turns string
		plies              int
		want               string
	}{
		{"gomoku", openThree, "k8", 3, ""},
		{"gomoku", openThree, "k8", 2, "too late"},
		{"gomoku", openThree, "l8", 9, "after l8 k8, the proof has no answer"},
		{"gomoku", openThree, "h8", 3, "already taken"},
		{"gomoku", openThree, "k8 g8", 3, "too many moves"},
		{"gomoku", openThree + " o1 a2", "k8", 3, "the defender wins first"},
		{"gomoku", openThree + " m8 o1", "k8", 3, ""},
		{"15x15-k5-exact", openThree + " m8 o1", "k8", 3, "after k8 g8"},
		{"renju", "g7 e8 g8 d9 h6 c10 i6 a1 b11", "f7", 3, ""},
		{"gomoku", "g7 e8 g8 d9 h6 c10 i6 a1 b11", "f7", 3, "after f7 g6"},
		{"renju", "h8 a1 i8 a3 j9 a5 j10 a7", "j8,k8", 5, "a foul"},
		{"connect6", "j10 a1 a3 k10 l10 a5 c1 m11 m12 e1 g1 m13 s1 s19 q19", "m10 s3", 6, ""},
		{"connect6", "j10 a1 a3 k10 l10 a5 c1", "m10 s3", 6, "the proof has no answer"},
		{"endless-k5", "0:0 1000000000:0 1:0 -1000000000:5 2:0 7:7", "3:0", 3, ""},
		{"endless-k5", "0:0 999999990:0 1:0 999999991:0 2:0 999999992:0 50:50 999999993:0", "3:0", 3,
			"the defender wins first"},
		{"3x3-k3-wild", "", "b2=x", 9, "no proofs by threats"},
	} {
		p := positionOf(t, c.game, c.setup)
		wantFault(t, p, run(t, p, strings.Split(c.turns, ",")...), c.plies, c.want)
	}
}

// The key makes two threes. A stone on the one that the default branch uses needs its own reply.
func TestRepliesAndDistantDefences(t *testing.T) {
	for _, c := range []struct{ game, setup, key, usual, other, onUsual, extra, distant string }{
		{"gomoku", "h8 a1 i8 c2 j9 e1 j10 a15", "j8", "k8", "j11", "g8 k8 l8", "o1 b15 m1 c15", "after j8 d15"},
		{"endless-k5", "0:0 50:0 1:0 60:9 2:1 70:3 2:2 900:0", "2:0", "3:0", "2:3", "-1:0 3:0 4:0",
			"-40:0 901:0 -50:7 902:0", "after 2:0 898:0"},
	} {
		p := positionOf(t, c.game, c.setup)
		proof := run(t, p, c.key, c.usual)
		wantFault(t, p, proof, 5, "after "+c.key)
		for _, cell := range strings.Fields(c.onUsual) {
			proof.Replies = append(proof.Replies, Reply{turnAt(t, p, cell, len(p.moves)+1), run(t, p, c.other)})
		}
		wantFault(t, p, proof, 5, "")
		wantFault(t, p, proof, 4, "too late")
		wantFault(t, p, &Proof{Turn: proof.Turn, Replies: proof.Replies}, 5, "no answer")

		// A three of the defender's, far away, lets them make a four in time.
		wantFault(t, positionOf(t, c.game, c.setup+" "+c.extra), proof, 5, c.distant)
	}
}

func TestADistantStoneMustMeetThreats(t *testing.T) {
	p := positionOf(t, "endless-k4", "")
	wantFault(t, p, run(t, p, "0:0", "1:0", "2:0"), 7, "no free stone")
}

package threat

import (
	"testing"

	"threebythree/verify/lines"
	"threebythree/verify/random"
)

func TestPruningTheLastQuietMoveKeepsEveryWinInThree(t *testing.T) {
	var e Engine
	var verdicts [2]int
	saved := 0
	for _, game := range []string{"11x11-k5-renju", "9x9-k5-exact"} {
		g := mustRead(t, game, "").Game()
		for seed := range random.Source(1500) {
			p := g.Start()
			for plies := 8 + seed.Below(20); len(p.History()) < plies && p.Winner() == lines.Undecided; {
				c, _ := g.At(seed.Below(8), seed.Below(8))
				_ = p.Play(lines.Move{Cell: c, Mark: g.MarkAt(len(p.History()))}) // an illegal cell is drawn again
			}
			if p.Winner() != lines.Undecided {
				continue
			}
			var won [2]bool
			var nodes [2]int
			for i, prunes := range []bool{false, true} {
				e.begin(p, 1_000_000)
				e.prunesLast = prunes
				won[i] = e.wins(win{e.mover(), 3, complete})
				nodes[i] = e.nodes
			}
			if won[0] != won[1] {
				t.Fatalf("%s after %s: a win in three is %v, but %v with pruning",
					game, g.FormatMoves(p.History()), won[0], won[1])
			}
			if saved += nodes[0] - nodes[1]; won[0] {
				verdicts[0]++
			} else {
				verdicts[1]++
			}
		}
	}
	if min(verdicts[0], verdicts[1]) < 300 || saved <= 0 {
		t.Errorf("wins and failures were %v, and %d nodes were saved", verdicts, saved)
	}
}

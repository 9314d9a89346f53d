package prover

import (
	"context"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"threebythree/verify/lines"
)

// longRuns returns positions that Black wins by six fours or more.
func longRuns(g *lines.Game) (positions []*lines.Position) {
	for _, seed := range []uint64{6132, 7946, 15699, 34279, 36412, 41544, 43371, 43555, 49409, 52994, 58815, 60158,
		60633, 62269, 74316, 76839, 82761, 92165, 94224, 100971} {
		positions = append(positions, crowded(g, seed, 40))
	}
	return positions
}

// BenchmarkProve times a set of positions, with the check. If the solver quintet is
// on PATH, it gets the same ones.
func BenchmarkProve(b *testing.B) {
	g := game(b, "renju")
	for _, set := range []struct {
		name, mode string
		positions  []*lines.Position
	}{{"fours", "vcf", longRuns(g)}, {"threes", "vct_dfpns", longWins(g)}} {
		b.Run(set.name, func(b *testing.B) {
			for b.Loop() {
				for _, p := range set.positions {
					if Prove(p, lines.Undecided, 0, 20_000_000).Winner != p.Turn() {
						b.Fatalf("no win after %s", g.FormatMoves(p.History()))
					}
				}
			}
			if _, err := exec.LookPath("quintet"); err != nil {
				b.Log("quintet is not on PATH, so there is no comparison")
				return
			}
			var total time.Duration
			solved := 0.0
			for _, p := range set.positions {
				took, won := quintet(b, set.mode, p)
				if total += took; won {
					solved++
				}
			}
			b.ReportMetric(float64(total), "quintet-ns/op")
			b.ReportMetric(solved/float64(len(set.positions)), "quintet-solved")
		})
	}
}

const quintetPatience = 5 * time.Second

var quintetElapsed = regexp.MustCompile(`Elapsed: (\S+)`)

// quintet returns the time that the other solver gives for its search alone.
func quintet(b *testing.B, mode string, p *lines.Position) (took time.Duration, won bool) {
	ctx, cancel := context.WithTimeout(b.Context(), quintetPatience)
	defer cancel()
	player := map[lines.Winner]string{lines.First: "o", lines.Second: "x"}[p.Turn()]
	moves := strings.ToUpper(strings.ReplaceAll(p.Game().FormatMoves(p.History()), " ", ","))
	// The numbers limit the attacker's stones in the win, and in a threat.
	out, err := exec.CommandContext(ctx, "quintet", mode, "255", "2", player, moves).Output()
	if ctx.Err() != nil {
		return quintetPatience, false
	}
	elapsed := quintetElapsed.FindSubmatch(out)
	if err != nil || elapsed == nil {
		b.Fatalf("quintet gave no time: %v\n%s", err, out)
	}
	if took, err = time.ParseDuration(string(elapsed[1])); err != nil {
		b.Fatal(err)
	}
	return took, strings.Contains(string(out), "Moves:")
}

package solve

import (
	"cmp"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
)

// benchmarkSeeds times seeds 1 to last as one operation, so that the rare
// costly deals always count. Dealing is not timed.
func benchmarkSeeds(b *testing.B, v patience.Variant, last, wantLost int, winnable func(patience.Game) bool) {
	games := make([]patience.Game, last)
	for i := range games {
		games[i] = deck.Game(uint64(i+1), v)
	}
	for b.Loop() {
		lost := 0
		for _, g := range games {
			if !winnable(g) {
				lost++
			}
		}
		if lost != wantLost {
			b.Fatalf("%d deals were not won, want %d", lost, wantLost)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*last), "µs/deal")
}

func BenchmarkSolve(b *testing.B) {
	var s Solver
	solver := func(g patience.Game) bool { return s.Solve(g, DefaultBudget).Verdict == Winnable }
	for _, known := range knownLosses {
		v := variant(b, known.preset)
		b.Run(known.preset+"/solver", func(b *testing.B) { benchmarkSeeds(b, v, known.last, len(known.seeds), solver) })
		b.Run(known.preset+"/baseline", func(b *testing.B) {
			benchmarkSeeds(b, v, known.last, len(known.seeds), baselineWinnable)
		})
	}
}

// BenchmarkMillionSeeds surveys each preset, dealing included.
func BenchmarkMillionSeeds(b *testing.B) {
	const seeds = 1_000_000
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			var s Solver
			lost, mostNodes := 0, 0
			for b.Loop() {
				lost = 0
				for seed := uint64(1); seed <= seeds; seed++ {
					result := s.Solve(deck.Game(seed, preset.Variant), DefaultBudget)
					mostNodes = max(mostNodes, result.Nodes)
					switch result.Verdict {
					case Unwinnable:
						lost++
					case Undecided:
						b.Fatalf("seed %d is undecided", seed)
					}
				}
			}
			b.ReportMetric(float64(lost), "unwinnable")
			b.ReportMetric(float64(mostNodes), "most-nodes")
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*seeds), "µs/deal")
		})
	}
}

// BenchmarkReasons counts the causes among the unwinnable deals of each preset.
func BenchmarkReasons(b *testing.B) {
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			var s Solver
			var lost []patience.Game
			for seed := uint64(1); seed <= 1_000_000; seed++ {
				if game := deck.Game(seed, preset.Variant); s.Solve(game, DefaultBudget).Verdict == Unwinnable {
					lost = append(lost, game)
				}
			}
			var causes map[Cause]int
			for b.Loop() {
				causes = map[Cause]int{}
				for _, game := range lost {
					reason, _ := s.Why(game, DefaultBudget)
					causes[cmp.Or(reason.Cause, "none")]++
				}
			}
			for _, cause := range []Cause{Opening, Sums, Squares, Ending, "none"} {
				b.ReportMetric(float64(causes[cause]), string(cause))
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(lost)), "µs/deal")
		})
	}
}

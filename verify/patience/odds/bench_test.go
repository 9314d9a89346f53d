package odds

import (
	"math"
	"runtime"
	"testing"

	"threebythree/verify/patience"
)

// BenchmarkChance has a goal of 30 s and 3 GB for a variant on two cores. It is
// also the check on a whole pack, against figures from a separate program.
func BenchmarkChance(b *testing.B) {
	for _, known := range []struct {
		preset string
		chance float64
	}{{"classic", 0.999232}, {"packed", 0.906906}} {
		b.Run(known.preset, func(b *testing.B) {
			v, err := patience.ParseVariant(known.preset)
			if err != nil {
				b.Fatal(err)
			}
			runtime.GC()
			var chance float64
			for b.Loop() {
				if chance, err = Chance(b.Context(), v, patience.Pack(v.Jokers), runtime.GOMAXPROCS(0),
					nil); err != nil {
					b.Fatal(err)
				}
			}
			if math.Abs(chance-known.chance) > 1e-6 {
				b.Errorf("got %.7f, want %.6f", chance, known.chance)
			}
			// Sys is all that the process has asked of the system so far; it never falls.
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e9, "peak-GB")
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/variant")
			b.ReportMetric(100*chance, "%won")
		})
	}
}

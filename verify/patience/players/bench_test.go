package players

import (
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
)

// BenchmarkCasual plays 200 tries at a deal.
func BenchmarkCasual(b *testing.B) {
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				Rate(deck.Game(seed, preset.Variant), 0, 200)
			}
		})
	}
}

// BenchmarkSound plays 10 tries at a deal.
func BenchmarkSound(b *testing.B) {
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			c := new(coach.Coach)
			for seed := uint64(0); b.Loop(); seed++ {
				wins := Sound(c, deck.Game(seed, preset.Variant))
				for try := range 10 {
					wins(try)
				}
			}
		})
	}
}

package coach_test

import (
	"runtime"
	"strconv"
	"testing"
	"time"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
)

// BenchmarkGames plays the same deals with the full coach and the quick one.
func BenchmarkGames(b *testing.B) {
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			v := preset.Variant
			quick := coach.Coach{Quick: true}
			all := [...]players.Player{players.New("coach"),
				func(view patience.View) patience.Move { return quick.Best(view).Move }}
			var spent [len(all)]time.Duration
			for seed := uint64(testSeeds); b.Loop(); seed++ {
				for i, player := range all {
					start := time.Now()
					players.Play(patience.NewGame(v, shuffled(v, seed)), player)
					spent[i] += time.Since(start)
				}
			}
			for i, name := range [...]string{"full", "quick"} {
				b.ReportMetric(spent[i].Seconds()*1e3/float64(b.N), "ms/"+name)
			}
		})
	}
}

// firstWith returns the coach's first view of a game with so many cards in play.
func firstWith(b *testing.B, v patience.Variant, cards int, seed uint64) patience.View {
	var c coach.Coach
	for ; ; seed += 1 << 20 {
		for game := patience.NewGame(v, shuffled(v, seed)); game.Result() == patience.Open; game = mustPlay(b, game,
			c.Best(game.View()).Move) {
			if coach.InPlay(game.View()) == cards {
				return game.View()
			}
		}
	}
}

// BenchmarkPerfect solves positions just after a clear, when most cards are unseen.
func BenchmarkPerfect(b *testing.B) {
	for _, v := range []patience.Variant{{Divisor: 10}, {Divisor: 10, Diag: true}} {
		for cards := 15; cards <= coach.PerfectReach; cards += 3 {
			b.Run(v.Preset()+"/"+strconv.Itoa(cards), func(b *testing.B) {
				for seed := uint64(testSeeds); b.Loop(); seed++ {
					if _, err := coach.Perfect(firstWith(b, v, cards, seed), runtime.GOMAXPROCS(0), nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

package coach_test

import (
	"hash/fnv"
	"reflect"
	"slices"
	"testing"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/random"
)

// testSeeds starts the seeds of these tests, away from those of published figures.
const testSeeds = 1 << 36

// shuffled is deal scheme 1.
func shuffled(v patience.Variant, seed uint64) []patience.Card {
	cards, source := patience.Pack(v.Jokers), random.Source(seed)
	for i := len(cards) - 1; i > 0; i-- {
		j := source.Below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
	return cards
}

func mustPlay(t testing.TB, game patience.Game, move patience.Move) patience.Game {
	t.Helper()
	next, err := game.Play(move)
	if err != nil {
		t.Fatalf("%v, %v: %v", game.Variant(), game.View(), err)
	}
	return next
}

// playOut follows Best to the end of a game.
func playOut(t testing.TB, c *coach.Coach, game patience.Game) (moves []patience.Move, won bool) {
	t.Helper()
	for slides := 0; game.Result() == patience.Open; {
		move := c.Best(game.View()).Move
		if slides++; move < patience.Up {
			slides = 0
		} else if v := game.Variant(); slides > 4 || !v.Diag {
			t.Fatalf("%v: a needless slide after %s", v, patience.FormatMoves(moves))
		}
		game, moves = mustPlay(t, game, move), append(moves, move)
	}
	return moves, game.Result() == patience.Won
}

func checkAdvice(t *testing.T, c *coach.Coach, game patience.Game) []coach.Advice {
	t.Helper()
	view := game.View()
	advice := c.Advise(view)
	var moves []patience.Move
	for i, a := range advice {
		moves = append(moves, a.Move)
		if a.Chance < 0 || a.Chance > 1 || i > 0 && a.Chance > advice[i-1].Chance {
			t.Fatalf("%v: chances out of range or order: %v", view, advice)
		}
	}
	if slices.Sort(moves); !slices.Equal(moves, game.Moves()) {
		t.Fatalf("%v: rated %v, but the legal moves are %v", view, moves, game.Moves())
	}
	if len(advice) > 0 && advice[0] != c.Best(view) {
		t.Fatalf("%v: Advise starts with %v, but Best is %v", view, advice[0], c.Best(view))
	}
	return advice
}

func TestEveryVariantIsPlayedLegally(t *testing.T) {
	var c coach.Coach
	for i, v := range patience.Variants() {
		source := random.Source(i)
		deck := shuffled(v, testSeeds+uint64(i))
		playOut(t, &c, patience.NewGame(v, deck))
		// Stray from the advice, on a whole pack and on decks that cannot be won.
		for _, size := range []int{len(deck), 20, 9, 1, 0} {
			for game := patience.NewGame(v, deck[:size]); ; {
				advice := checkAdvice(t, &c, game)
				if len(advice) == 0 {
					break
				}
				pick := 0
				if source.Below(4) == 0 {
					pick = source.Below(len(advice))
				}
				game = mustPlay(t, game, advice[pick].Move)
			}
		}
	}
}

func TestWinRates(t *testing.T) {
	const games = 100
	floors := map[string]int{"easy": 98, "classic": 98, "packed": 78, "tens": 70, "hard": 40}
	var c coach.Coach
	for _, preset := range patience.Presets() {
		wins := 0
		for seed := range uint64(games) {
			if _, won := playOut(t, &c,
				patience.NewGame(preset.Variant, shuffled(preset.Variant, testSeeds+seed))); won {
				wins++
			}
		}
		if wins < floors[preset.Name] {
			t.Errorf("%s: won %d of %d, want at least %d", preset.Name, wins, games, floors[preset.Name])
		}
	}
}

func TestAdviceIgnoresEarlierCalls(t *testing.T) {
	var used coach.Coach
	for _, preset := range patience.Presets() {
		// The same deck in every preset, so that stale entries would be found.
		game := patience.NewGame(preset.Variant, shuffled(preset.Variant, testSeeds))
		for game.Result() == patience.Open {
			got, want := used.Advise(game.View()), new(coach.Coach).Advise(game.View())
			if !slices.Equal(got, want) {
				t.Fatalf("%v: a used coach says %v, a new one %v", game.View(), got, want)
			}
			game = mustPlay(t, game, got[0].Move)
		}
	}
}

// The hashes are FNV-1a of the moves in notation, for seed 1. They change with
// the weights or the search, but never with the platform.
func TestGoldenGames(t *testing.T) {
	golden := map[string]uint32{
		"easy": 0xdb1531ce, "classic": 0xd14990fb, "packed": 0x22b566ff, "tens": 0x7afb0c5c, "hard": 0x1ada419b,
	}
	for _, preset := range patience.Presets() {
		moves, _ := playOut(t, new(coach.Coach), patience.NewGame(preset.Variant, shuffled(preset.Variant, 1)))
		hash := fnv.New32a()
		hash.Write([]byte(patience.FormatMoves(moves)))
		if got := hash.Sum32(); got != golden[preset.Name] {
			t.Errorf("%q: %#08x is the hash of %s", preset.Name, got, patience.FormatMoves(moves))
		}
	}
}

func TestViewCannotReachTheDeck(t *testing.T) {
	var check func(reflect.Type)
	check = func(part reflect.Type) {
		switch part.Kind() {
		case reflect.Struct:
			for i := range part.NumField() {
				check(part.Field(i).Type)
			}
		case reflect.Array:
			check(part.Elem())
		case reflect.Bool, reflect.Int, reflect.Uint8:
		default:
			t.Errorf("a View holds a %v", part)
		}
	}
	check(reflect.TypeFor[patience.View]())
}

func BenchmarkBest(b *testing.B) {
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			var c coach.Coach
			total, seed := 0, uint64(testSeeds)
			for b.Loop() {
				moves, _ := playOut(b, &c, patience.NewGame(preset.Variant, shuffled(preset.Variant, seed)))
				total, seed = total+len(moves), seed+1
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(total), "ms/move")
		})
	}
}

func BenchmarkAdvise(b *testing.B) {
	for _, preset := range patience.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			var c coach.Coach
			total, seed := 0, uint64(testSeeds)
			for ; b.Loop(); seed++ {
				for game := patience.NewGame(preset.Variant,
					shuffled(preset.Variant, seed)); game.Result() == patience.Open; total++ {
					game = mustPlay(b, game, c.Advise(game.View())[0].Move)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(total), "ms/move")
		})
	}
}

package review

import (
	"slices"
	"testing"

	"threebythree/generator/deck"
	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

func reviewed(t *testing.T, r *Reviewer, game patience.Game, player players.Player) Review {
	t.Helper()
	moves, _ := players.Play(game, player)
	review, err := r.Review(game, moves)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func TestTheCoachScores100AndWeakerPlayersLess(t *testing.T) {
	var r Reviewer
	for _, name := range []string{"easy", "hard"} {
		v, _ := patience.ParseVariant(name)
		for player, want := range map[string][2]int{"coach": {100, 100}, "outs": {50, 90}, "random": {10, 40}} {
			const games = 8
			sum := 0
			for seed := range uint64(games) {
				sum += reviewed(t, &r, deck.Game(seed, v), players.New(player)).Score
			}
			if sum < want[0]*games || sum > want[1]*games {
				t.Errorf("%s in %s averages %d, want %v", player, name, sum/games, want)
			}
		}
	}
}

func TestTheScoreIgnoresCardsThatWereNeverSeen(t *testing.T) {
	var r Reviewer
	hard := patience.Variant{Divisor: 10}
	game := deck.Game(2, hard)
	moves, _ := players.Play(game, players.New("random"))
	end, _ := game.Replay(moves)
	cards := game.Deck()
	slices.Reverse(cards[len(cards)-end.Left()+1:])
	first, _ := r.Review(game, moves)
	second, err := r.Review(patience.NewGame(hard, cards), moves)
	if err != nil || first.Score != second.Score || first.Score == 0 || first.Score == 100 {
		t.Errorf("the scores are %d and %d (%v)", first.Score, second.Score, err)
	}
}

func TestIdleSlidesDoNotChangeTheScore(t *testing.T) {
	var r Reviewer
	game := deck.Game(1, patience.Variant{Divisor: 5, Diag: true, Migrate: true})
	moves, _ := players.Play(game, players.New("random"))
	there, back := patience.Up, patience.Down
	if square, _ := moves[0].Square(); square >= 6 {
		there, back = back, there
	}
	plain, _ := r.Review(game, moves)
	padded, err := r.Review(game, slices.Insert(moves, 1, slices.Repeat([]patience.Move{there, back}, 20)...))
	if err != nil || plain.Score != padded.Score {
		t.Errorf("the scores are %d and %d (%v)", plain.Score, padded.Score, err)
	}
}

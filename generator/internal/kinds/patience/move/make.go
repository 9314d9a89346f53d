package move

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"threebythree/generator/deck"
	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/odds"
	"threebythree/verify/patience/players"
)

// A stage is a part of the game, by the cards in play: on the grid, face up and unseen.
type stage struct{ fewest, most int }

var (
	opening = stage{39, 51}
	middle  = stage{21, 36}
	ending  = stage{6, 18}

	// With divisor 10, every three more cards make exact values some ten times as costly.
	shortEnding = stage{6, 15}
	longEnding  = stage{18, 18}
	furthest    = stage{coach.PerfectReach, coach.PerfectReach}
)

// A quota asks for some candidates, of which perfect play confirms only a part.
type quota struct {
	count int
	stage stage
	theme string // "" for any
}

var batches = []kind.Batch{
	batch("classic", quota{130, opening, ""}, quota{130, middle, ""}, quota{180, ending, ""},
		quota{55, ending, "centre"}),
	batch("packed", quota{70, opening, ""}, quota{70, opening, "outs"}, quota{70, middle, ""},
		quota{60, middle, "outs"}, quota{40, ending, ""}),
	batch("tens", quota{190, shortEnding, ""}, quota{40, shortEnding, "make-tens"}, quota{16, longEnding, ""},
		quota{2, furthest, ""}),
	batch("hard", quota{110, shortEnding, ""}, quota{30, shortEnding, "make-tens"}, quota{24, longEnding, ""},
		quota{8, furthest, ""}),
	batch("classic-late", quota{170, ending, ""}, quota{130, ending, "centre"}),
}

// batch lets the coach find candidates, and then judges them by perfect play. Its name starts with its preset.
func batch(name string, quotas ...quota) kind.Batch {
	preset, _, _ := strings.Cut(name, "-")
	return kind.Batch{Name: name, Make: func(keep func(kind.Exercise) bool) error {
		variant, err := patience.ParseVariant(preset)
		if err != nil {
			return err
		}
		var candidates []*Puzzle
		scout := &coach.Coach{Quick: true}
		for _, q := range quotas {
			nextSeed := kind.PracticeSeeds(fmt.Sprint(name, q.stage, q.theme))
			for wanted := len(candidates) + q.count; len(candidates) < wanted; {
				if z := q.find(scout, nextSeed(), variant); z != nil {
					candidates = append(candidates, z)
				}
			}
		}
		if err := rateExactly(variant, candidates); err != nil {
			return err
		}
		for _, z := range candidates {
			if z.isFair() {
				keep(z)
			}
		}
		return nil
	}}
}

// find plays a deal, and returns its first position that seems to suit the quota, or nil.
// The greedy player has every other deal, since it gets into the early trouble that the outs player avoids.
func (q quota) find(scout *coach.Coach, seed uint64, variant patience.Variant) *Puzzle {
	deal := deck.Game(seed, variant)
	moves, _ := players.Play(deal, players.New([]string{"outs", "greedy"}[seed%2]))
	games, _ := deal.History(moves) // they have just been played
	for i, game := range games[:len(moves)] {
		view := game.View()
		// Under the rule "full", a picture of the grid must show whether a line may go.
		pictured := patience.GameFrom(variant, view.Grid, game.Deck())
		inPlay := coach.InPlay(view)
		if inPlay < q.stage.fewest || inPlay > q.stage.most || game.Left() < 3 || pictured.View() != view {
			continue
		}
		z := &Puzzle{seed: seed, moves: moves[:i], game: game, usual: outsPlayer(view)}
		if z.rate(scout.Advise(view)); z.isFair() && q.suits(z) {
			return z
		}
	}
	return nil
}

func (q quota) suits(z *Puzzle) bool {
	return slices.ContainsFunc(themes, func(t kind.Theme) bool {
		return (q.theme == "" || q.theme == t.Name) && t.Holds(z)
	})
}

// isFair holds if most moves are wrong, the outs player's clearly so, and none is right or wrong by a hair.
func (z *Puzzle) isFair() bool {
	const hair = point / 4
	isClose := func(r rated) bool { return z.cost(r.move) > accepted-hair && z.cost(r.move) < accepted+hair }
	return z.cost(z.usual) > leastGap && 2*len(z.best()) <= len(z.rated) && !slices.ContainsFunc(z.rated, isClose)
}

// rateExactly gives the moves their chances under perfect play. With divisor 5, one pass serves all the puzzles.
func rateExactly(variant patience.Variant, puzzles []*Puzzle) error {
	if variant.Divisor == 10 {
		for _, z := range puzzles {
			advice, err := coach.Perfect(z.game.View(), 1, nil)
			if err != nil {
				return err
			}
			z.rate(advice)
		}
		return nil
	}
	var games []patience.Game
	for _, z := range puzzles {
		games = append(games, z.game)
	}
	advice, err := odds.RateMoves(context.Background(), variant, games, 1)
	for i := range advice {
		puzzles[i].rate(advice[i])
	}
	return err
}

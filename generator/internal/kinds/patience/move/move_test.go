package move

import (
	"slices"
	"strings"
	"testing"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/practice"
	"threebythree/generator/internal/practice/practicetest"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/players"
	"threebythree/verify/random"
)

var game = &kind.Kind{Practice: Practice}

func stored(t *testing.T) []practice.Item { return practicetest.Items(t, game) }

func TestEveryStageAndBothDivisorsAreCovered(t *testing.T) {
	type sort struct {
		divisor int
		stage   stage
	}
	for s, least := range map[sort]int{
		{5, opening}: 150, {5, middle}: 150, {5, ending}: 150, {10, ending}: 150, {10, furthest}: 5,
	} {
		count := 0
		for _, item := range stored(t) {
			view := item.Exercise.(*Puzzle).game.View()
			if cards := coach.InPlay(view); view.Variant.Divisor == s.divisor && s.stage.fewest <= cards &&
				cards <= s.stage.most {
				count++
			}
		}
		if t.Logf("%+v: %d", s, count); count < least {
			t.Errorf("%+v has %d puzzles, want %d", s, count, least)
		}
	}
}

// The stock's chances come from one pass over all the puzzles, and Prove takes each alone.
func TestAMiddleGameOfEachRuleIsProvedAgain(t *testing.T) {
	for _, preset := range []string{"classic", "packed"} {
		items := stored(t)
		i := slices.IndexFunc(items, func(item practice.Item) bool {
			z := item.Exercise.(*Puzzle)
			return z.rules() == preset && coach.InPlay(z.game.View()) == middle.fewest
		})
		if err := items[i].Prove(); err != nil {
			t.Errorf("%s: %v", items[i].Record(), err)
		}
	}
}

func TestAFalseRecordIsRefused(t *testing.T) {
	items := stored(t)
	z := items[slices.IndexFunc(items, func(item practice.Item) bool {
		return slices.Contains(item.Themes, "last-threes") && item.Exercise.(*Puzzle).rated[0].chance > 10*point
	})].Exercise.(*Puzzle)
	changed := func(change func(rated []rated) []rated) kind.Record {
		copied := *z
		copied.rated = change(slices.Clone(z.rated))
		return copied.Record()
	}
	for cause, record := range map[string]kind.Record{
		"not the legal ones": changed(func(r []rated) []rated { return r[1:] }),
		"best first":         changed(func(r []rated) []rated { slices.Reverse(r); return r }),
		"nearly as good": changed(func(r []rated) []rated {
			for i := range r {
				r[i].chance = r[0].chance
			}
			return r
		}),
	} {
		if _, err := read(record); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v, want %q", record, err, cause)
		}
	}
	wrong := *z
	wrong.rated = slices.Clone(z.rated)
	if wrong.rated[0].chance -= point; wrong.Prove() == nil {
		t.Error("a chance that is wrong by a point was proved")
	}
}

// The positions are those by which the guides teach.
func TestThemesFollowFromThePosition(t *testing.T) {
	for _, c := range []struct{ preset, squares, deck, right, usual, themes string }{
		{"classic", ". . 9C . . KC . . AD", "TD 7C 2H 5D 9H 7D", "a2", "xc", "last-threes keep-threes look-first"},
		{"classic", "JD . . . 4D 9C . . .", "8C AH 3S", "c1", "a3", "outs last-threes homes"},
		{"classic", ". . . . . AH . . KH", "JH TH 3S AD", "a3", "b2", "outs gone-card last-threes homes"},
		{"classic", "4C 9D . . . . . . .", "5S 2C 2D AC AD 3C 3D 4D TC 9C", "b2", "c1", "outs no-block centre"},
		{"hard", "3S . . . . . . . .", "7C TC TD 2C 3C 5C 4C 6C KC QC JC", "a2", "b2", "outs make-tens"},
	} {
		variant, _ := patience.ParseVariant(c.preset)
		moves, _ := patience.ParseMoves(c.right + " " + c.usual)
		z := &Puzzle{
			game:  patience.GameFrom(variant, patience.Grid(cards(c.squares)), cards(c.deck)),
			rated: []rated{{moves[0], certain}, {moves[1], 0}}, usual: moves[1],
		}
		if got := strings.Join(Practice.ThemesOf(z), " "); got != c.themes {
			t.Errorf("%s, with %s to come, has the themes %q, want %q", c.squares, c.deck, got, c.themes)
		}
	}
}

func cards(codes string) (all []patience.Card) {
	for code := range strings.FieldsSeq(codes) {
		at := slices.IndexFunc(patience.Pack(false), func(c patience.Card) bool { return c.String() == code })
		all = append(all, patience.Card(at+1))
	}
	return all
}

// This solver knows nothing of the true chances. It plays each move out on a few shuffles of the unseen cards.
func TestASolverThatPlaysGamesOutSolvesFewerInEachHigherFifth(t *testing.T) {
	const shuffles = 8
	practicetest.CheckRatings(t, stored(t), func(puzzle kind.Exercise, dice *random.Source) bool {
		z := puzzle.(*Puzzle)
		moves, deck := z.game.Moves(), z.game.Deck()
		wins := make([]int, len(moves))
		for range shuffles {
			for i := len(deck) - 1; i > 1; i-- {
				j := 1 + dice.Below(i)
				deck[i], deck[j] = deck[j], deck[i]
			}
			for i, move := range moves {
				after, _ := patience.GameFrom(z.game.Variant(), z.game.Grid(), deck).Play(move)
				if _, won := players.Play(after, outsPlayer); won {
					wins[i] += 100
				}
			}
		}
		for i := range wins {
			wins[i] += dice.Below(100) // to break ties
		}
		return slices.Contains(z.best(), moves[slices.Index(wins, slices.Max(wins))])
	})
}

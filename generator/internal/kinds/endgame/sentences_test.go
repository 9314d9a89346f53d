package endgame

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	markup "threebythree/templates/endgame"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

func someEndgames(t *testing.T) (all []*Puzzle) {
	monday, _ := date.ParseISO("2027-01-04")
	for day := range date.Date(6) {
		z, err := (&picker{variant: markup.UsualVariant}).Pick(kind.Draw{Salt: "sentences", Date: monday + day,
			Taken: kind.NoneTaken})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, z.(*Puzzle))
	}
	return all
}

// walk visits every moment that can follow, and each move from it.
func walk(game patience.Game, visit func(before patience.Game, move patience.Move, after patience.Game)) {
	for _, move := range game.Moves() {
		after, _ := game.Play(move)
		visit(game, move, after)
		walk(after, visit)
	}
}

// clearedBy returns the names of the cards that a move clears, sorted, and their sum.
func clearedBy(game patience.Game, move patience.Move) (names []string, sum int) {
	if line, clears := move.Line(); clears {
		for _, square := range line.Squares() {
			names, sum = append(names, game.Grid()[square].Name()), sum+game.Grid()[square].Value()
		}
	}
	slices.Sort(names)
	return names, sum
}

var (
	cardName = regexp.MustCompile(`\w+ of (?:clubs|diamonds|hearts|spades)`)
	number   = regexp.MustCompile(`at least (\d+)`)
)

func TestEveryReasonForAWrongMoveIsTrue(t *testing.T) {
	told := map[string]int{}
	for _, z := range someEndgames(t) {
		walk(z.Start(), func(_ patience.Game, _ patience.Move, game patience.Game) {
			var placed, cleared []string
			fewest := game.Left() + game.Grid().Count()
			walk(game, func(before patience.Game, move patience.Move, after patience.Game) {
				if names, _ := clearedBy(before, move); names != nil {
					cleared = append(cleared, names...)
				} else {
					placed = append(placed, before.Card().Name())
				}
				fewest = min(fewest, after.Left()+after.Grid().Count())
			})
			why, failed := endgame.Failure(game)
			if failed != (fewest > 0) {
				t.Fatalf("seed %d: failed is %v, but at best %d cards are left", z.Seed, failed, fewest)
			}
			if !failed {
				return
			}
			text, isTrue := wordstest.English().Tell(why), false
			card := cardName.FindString(text)
			toCome := slices.ContainsFunc(game.Deck(), func(c patience.Card) bool { return c.Name() == card })
			switch {
			case strings.Contains(text, "has no place"):
				isTrue = toCome && !slices.Contains(placed, card) &&
					strings.Contains(text, "is full") == (game.Moves() == nil)
			case strings.Contains(text, "can never be cleared"):
				isTrue = toCome && strings.Contains(text, "wherever")
				for square, c := range game.Grid() {
					isTrue = isTrue || strings.Contains(text, c.Name()+" on "+patience.Square(square).String())
				}
				isTrue = isTrue && !slices.Contains(cleared, card)
			case strings.Contains(text, "left over"):
				isTrue = number.FindStringSubmatch(text)[1] == strconv.Itoa(fewest)
			}
			if told[why.Key]++; !isTrue {
				t.Fatalf("seed %d, %s then %s: %q is false", z.Seed, endgame.FormatGrid(game.Grid()), game.Deck(), text)
			}
		})
	}
	if len(told) < 3 {
		t.Errorf("too few kinds of reason were met: %v", told)
	}
}

func TestTheSolutionIsExplainedTruly(t *testing.T) {
	tell := wordstest.English().Tell
	sorted := func(text string) []string { return slices.Sorted(slices.Values(cardName.FindAllString(text, -1))) }
	for _, z := range someEndgames(t) {
		games, _ := z.Start().History(z.Solution)
		plan, steps := endgame.Plan(games[0], z.Solution), endgame.Steps(games[0], z.Solution)
		for i, move := range z.Solution {
			game, step := games[i], tell(steps[i])
			if names, sum := clearedBy(game, move); names != nil {
				line, _ := move.Line()
				trio, total := tell(plan[0]), " "+strconv.Itoa(sum)+"."
				if plan = plan[1:]; !slices.Equal(sorted(trio), names) ||
					!strings.HasPrefix(strings.ToLower(trio), line.String()) ||
					!strings.HasSuffix(trio, total) || !strings.HasSuffix(step, total) ||
					!strings.Contains(step, line.String()) {
					t.Errorf("seed %d: %s clears %v, but the page says %q and %q", z.Seed, move, names, trio, step)
				}
				continue
			}
			// The card leaves at the first move after which it is not on the grid.
			square, _ := move.Square()
			leaves := i + slices.IndexFunc(games[i+1:], func(g patience.Game) bool {
				return g.Grid()[square] != game.Card()
			})
			names, _ := clearedBy(games[leaves], z.Solution[leaves])
			line, _ := z.Solution[leaves].Line()
			there, _ := clearedBy(games[i+1], z.Solution[leaves])
			if !strings.Contains(step, game.Card().Name()+" goes on "+move.String()) ||
				!strings.Contains(step, line.String()) ||
				!slices.Equal(sorted(step), names) ||
				strings.Contains(step, "completes") != slices.Equal(there, names) {
				t.Errorf("seed %d: %q is false of %v in %s", z.Seed, step, names, line)
			}
			nudged := slices.Compact(sorted(tell(endgame.Nudge(game, z.Solution[i:]))))
			if len(nudged) != 2 || !slices.Contains(names, nudged[0]) || !slices.Contains(names, nudged[1]) {
				t.Errorf("seed %d: the nudge pairs %v, but the line is %v", z.Seed, nudged, names)
			}
		}
		trap, found := endgame.Trap(games[0])
		if !found {
			t.Fatalf("seed %d has no trap", z.Seed)
		}
		typed, _ := trap.Get("moves").(string)
		before, _ := patience.ParseMoves(typed)
		if game, err := games[0].Replay(before); err != nil || game.CheckWin(endgame.Solve(game)) != nil {
			t.Errorf("seed %d: the start in %q is not good", z.Seed, tell(trap))
		}
	}
}

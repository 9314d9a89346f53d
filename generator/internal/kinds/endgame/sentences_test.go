package endgame

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	markup "threebythree/templates/endgame"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
	"threebythree/verify/patience/players"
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
	cardName  = regexp.MustCompile(`\w+ of (?:clubs|diamonds|hearts|spades)`)
	valuePair = regexp.MustCompile(`\d+ \+ \d+`)
	number    = regexp.MustCompile(`at least (\d+)`)
)

// tellsWhatItNeeds checks that a text lists just the pairs of values that would go with a card, and just its lines.
func tellsWhatItNeeds(game patience.Game, name, text string) bool {
	grid := game.Grid()
	others := slices.DeleteFunc(append(game.Deck(), grid[:]...), func(c patience.Card) bool { return c == patience.NoCard })
	at := slices.IndexFunc(others, func(c patience.Card) bool { return c.Name() == name })
	card := others[at]
	others = slices.Delete(others, at, at+1)
	var pairs []string
	for i, a := range others {
		for _, b := range others[:i] {
			if (card.Value()+a.Value()+b.Value())%game.Variant().Divisor == 0 {
				pairs = append(pairs, fmt.Sprint(min(a.Value(), b.Value()), " + ", max(a.Value(), b.Value())))
			}
		}
	}
	if pairs == nil {
		return strings.Contains(text, "No two of the other cards")
	}
	for _, line := range game.Variant().Lines() {
		squares := line.Squares()
		holds := slices.ContainsFunc(squares[:], func(s patience.Square) bool { return grid[s] == card })
		if holds != strings.Contains(text, line.String()) {
			return false
		}
	}
	slices.Sort(pairs)
	return slices.Equal(slices.Compact(pairs), slices.Sorted(slices.Values(valuePair.FindAllString(text, -1))))
}

func TestAReplayOfALossGivesNoPlanAway(t *testing.T) {
	for _, z := range someEndgames(t) {
		moves, _ := players.Play(z.Start(), players.New("outs"))
		games, _ := z.Start().History(moves)
		for i, step := range endgame.Commentary(z.Start(), moves) {
			text := wordstest.English().Tell(step)
			canWin := games[i+1].CheckWin(endgame.Solve(games[i+1])) == nil
			if canWin != strings.HasSuffix(text, "A win is still possible.") || canWin && strings.Contains(text, "with") {
				t.Errorf("seed %d, move %d: %q", z.Seed, i+1, text)
			}
		}
	}
}

func TestTheScoreIsExplained(t *testing.T) {
	for want, scoring := range map[string]fact.Fact{
		"Each hint costs 15, and each undo or new try costs 25.": endgame.Scoring(1, 1, false, true),
		"Your next try can still earn 35.":                       endgame.Scoring(1, 1, false, false),
		"you have seen the solution.":                            endgame.Scoring(0, 0, true, false),
	} {
		if got := wordstest.English().Tell(scoring); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want it to end in %q", got, want)
		}
	}
}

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
			case strings.Contains(text, "no room for"):
				isTrue = toCome && !slices.Contains(placed, card) &&
					strings.Contains(text, "is full") == (game.Moves() == nil)
			case strings.Contains(text, "can never be cleared"):
				isTrue = toCome && strings.Contains(text, "wherever")
				for square, c := range game.Grid() {
					isTrue = isTrue || strings.Contains(text, c.Name()+" on "+patience.Square(square).String())
				}
				isTrue = isTrue && !slices.Contains(cleared, card) && tellsWhatItNeeds(game, card, text)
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

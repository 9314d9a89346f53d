package explain_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/players"
	"threebythree/verify/patience/review"
)

func lineOf(f fact.Fact, name string) patience.Line {
	for line := range patience.Line(8) {
		if line.Fact().Key == f.Get(name).(fact.Fact).Key {
			return line
		}
	}
	panic("no such line")
}

// numbersIn returns the numbers of a list such as "2 or 7".
func numbersIn(value any) []int {
	if list, ok := value.(fact.Fact); ok {
		return append(numbersIn(list.Get("first")), numbersIn(list.Get("last"))...)
	}
	return []int{value.(int)}
}

func asksFor(g patience.Game, line patience.Line, values any) bool {
	for value := 1; value <= 10; value++ {
		if wants(g, line, value) != slices.Contains(numbersIn(values), value) {
			return false
		}
	}
	return true
}

// gridFactHolds checks a difference that can be read off the grids. It does not know those that need a search.
func gridFactHolds(g patience.Game, c explain.Comparison, f fact.Fact) (holds, known bool) {
	you, coach := play(g, c.Worse.Moves...), play(g, c.Better.Moves...)
	counted := func(yours, theirs string, sign int, count func(patience.Game) int) bool {
		return f.Get(yours) == count(you) && f.Get(theirs) == count(coach) && sign*(count(coach)-count(you)) > 0
	}
	completes := func(moves []patience.Move) bool {
		square, places := moves[len(moves)-1].Square()
		return places && completesWith(play(g, moves[:len(moves)-1]...), square) > 0
	}
	var line patience.Line
	if f.Get("line") != nil {
		line = lineOf(f, "line")
	}
	_, youPlace := c.Worse.Moves[0].Square()
	switch strings.TrimPrefix(f.Key, "difference.") {
	case "none":
		return !c.Found && len(c.Differences) == 1, true
	case "next":
		return nextCardHolds(you, coach, c.Next, f), true
	case "no-split":
		return f.Get("count") == inPlay(you) && !splits(you) && splits(coach), true
	case "missed":
		return complete(coach, line) && completes(c.Better.Moves) && !completes(c.Worse.Moves), true
	case "clearing-ended":
		return youPlace && c.Better.Moves[0] == patience.Clear(line) && complete(you, line) && !you.MayClear(), true
	case "late":
		square, _ := c.Better.Square()
		return youPlace && c.Better.Moves[0] == patience.Clear(line) && crosses(line, square) &&
			f.Get("square") == square.String(), true
	case "early", "early-for-line":
		other, squares := lineOf(f, "other"), line.Squares()
		shares := slices.ContainsFunc(squares[:], func(s patience.Square) bool { return crosses(other, s) })
		gains := f.Get("count") == cardsFor(coach, other) ||
			f.Get("count") == nil && complete(coach, other) && !complete(g, other)
		return c.Worse.Moves[0] == patience.Clear(line) && complete(coach, line) && shares && gains, true
	case "in-hand":
		return complete(coach, line) && completeCount(you) == 0, true
	case "lines":
		return counted("yours", "count", 1,
			func(after patience.Game) int { return (inPlay(g) - inPlay(afterClears(after))) / 3 }), true
	case "blocked":
		return !holdsThree(g, line) && holdsThree(you, line) && !complete(you, line) &&
			f.Get("count") == cardsFor(coach, line), true
	case "dead":
		return asksFor(you, line, f.Get("values")) && cardsFor(you, line) == 0, true
	case "homeless":
		return counted("count", "theirs", -1, homeless), true
	case "other-line":
		cleared := c.Worse.Moves[0] == patience.Clear(line) && c.Better.Moves[0] == patience.Clear(lineOf(f, "other"))
		return cleared && !slices.Contains(c.Worse.Moves, c.Better.Moves[0]) &&
			counted("count", "theirs", 1, func(g patience.Game) int { return outs(afterClears(g)) }), true
	case "twins":
		return asksFor(you, line, f.Get("values")) && asksFor(you, lineOf(f, "other"), f.Get("values")) &&
			counted("count", "theirs", 1, outs), true
	case "outs":
		return counted("count", "theirs", 1, outs), true
	case "outs-after":
		return counted("count", "theirs", 1, func(g patience.Game) int { return outs(afterClears(g)) }), true
	case "stuck":
		return counted("count", "theirs", -1, func(g patience.Game) int {
			return countLines(g, func(l patience.Line) bool { return holdsThree(g, l) }) - completeCount(g)
		}), true
	case "spare":
		return counted("count", "theirs", 1, func(g patience.Game) (spare int) {
			for square, card := range g.Grid() {
				if card == patience.NoCard &&
					countLines(g, func(l patience.Line) bool {
						return crosses(l, patience.Square(square)) &&
							cardsFor(g, l) > 0
					}) == 0 {
					spare++
				}
			}
			return spare
		}), true
	case "requests":
		return counted("count", "theirs", 1, func(g patience.Game) int {
			return countLines(g, func(l patience.Line) bool { return cardsFor(g, l) > 0 })
		}), true
	case "lost":
		return you.Result() == patience.Lost && coach.Result() != patience.Lost, true
	case "stranded":
		return !winning().met(you) && winning().met(coach), true
	}
	return false, false
}

// endingHolds checks a difference by playing out every order of the last cards through the rules.
func endingHolds(g patience.Game, c explain.Comparison, f fact.Fact) bool {
	you, coach, a := play(g, c.Worse.Moves...), play(g, c.Better.Moves...), winning()
	switch f.Key {
	case "difference.hopeless":
		return a.chance(you) == 0 && a.chance(coach) > 0
	case "difference.fatal":
		return !slices.ContainsFunc(numbersIn(f.Get("values")), func(value int) bool {
			return a.holding(turningUp(you, value)) > 0 || a.holding(turningUp(coach, value)) == 0
		})
	}
	return false
}

var deepestCheck = flag.Int("deepest", 6, "the most cards to come with which a claim about the ending is checked")

// check holds each sentence of a comparison against the position, and against the catalogue.
func check(t *testing.T, g patience.Game, c explain.Comparison) {
	for _, f := range c.Differences {
		told := wordstest.English().Tell(f)
		holds, known := gridFactHolds(g, c, f)
		if !known {
			holds = g.Left() > *deepestCheck || endingHolds(g, c, f)
		}
		if !holds || strings.Contains(told, "{") {
			t.Errorf("%v, %v with %v to come: %v against %v: %q is false",
				g.Variant(), g.Grid(), g.Deck(), c.Worse.Moves, c.Better.Moves, told)
		}
		for _, name := range []string{"line", "other"} {
			if f.Get(name) == nil {
				continue
			}
			if line := lineOf(f, name); !slices.Contains(c.Worse.Lines, line) || !slices.Contains(c.Better.Lines, line) {
				t.Errorf("%q is not drawn", told)
			}
		}
	}
}

func TestDifferencesAreTrueAndSeldomLacking(t *testing.T) {
	var r review.Reviewer
	costly, lacking, seen := 0, 0, map[string]bool{}
	for _, preset := range patience.Presets() {
		for seed := range uint64(8) {
			for _, player := range []players.Player{players.New("outs"), players.New("greedy")} {
				game := deck.Game(100+seed, preset.Variant)
				moves, _ := players.Play(game, player)
				judged, _ := r.Review(game, moves)
				for _, i := range judged.Unsound {
					move := judged.Moves[i]
					c := explain.Compare(&r.Coach, move.Before, move.Move, move.Best.Move)
					check(t, move.Before, c)
					seen[c.Differences[0].Key] = true
					if costly++; !c.Found {
						lacking++
					}
				}
			}
		}
	}
	t.Logf("%d of %d costly moves have no difference", lacking, costly)
	for _, habit := range []string{"no-split", "homeless", "dead"} {
		if !seen["difference."+habit] {
			t.Errorf("no costly move was told as %s", habit)
		}
	}
	if costly < 200 || 10*lacking >= costly {
		t.Errorf("%d of %d costly moves have no difference", lacking, costly)
	}
}

// The simulated players never pass over a clear or a last line, as a person may.
func TestBlundersAreToldTruly(t *testing.T) {
	var r review.Reviewer
	seen := map[string]int{}
	for _, preset := range patience.Presets() {
		for seed := range uint64(3) {
			start := deck.Game(seed, preset.Variant)
			moves, _ := players.Play(start, players.New("coach"))
			games, _ := start.History(moves)
			for _, g := range games[:len(moves)] {
				if completeCount(g) == 0 && g.Left() > 2 {
					continue
				}
				advice := r.Coach.Advise(g.View())
				if worst := advice[len(advice)-1]; advice[0].Chance-worst.Chance > 0.05 {
					c := explain.Compare(&r.Coach, g, worst.Move, advice[0].Move)
					check(t, g, c)
					for _, f := range c.Differences {
						seen[strings.TrimPrefix(f.Key, "difference.")]++
					}
				}
			}
		}
	}
	t.Log(seen)
	for _, name := range []string{"clearing-ended", "lost", "missed"} {
		if seen[name] == 0 {
			t.Errorf("no blunder was told as %s", name)
		}
	}
}

// Two crossing lines are seldom complete at once, so this takes every such choice that the outs player meets.
func TestTheChoiceOfLineIsToldTruly(t *testing.T) {
	var r review.Reviewer
	seen := 0
	for seed := uint64(0); seen < 5; seed++ {
		if seed == 200 {
			t.Fatalf("only %d choices were told as other-line", seen)
		}
		start := deck.Game(seed, patience.Variant{Divisor: 5, Diag: true})
		moves, _ := players.Play(start, players.New("outs"))
		games, _ := start.History(moves)
		for _, g := range games {
			clears := slices.DeleteFunc(g.Moves(), func(m patience.Move) bool { _, clears := m.Line(); return !clears })
			if len(clears) < 2 {
				continue
			}
			if c := explain.Compare(&r.Coach, g, clears[0], clears[1]); c.Differences[0].Key == "difference.other-line" {
				check(t, g, c)
				seen++
			}
		}
	}
}

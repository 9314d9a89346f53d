package patience

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
)

// A reading is a position as these tests see it. It shares no geometry and no sums with the engine.
type reading struct {
	patience.Variant
	grid [9]int // values, from a1 to c3
	deck []int
	may  bool // clears are allowed
}

var squaresOf = map[string][3]int{"1": {0, 1, 2}, "2": {3, 4, 5}, "3": {6, 7, 8}, "a": {0, 3, 6}, "b": {1, 4, 7},
	"c": {2, 5, 8}, "u": {0, 4, 8}, "d": {6, 4, 2}}

var edgeToward = map[string]string{"up": "3", "down": "1", "left": "a", "right": "c"}

var opposite = map[string]string{"up": "down", "down": "up", "left": "right", "right": "left"}

func readingOf(g patience.Game) reading {
	r := reading{Variant: g.Variant(), may: g.MayClear()}
	for i, card := range g.Grid() {
		r.grid[i] = min(card.Rank(), 10)
		if card.IsJoker() {
			r.grid[i] = 10
		} else if card == patience.NoCard {
			r.grid[i] = 0
		}
	}
	for _, card := range g.Deck() {
		r.deck = append(r.deck, card.Value())
	}
	return r
}

func (r reading) line(name string) (sum, cards int) {
	for _, square := range squaresOf[name] {
		sum, cards = sum+r.grid[square], cards+min(r.grid[square], 1)
	}
	return sum, cards
}

func (r reading) linesWhere(holds func(name string, sum, cards int) bool) (names []string) {
	for _, name := range []string{"1", "2", "3", "a", "b", "c", "d", "u"} {
		if sum, cards := r.line(name); (r.Diag || name < "d") && holds(name, sum, cards) {
			names = append(names, name)
		}
	}
	return names
}

func (r reading) complete() []string {
	return r.linesWhere(func(_ string, sum, cards int) bool { return cards == 3 && sum%r.Divisor == 0 })
}

func (r reading) isOut(value int) bool {
	return r.linesWhere(func(_ string, sum, cards int) bool { return cards == 2 && (sum+value)%r.Divisor == 0 }) != nil
}

func (r reading) outs() (count int) {
	var out [11]bool
	for value := range out {
		out[value] = r.isOut(value)
	}
	for _, value := range r.deck {
		if out[value] {
			count++
		}
	}
	return count
}

// outsAfterSlides is the most outs over every place that the cards could be slid to.
func (r reading) outsAfterSlides() (most int) {
	for shift := range 25 {
		moved, fits := r, r.Migrate
		moved.grid = [9]int{}
		for square, value := range r.grid {
			row, column := square/3+shift/5-2, square%3+shift%5-2
			if inside := min(row, column) >= 0 && max(row, column) < 3; inside {
				moved.grid[row*3+column] = value
			} else if value > 0 {
				fits = false
			}
		}
		if fits {
			most = max(most, moved.outs())
		}
	}
	return most
}

func (r reading) free() (count int) {
	for _, value := range r.grid {
		count += 1 - min(value, 1)
	}
	return count
}

func (r reading) won() bool { return r.free() == 9 && r.deck == nil }
func (r reading) lost() bool {
	return !r.won() && (r.free() == 0 || r.deck == nil) && r.complete() == nil
}

// named returns the lines, or the ways to slide, that a fact mentions at any depth.
func named(f fact.Fact, prefix string) (names []string) {
	if name, ok := strings.CutPrefix(f.Key, prefix); ok {
		return []string{name}
	}
	for _, arg := range f.Args {
		if inner, ok := arg.Value.(fact.Fact); ok {
			names = append(names, named(inner, prefix)...)
		}
	}
	slices.Sort(names)
	return names
}

func reasonHolds(f fact.Fact, before, after reading, move string, faceUp patience.Card) bool {
	lines, count := named(f, "grid.line."), f.Get("count")
	namesAllComplete := lines != nil && slices.Equal(lines, after.complete())
	countsOuts := func() bool { return f.Get("outs") == after.outs() && count == len(after.deck) }
	cardCompletes := func() bool {
		card, _ := f.Get("card").(fact.Fact)
		return fmt.Sprint(card) == fmt.Sprint(faceUp.Fact()) && after.isOut(after.deck[0])
	}
	// Whatever else is true of a losing move, the reason must own up to the loss.
	if after.lost() != (f.Key == "reason.loses" || f.Key == "reason.strands") {
		return false
	}
	switch key := strings.TrimPrefix(f.Key, "reason."); key {
	case "completes", "completes-also":
		for f.Key != "reason.completes" {
			f = f.Get("first").(fact.Fact)
		}
		sum, _ := after.line(named(f, "grid.line.")[0])
		fresh := slices.DeleteFunc(after.complete(), func(name string) bool {
			return slices.Contains(before.complete(), name)
		})
		return slices.Equal(lines, fresh) && f.Get("sum") == sum
	case "loses":
		return true
	case "strands":
		return count == 9-after.free()
	case "fills":
		return after.free() == 0 && namesAllComplete && after.may
	case "ends-deck":
		return after.deck == nil && namesAllComplete && after.may
	case "last-card":
		return len(after.deck) == 1 && after.outs() == 1
	case "outs":
		return countsOuts() && after.complete() == nil
	case "outs-and-line":
		return countsOuts() && namesAllComplete
	case "keeps-line":
		return namesAllComplete
	case "blocks", "blocks-until-slide":
		_, was := before.line(lines[0])
		sum, cards := after.line(lines[0])
		return was == 2 && cards == 3 && sum%after.Divisor != 0 && after.outs() == 0 &&
			(after.outsAfterSlides() == 0) == (key == "blocks")
	case "leaves-open":
		square := int(move[0]-'a') + 3*int(move[1]-'1')
		return f.Get("square") == move && count == len(after.linesWhere(func(name string, _, cards int) bool {
			squares := squaresOf[name]
			return cards < 3 && slices.Contains(squares[:], square)
		}))
	case "wins":
		return after.won()
	case "leaves-cards":
		return after.deck == nil && count == 9-after.free()
	case "clear-to-complete":
		return after.free() == before.free()+3 && cardCompletes()
	case "makes-room":
		return before.free() == 0 && after.free() == 3
	case "takes":
		sum, _ := before.line(move[1:])
		return f.Get("sum") == sum && count == after.free()
	case "slide-to-complete":
		return cardCompletes() && !before.isOut(before.deck[0])
	case "moves-nothing":
		return before.free() == 9
	case "shifts":
		return before.grid != after.grid
	case "opens." + move:
		_, was := before.line(edgeToward[opposite[move]])
		_, cards := after.line(edgeToward[opposite[move]])
		return was > 0 && cards == 0
	}
	return false
}

func promptHolds(f fact.Fact, r reading) bool {
	namesAllComplete := r.complete() != nil && slices.Equal(named(f, "grid.line."), r.complete())
	placingEndsClears := r.Full && r.free() > 0 && len(r.deck) > 1
	switch f.Key {
	case "prompt.won":
		return r.won()
	case "prompt.grid-full":
		return r.lost() && r.free() == 0
	case "prompt.deck-out":
		return r.lost() && r.deck == nil
	case "prompt.ready":
		return namesAllComplete && r.may && !placingEndsClears
	case "prompt.last-call":
		return namesAllComplete && r.may && placingEndsClears
	case "prompt.waiting":
		return namesAllComplete && !r.may && len(r.deck) >= r.free()
	case "prompt.waiting-for-deck":
		return namesAllComplete && !r.may && len(r.deck) < r.free()
	case "prompt.slide":
		ways := slices.DeleteFunc([]string{"down", "left", "right", "up"}, func(way string) bool {
			_, cards := r.line(edgeToward[way])
			return cards > 0
		})
		return r.Migrate && r.free() < 9 && !r.lost() && slices.Equal(named(f, "grid.way."), ways)
	}
	return f.Key == "" && r.complete() == nil && !r.won() && !r.lost()
}

// checkMove checks a move's reason and the prompt that follows it, and notes their keys.
func checkMove(t *testing.T, game patience.Game, move patience.Move, seen map[string]bool) patience.Game {
	t.Helper()
	after, err := game.Play(move)
	if err != nil {
		t.Fatal(err)
	}
	reason, now := explain.ReasonFact(game, move), readingOf(after)
	prompt, _ := explain.Prompt(after)
	seen[reason.Key], seen[prompt.Key] = true, true
	if !reasonHolds(reason, readingOf(game), now, move.String(), game.Card()) {
		t.Fatalf("%s, %v, %d left: %s does not deserve %q",
			game.Variant(), game.Grid(), game.Left(), move, wordstest.English().Tell(reason))
	}
	if !promptHolds(prompt, now) {
		t.Fatalf("%s, %v, %d left: the prompt is %v", game.Variant(), after.Grid(), after.Left(), prompt)
	}
	return after
}

func TestEverySentenceOfTheCalendarsSolutionsIsTrue(t *testing.T) {
	record := regexp.MustCompile(`(?m)^\S+ patience .*?(\S+) seed=(\d+) .* : (.*)$`)
	files, _ := filepath.Glob("../../../../content/calendar/202[67]-*.txt") // a sample that does not grow
	deals, seen := 0, map[string]bool{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range record.FindAllStringSubmatch(string(text), -1) {
			variant, _ := patience.ParseVariant(match[1])
			seed, _ := input.Seed(match[2])
			moves, _ := patience.ParseMoves(match[3])
			game := deck.Game(seed, variant)
			for _, move := range moves {
				game = checkMove(t, game, move, seen)
			}
			if game.Result() == patience.Won {
				deals++
			}
		}
	}
	if t.Log(deals, "deals"); deals < 1000 {
		t.Errorf("read only %d deals", deals)
	}
}

func TestEverySentenceOfRandomPlayIsTrue(t *testing.T) {
	dice, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for _, variant := range patience.Variants() {
		for seed := range uint64(60) {
			// Short decks reach the endings, which random play seldom does with a whole pack.
			game := patience.NewGame(variant, deck.Deal(seed, variant.Jokers)[:3*(1+seed%8)])
			if variant.Migrate {
				checkMove(t, game, patience.Up, seen)
			}
			for moves := game.Moves(); moves != nil; moves = game.Moves() {
				for _, move := range moves {
					checkMove(t, game, move, seen)
				}
				game, _ = game.Play(moves[dice.IntN(len(moves))])
			}
		}
	}
	for key := range wordstest.English().Messages() {
		if (strings.HasPrefix(key, "reason.") || strings.HasPrefix(key, "prompt.")) && !seen[key] {
			t.Errorf("no position had %s", key)
		}
	}
}

func TestEachGoalStatesItsRules(t *testing.T) {
	for _, v := range patience.Variants() {
		goal := wordstest.English().Say(explain.ControlsOf(v).Goal, "divisor", v.Divisor)
		if strings.Contains(goal, "rows or columns") == v.Diag || strings.Contains(goal, "Fill the grid") != v.Full ||
			!strings.Contains(goal, fmt.Sprint("multiple of ", v.Divisor)) {
			t.Errorf("%s: %s", v, goal)
		}
	}
}

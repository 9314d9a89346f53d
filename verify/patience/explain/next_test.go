package explain_test

import (
	"flag"
	"reflect"
	"slices"
	"testing"

	"threebythree/generator/deck"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/players"
	"threebythree/verify/patience/review"
)

var deals = flag.Uint64("deals", 25, "how many deals of each level to review for the share of reasons that name a line")

// linesIn returns the lines of a list such as "row 1 and column b".
func linesIn(value any) []patience.Line {
	list, ok := value.(fact.Fact)
	if !ok {
		return nil
	} else if list.Get("first") != nil {
		return append(linesIn(list.Get("first")), linesIn(list.Get("last"))...)
	}
	return []patience.Line{lineOf(fact.New("", "line", list), "line")}
}

// nextCardHolds plays every value that the sentence names on both grids, by the sentence's own words.
func nextCardHolds(you, coach patience.Game, next *explain.NextCard, f fact.Fact) bool {
	values, count := numbersIn(f.Get("values")), 0
	for _, card := range you.Deck() {
		if slices.Contains(values, card.Value()) {
			count++
		}
	}
	for _, value := range values {
		if !outcomeHolds(turningUp(you, value), next.Worse, f.Get("yours").(fact.Fact)) ||
			!outcomeHolds(turningUp(coach, value), next.Better, f.Get("theirs").(fact.Fact)) {
			return false
		}
		if needed := innermost(f.Get("theirs").(fact.Fact)).Get("values"); needed != nil {
			yours := play(turningUp(you, value), next.Worse.Moves...)
			if countLines(yours, func(l patience.Line) bool { return asksFor(yours, l, needed) }) > 0 {
				return false
			}
		}
	}
	return f.Get("count") == count && f.Get("unseen") == you.Left() &&
		slices.Contains(values, next.Card.Value()) && slices.Contains(you.Deck(), next.Card)
}

// innermost skips the clears and slides that come before an outcome.
func innermost(f fact.Fact) fact.Fact {
	if then, ok := f.Get("then").(fact.Fact); ok {
		return innermost(then)
	}
	return f
}

// outcomeHolds checks what is said of the face-up card, and that the drawing shows the same moves and lines.
func outcomeHolds(g patience.Game, drawn explain.Turn, f fact.Fact) bool {
	var moves []patience.Move
	for ; f.Get("then") != nil; f = f.Get("then").(fact.Fact) {
		if way, slides := f.Get("way").(fact.Fact); slides {
			slide, _ := patience.ParseMoves(way.Key[len("grid.way."):])
			moves = append(moves, slide...)
		} else {
			moves = append(moves, patience.Clear(lineOf(f, "line")))
		}
	}
	placement, _ := patience.ParseMoves(f.Get("square").(string))
	before := play(g, moves...)
	after, named := play(before, placement...), linesIn(f.Get("line"))
	if !slices.Equal(append(moves, placement...), drawn.Moves) || !slices.Equal(named, drawn.Lines) {
		return false
	}
	var completed, spoiled []patience.Line
	for _, line := range g.Variant().Lines() {
		switch {
		case complete(after, line) && !complete(before, line):
			completed = append(completed, line)
		case holdsThree(after, line) && cardsFor(before, line) > 0:
			spoiled = append(spoiled, line)
		}
	}
	switch f.Key {
	case "next.loses":
		return after.Result() == patience.Lost
	case "next.completes":
		return slices.Equal(named, completed)
	case "next.completes-outs":
		return slices.Equal(named, completed) && f.Get("count") == outs(afterClears(after))
	case "next.no-line":
		return completed == nil
	case "next.blocks":
		return slices.Equal(named, spoiled)
	case "next.harmless":
		return spoiled == nil
	case "next.outs":
		return f.Get("count") == outs(after)
	case "next.more-outs":
		return f.Get("count") == outs(after) && asksFor(after, named[0], f.Get("values")) &&
			cardsFor(after, named[0]) > 0
	}
	return false
}

// costlyMoves returns the outs player's moves in a deal that cost two points or more.
func costlyMoves(r *review.Reviewer, game patience.Game) []review.Judgement {
	moves, _ := players.Play(game, players.New("outs"))
	judged, _ := r.Review(game, moves)
	return slices.DeleteFunc(judged.Moves, func(move review.Judgement) bool { return move.Cost() < 0.02 })
}

func TestFourInFiveCostlyMovesGetAReasonOnALine(t *testing.T) {
	for _, level := range []string{"hard", "tens", "packed"} {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			var r review.Reviewer
			v, _ := patience.ParseVariant(level)
			costly, onALine := 0, 0
			for seed := range *deals {
				for _, move := range costlyMoves(&r, deck.Game(1+seed, v)) {
					c := explain.Compare(&r.Coach, move.Before, move.Move, move.Best.Move)
					check(t, move.Before, c)
					costly++
					if c.Worse.Lines != nil || c.Next != nil && len(c.Next.Worse.Lines)+len(c.Next.Better.Lines) > 0 {
						onALine++
					}
				}
			}
			t.Logf("%d of %d reasons name a line", onALine, costly)
			if costly < 50 || 5*onALine < 4*costly {
				t.Fail()
			}
		})
	}
}

func TestAComparisonDoesNotPeek(t *testing.T) {
	var r review.Reviewer
	supposed := 0
	for _, move := range costlyMoves(&r, deck.Game(2, patience.Variant{Divisor: 10})) {
		g, cards := move.Before, move.Before.Deck()
		slices.Reverse(cards[min(1, len(cards)):])
		one := explain.Compare(&r.Coach, g, move.Move, move.Best.Move)
		other := explain.Compare(&r.Coach, patience.GameFrom(g.Variant(), g.Grid(), cards), move.Move, move.Best.Move)
		if !reflect.DeepEqual(one.Differences, other.Differences) ||
			one.Next != nil && one.Next.Card != other.Next.Card {
			t.Errorf("the order of the deck changes %q", wordstest.English().Tell(one.Differences[0]))
		}
		if one.Next != nil {
			supposed++
		}
	}
	if supposed == 0 {
		t.Error("no comparison supposed a next card")
	}
}

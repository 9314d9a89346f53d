package explain_test

import (
	"regexp"
	"strings"
	"testing"

	"threebythree/generator/deck"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/players"
)

func nudgeHolds(g patience.Game, moves []patience.Move, f fact.Fact) bool {
	after := play(g, moves[0])
	square, places := moves[0].Square()
	_, clears := moves[0].Line()
	completing, harmless := 0, 0
	for s, card := range g.Grid() {
		if s := patience.Square(s); card == patience.NoCard {
			completing += min(1, completesWith(g, s))
			if countLines(g,
				func(l patience.Line) bool { _, cards := g.Grid().Sum(l); return crosses(l, s) && cards == 2 }) == 0 {
				harmless++
			}
		}
	}
	switch strings.TrimPrefix(f.Key, "nudge.") {
	case "only-move":
		return len(g.Moves()) == 1
	case "clear":
		return clears
	case "which-clear":
		return clears && completeCount(g) > 1
	case "slide":
		return moves[0] >= patience.Up
	case "hold":
		return places && g.MayClear() && completeCount(g) > 0
	case "any-square", "first-card":
		return g.Grid().Count() == 0 && g.Variant().Diag == (f.Key == "nudge.first-card")
	case "complete":
		return completing == 1 && completesWith(g, square) > 0
	case "which-complete":
		return f.Get("count") == completing && completesWith(g, square) > 0
	case "decline":
		return completing > 0 && completesWith(g, square) == 0
	case "ending":
		return f.Get("count") == g.Left()
	case "must-block":
		return completing == 0 && harmless == 0
	case "keep-open":
		return asksFor(g, lineOf(f, "line"), f.Get("values")) && cardsFor(after, lineOf(f, "line")) > 0
	case "outs":
		return f.Get("count") == outs(after)
	case "look":
		_, cards := g.Grid().Sum(lineOf(f, "line"))
		return crosses(lineOf(f, "line"), square) && cards < 2
	case "partners":
		games, _ := g.History(moves)
		for i, move := range moves {
			if line, clears := move.Line(); clears {
				named := 0
				for _, s := range line.Squares() {
					if strings.Contains(wordstest.English().Tell(f), games[i].Grid()[s].Name()) {
						named++
					}
				}
				if named == 3 {
					return true
				}
			}
		}
	}
	return f.Key == "nudge.compare" && places
}

func TestNudgesAreTrueAndNameNoSquare(t *testing.T) {
	aSquare, seen := regexp.MustCompile(`\b[abc][123]\b|\{`), map[string]int{}
	for seed, v := range patience.Variants() {
		start := deck.Game(uint64(seed), v)
		moves, won := players.Play(start, players.New("coach"))
		games, _ := start.History(moves)
		for i, move := range moves {
			nudges := []fact.Fact{explain.NudgeFact(games[i], move)}
			if won {
				nudges = append(nudges, explain.FaceUpNudgeFact(games[i], moves[i:]))
			}
			for _, nudge := range nudges {
				seen[nudge.Key]++
				if told := wordstest.English().Tell(nudge); !nudgeHolds(games[i], moves[i:], nudge) ||
					aSquare.MatchString(told) {
					t.Errorf("%v, seed %d, move %d (%v): %s", v, seed, i+1, move, told)
				}
			}
		}
	}
	t.Log(seen)
	for key := range wordstest.English().Messages() {
		if strings.HasPrefix(key, "nudge.") && seen[key] == 0 && key != "nudge.compare" { // the rare last resort
			t.Errorf("no move had the nudge %s", key)
		}
	}
}

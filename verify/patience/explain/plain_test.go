package explain_test

import (
	"slices"

	"threebythree/verify/patience"
)

// These read a position through the rules alone, to check what the package says of it.

func play(g patience.Game, moves ...patience.Move) patience.Game {
	after, err := g.Replay(moves)
	if err != nil {
		panic(err)
	}
	return after
}

func countLines(g patience.Game, holds func(patience.Line) bool) (n int) {
	for _, line := range g.Variant().Lines() {
		if holds(line) {
			n++
		}
	}
	return n
}

func holdsThree(g patience.Game, line patience.Line) bool {
	_, cards := g.Grid().Sum(line)
	return cards == 3
}

func complete(g patience.Game, line patience.Line) bool {
	sum, _ := g.Grid().Sum(line)
	return holdsThree(g, line) && sum%g.Variant().Divisor == 0
}

func completeCount(g patience.Game) int {
	return countLines(g, func(l patience.Line) bool { return complete(g, l) })
}

func wants(g patience.Game, line patience.Line, value int) bool {
	sum, cards := g.Grid().Sum(line)
	return cards == 2 && (sum+value)%g.Variant().Divisor == 0
}

// cardsFor counts the cards to come that would complete one of the lines.
func cardsFor(g patience.Game, lines ...patience.Line) (n int) {
	for _, card := range g.Deck() {
		if slices.ContainsFunc(lines, func(l patience.Line) bool { return wants(g, l, card.Value()) }) {
			n++
		}
	}
	return n
}

func outs(g patience.Game) int { return cardsFor(g, g.Variant().Lines()...) }

func crosses(line patience.Line, square patience.Square) bool {
	squares := line.Squares()
	return slices.Contains(squares[:], square)
}

// homeless counts the cards on the grid with no line that some choice of the cards to come would complete.
func homeless(g patience.Game) (n int) {
	var adds func(sum, gaps int, cards []patience.Card) bool
	adds = func(sum, gaps int, cards []patience.Card) bool {
		for i := 0; gaps > 0 && i < len(cards); i++ {
			if adds(sum+cards[i].Value(), gaps-1, cards[i+1:]) {
				return true
			}
		}
		return gaps == 0 && sum%g.Variant().Divisor == 0
	}
	for square, card := range g.Grid() {
		homes := countLines(g, func(l patience.Line) bool {
			sum, cards := g.Grid().Sum(l)
			return crosses(l, patience.Square(square)) && adds(sum, 3-cards, g.Deck())
		})
		if card != patience.NoCard && homes == 0 {
			n++
		}
	}
	return n
}

// completesWith counts the lines that the face-up card would complete on a square.
func completesWith(g patience.Game, square patience.Square) int {
	return countLines(g, func(l patience.Line) bool { return crosses(l, square) && wants(g, l, g.Card().Value()) })
}

func inPlay(g patience.Game) int { return g.Left() + g.Grid().Count() }

// reachable returns the games that clears, and slides if asked, can lead to.
func reachable(g patience.Game, slides bool) []patience.Game {
	games := []patience.Game{g}
	for i := 0; i < len(games); i++ {
		for _, move := range games[i].Moves() {
			if _, places := move.Square(); places || move >= patience.Up && !slides {
				continue
			}
			next := play(games[i], move)
			if !slices.ContainsFunc(games, func(seen patience.Game) bool { return seen.Grid() == next.Grid() }) {
				games = append(games, next)
			}
		}
	}
	return games
}

// afterClears returns the game once the most lines have gone, in the way that leaves the most outs.
func afterClears(g patience.Game) patience.Game {
	return slices.MaxFunc(reachable(g, false), func(a, b patience.Game) int {
		return 100*(inPlay(b)-inPlay(a)) + outs(a) - outs(b)
	})
}

func splits(g patience.Game) bool {
	var values []int
	grid := g.Grid()
	for _, card := range append(g.Deck(), grid[:]...) {
		if card != patience.NoCard {
			values = append(values, card.Value()%g.Variant().Divisor)
		}
	}
	slices.Sort(values)
	var split func(v []int) bool
	split = func(v []int) bool {
		for i := 1; i < len(v); i++ {
			for j := i + 1; j < len(v); j++ {
				repeat := i > 1 && v[i] == v[i-1] || j > i+1 && v[j] == v[j-1]
				if !repeat && (v[0]+v[i]+v[j])%g.Variant().Divisor == 0 &&
					split(slices.Concat(v[1:i], v[i+1:j], v[j+1:])) {
					return true
				}
			}
		}
		return len(v) == 0
	}
	return split(values)
}

// turningUp returns the game in which a card of that value comes next.
func turningUp(g patience.Game, value int) patience.Game {
	deck := g.Deck()
	i := slices.IndexFunc(deck, func(c patience.Card) bool { return c.Value() == value })
	return patience.GameFrom(g.Variant(), g.Grid(), slices.Concat(deck[i:i+1], deck[:i], deck[i+1:]))
}

// An aim is something to achieve by the time that only so many cards are left.
type aim struct {
	left  int
	met   func(patience.Game) bool
	known map[patience.Grid]map[[10]uint8]float64
}

// chance averages over the next card.
func (a *aim) chance(g patience.Game) (chance float64) {
	if a.met(g) {
		return 1
	}
	if g.Left() == a.left || g.Result() == patience.Lost {
		return 0
	}
	var counts [10]uint8
	var example [10]int
	for _, card := range g.Deck() {
		remainder := card.Value() % g.Variant().Divisor
		counts[remainder]++
		example[remainder] = card.Value()
	}
	if known, ok := a.known[g.Grid()][counts]; ok {
		return known
	}
	for remainder, count := range counts {
		if count > 0 {
			chance += float64(count) / float64(g.Left()) * a.holding(turningUp(g, example[remainder]))
		}
	}
	if a.known[g.Grid()] == nil {
		a.known[g.Grid()] = map[[10]uint8]float64{}
	}
	a.known[g.Grid()][counts] = chance
	return chance
}

// holding is the chance once the next card is seen.
func (a *aim) holding(g patience.Game) (best float64) {
	for _, arranged := range reachable(g, true) {
		for square, card := range arranged.Grid() {
			if card == patience.NoCard && best < 1 {
				best = max(best, a.chance(play(arranged, patience.Place(patience.Square(square)))))
			}
		}
	}
	return best
}

func newAim(left int, met func(patience.Game) bool) *aim {
	return &aim{left, met, map[patience.Grid]map[[10]uint8]float64{}}
}

func winning() *aim {
	return newAim(0, func(g patience.Game) bool {
		return g.Left() == 0 && slices.ContainsFunc(reachable(g, false), func(end patience.Game) bool {
			return end.Result() == patience.Won
		})
	})
}

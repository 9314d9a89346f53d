package endgame

import (
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
)

var themes = []kind.Theme{
	{Name: "one-split", Guide: "endgames", Holds: inSolution(splitsOneWay)},
	{Name: "crossing", Guide: "endgames", Holds: inSolution(clearsAcross)},
	{Name: "decline", Guide: "endgames", Holds: inSolution(declinesALine)},
	{Name: "wait", Guide: "perfect-play", Holds: inSolution(leavesALineStanding)},
}

// inSolution gives a rule the moves of the solution, and the game before each.
func inSolution(rule func(games []patience.Game, moves []patience.Move) bool) func(kind.Exercise) bool {
	return func(puzzle kind.Exercise) bool {
		z := puzzle.(exercise)
		games, _ := z.Start().History(z.Solution) // checked as it was read or made
		return rule(games, z.Solution)
	}
}

// splitsOneWay holds if the cards' values can be sorted into threes in only one way.
func splitsOneWay(games []patience.Game, _ []patience.Move) bool {
	divisor, grid := games[0].Variant().Divisor, games[0].Grid()
	counts := make([]int, divisor)
	for _, card := range append(games[0].Deck(), grid[:]...) {
		if card != patience.NoCard {
			counts[card.Value()%divisor]++
		}
	}
	return splits(counts, 0) == 1
}

// splits counts the ways to sort cards, counted by their residues, into threes. The threes are
// numbered by their two lowest residues, and taken in that order from first, so that no way counts twice.
func splits(counts []int, first int) (ways int) {
	divisor := len(counts)
	a := slices.IndexFunc(counts, func(n int) bool { return n > 0 })
	if a < 0 {
		return 1
	}
	for b := a; b < divisor; b++ {
		c, number := (2*divisor-a-b)%divisor, a*divisor+b
		rest := slices.Clone(counts)
		rest[a]--
		rest[b]--
		rest[c]--
		if c >= b && number >= first && slices.Min(rest) >= 0 {
			ways += splits(rest, number)
		}
	}
	return ways
}

// clearsAcross holds if a line is blocked at the start, and goes once a crossing line has freed one of its squares,
// with the two cards that it had on the others.
func clearsAcross(games []patience.Game, moves []patience.Move) bool {
	for i, move := range moves {
		line, clears := move.Line()
		if !clears || explain.LineState(games[0], line) != "stuck" {
			continue
		}
		stayed := 0
		for _, square := range line.Squares() {
			if games[i].Grid()[square] == games[0].Grid()[square] {
				stayed++
			}
		}
		if stayed == 2 {
			return true
		}
	}
	return false
}

// declinesALine holds if a card that could finish a line must go where it finishes none.
func declinesALine(games []patience.Game, moves []patience.Move) bool {
	for i, move := range moves {
		finishes := func(m patience.Move) bool { return finishesALine(games[i], m) }
		if _, places := move.Square(); places && !finishes(move) && slices.ContainsFunc(games[i].Moves(), finishes) {
			return true
		}
	}
	return false
}

func finishesALine(game patience.Game, move patience.Move) bool {
	after, _ := game.Play(move)
	return slices.ContainsFunc(game.Variant().Lines(), func(l patience.Line) bool {
		return explain.Complete(after, l) && !explain.Complete(game, l)
	})
}

// leavesALineStanding holds if a card is placed while a line could be cleared. A solution clears as early as it can.
func leavesALineStanding(games []patience.Game, moves []patience.Move) bool {
	for i, move := range moves {
		isComplete := func(l patience.Line) bool { return explain.Complete(games[i], l) }
		if _, places := move.Square(); places && slices.ContainsFunc(games[i].Variant().Lines(), isComplete) {
			return true
		}
	}
	return false
}

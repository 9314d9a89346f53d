package endgame

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/players"
)

// A trio is three cards that leave the grid together.
type trio struct {
	line  patience.Line
	cards [3]patience.Card
	sum   int
}

// triosOf returns the trios of a win, in the order that they leave.
func triosOf(game patience.Game, win []patience.Move) (trios []trio) {
	game.Variant().MustBeValid()
	for _, move := range win {
		if line, clears := move.Line(); clears {
			grid, at := game.Grid(), line.Squares()
			sum, _ := grid.Sum(line)
			trios = append(trios, trio{line, [3]patience.Card{grid[at[0]], grid[at[1]], grid[at[2]]}, sum})
		}
		game, _ = game.Play(move)
	}
	return trios
}

// partners returns the line in which a card leaves, and the two cards that go with it.
func partners(trios []trio, card patience.Card) (patience.Line, []patience.Card) {
	t := trios[slices.IndexFunc(trios, func(t trio) bool { return slices.Contains(t.cards[:], card) })]
	return t.line, slices.DeleteFunc(t.cards[:], func(c patience.Card) bool { return c == card })
}

// Plan says which cards of a win leave together, and where.
func Plan(game patience.Game, win []patience.Move) (plan []fact.Fact) {
	for _, t := range triosOf(game, win) {
		plan = append(plan, fact.New("endgame.trio", "line", t.line.Fact(), "first", t.cards[0].Fact(),
			"second", t.cards[1].Fact(), "third", t.cards[2].Fact(), "sum", t.sum))
	}
	return plan
}

// Steps says what each move of a win does, and what for.
func Steps(game patience.Game, win []patience.Move) (steps []fact.Fact) {
	trios := triosOf(game, win)
	for _, move := range win {
		after, _ := game.Play(move)
		if line, clears := move.Line(); clears {
			sum, _ := game.Grid().Sum(line)
			steps = append(steps, fact.New("endgame.step.clear", "line", line.Fact(), "sum", sum))
		} else {
			line, others := partners(trios, game.Card())
			key, grid, at := "endgame.step.completes", after.Grid(), line.Squares()
			if slices.ContainsFunc(others,
				func(c patience.Card) bool { return c != grid[at[0]] && c != grid[at[1]] && c != grid[at[2]] }) {
				key = "endgame.step.waits"
			}
			steps = append(steps, fact.New(key, "card", game.Card().Fact(), "square", move.String(),
				"line", line.Fact(), "first", others[0].Fact(), "second", others[1].Fact()))
		}
		game = after
	}
	return steps
}

// Commentary says what each of some legal moves does. A win gets its [Steps]. Any other play gives
// no plan away: it is told only whether a win is left after each move, and if not, why.
func Commentary(game patience.Game, moves []patience.Move) (told []fact.Fact) {
	if game.CheckWin(moves) == nil {
		return Steps(game, moves)
	}
	for _, move := range moves {
		action := explain.ActionFact(game, move)
		game, _ = game.Play(move)
		if why, failed := Failure(game); failed {
			told = append(told, fact.New("endgame.step.fails", "action", action, "why", why))
		} else {
			told = append(told, fact.New("endgame.step.sound", "action", action))
		}
	}
	return told
}

// Nudge points toward the first move of a win, and names no square or line.
func Nudge(game patience.Game, win []patience.Move) fact.Fact {
	game.Variant().MustBeValid()
	if _, clears := win[0].Line(); clears {
		return fact.New("endgame.nudge.clear")
	}
	_, others := partners(triosOf(game, win), game.Card())
	// The partner that comes last gives least away.
	if deck := game.Deck(); slices.Index(deck, others[1]) > slices.Index(deck, others[0]) {
		others[0] = others[1]
	}
	return fact.New("endgame.nudge.partner", "card", game.Card().Fact(), "partner", others[0].Fact())
}

// Trap tells the move by which the outs player throws the win away, and why it fails. An endgame has one.
func Trap(game patience.Game) (trap fact.Fact, found bool) {
	moves, _ := players.Play(game, players.New("outs"))
	for i, move := range moves {
		after, _ := game.Play(move)
		if why, failed := Failure(after); failed {
			if i == 0 {
				return fact.New("endgame.trap.first", "action", explain.ActionFact(game, move), "why", why), true
			}
			return fact.New("endgame.trap.later", "moves", patience.FormatMoves(moves[:i]),
				"action", explain.ActionFact(game, move), "why", why), true
		}
		game = after
	}
	return fact.Fact{}, false
}

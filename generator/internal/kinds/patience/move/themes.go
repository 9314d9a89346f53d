package move

import (
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/explain"
)

var themes = []kind.Theme{
	theme("outs", "outs", keepsAsManyOuts),
	theme("no-block", "outs", fewer(blockedLines)),
	theme("centre", "inventors-advice", putsFivesInTheCentre),
	theme("gone-card", "counting-cards", fewer(deadPairs)),
	theme("last-threes", "counting-cards", func(c choice) bool { return coach.InPlay(c.before.View()) <= 9 }),
	theme("keep-threes", "perfect-play", avoidsBreakingTheThrees),
	theme("homes", "perfect-play", fewer(explain.Homeless)),
	theme("look-first", "perfect-play", func(c choice) bool { return !c.usual.places }),
	theme("make-tens", "divisor-ten", makesMoreTens),
}

// A choice sets one right answer beside the outs player's move.
type choice struct {
	before       patience.Game
	right, usual outcome
}

type outcome struct {
	patience.Game
	places bool
	quiet  bool // it places the card, and finishes no line
}

func outcomeOf(before patience.Game, move patience.Move) outcome {
	after, _ := before.Play(move) // the move is legal
	_, places := move.Square()
	return outcome{after, places, places && len(completeLines(after)) == len(completeLines(before))}
}

// theme makes a theme of a rule that must hold for every right answer.
func theme(name, guide string, holds func(choice) bool) kind.Theme {
	return kind.Theme{Name: name, Guide: guide, Holds: func(puzzle kind.Exercise) bool {
		z := puzzle.(*Puzzle)
		return !slices.ContainsFunc(z.best(), func(move patience.Move) bool {
			return !holds(choice{z.game, outcomeOf(z.game, move), outcomeOf(z.game, z.usual)})
		})
	}}
}

// fewer holds if neither move finishes a line, and the right one leaves less of something bad.
func fewer(count func(patience.Game) int) func(choice) bool {
	return func(c choice) bool {
		return c.right.quiet && c.usual.quiet && count(c.right.Game) < count(c.usual.Game)
	}
}

func keepsAsManyOuts(c choice) bool {
	right, _ := explain.Outs(c.right.Game)
	usual, _ := explain.Outs(c.usual.Game)
	return c.right.quiet && c.usual.quiet && right >= usual && right > 0
}

func putsFivesInTheCentre(c choice) bool {
	const centre = 4
	v, card := c.before.Variant(), c.before.Card()
	return v.Diag && v.Divisor == 5 && card.Value()%5 == 0 && c.right.Grid()[centre] == card
}

// avoidsBreakingTheThrees holds if the outs player clears or finishes a line without which the rest make no threes.
func avoidsBreakingTheThrees(c choice) bool {
	if !c.usual.places {
		return !explain.CanSplit(c.usual.Game)
	}
	return !c.usual.quiet && !slices.ContainsFunc(completeLines(c.usual.Game), func(l patience.Line) bool {
		grid := c.usual.Grid()
		for _, square := range l.Squares() {
			grid[square] = patience.NoCard
		}
		return explain.CanSplit(patience.GameFrom(c.usual.Variant(), grid, c.usual.Deck()))
	})
}

func makesMoreTens(c choice) bool {
	pairs := func(g patience.Game) int {
		return len(linesWhere(g, func(l patience.Line) bool {
			return slices.Contains(explain.Needs(g, l), 10) && canBeFinished(g, l)
		}))
	}
	return c.before.Variant().Divisor == 10 && c.right.quiet && c.usual.quiet &&
		pairs(c.right.Game) > max(pairs(c.usual.Game), pairs(c.before))
}

func blockedLines(g patience.Game) int {
	return len(linesWhere(g, func(l patience.Line) bool { return explain.LineState(g, l) == "stuck" }))
}

func deadPairs(g patience.Game) int {
	return len(linesWhere(g, func(l patience.Line) bool { return explain.Needs(g, l) != nil && !canBeFinished(g, l) }))
}

// canBeFinished reports whether a line holds a pair that some card to come would finish.
func canBeFinished(g patience.Game, line patience.Line) bool {
	needs := explain.Needs(g, line)
	return slices.ContainsFunc(g.Deck(), func(card patience.Card) bool { return slices.Contains(needs, card.Value()) })
}

func completeLines(g patience.Game) []patience.Line {
	return linesWhere(g, func(l patience.Line) bool { return explain.Complete(g, l) })
}

func linesWhere(g patience.Game, holds func(patience.Line) bool) []patience.Line {
	return slices.DeleteFunc(slices.Clone(g.Variant().Lines()), func(l patience.Line) bool { return !holds(l) })
}

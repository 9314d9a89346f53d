package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
)

// A Turn is a move, followed up by the coach until the face-up card is placed.
// Two turns from one position have the same cards to come, so they can be compared.
type Turn struct {
	Moves []patience.Move
	After patience.Game
	Lines []patience.Line // those that a comparison speaks of, to be drawn on the grid that is left

	before, placing patience.Game // at its start, and before its last move
}

// A Comparison says how a move falls short of a better one.
type Comparison struct {
	Worse, Better Turn
	// Differences holds sentences that favour the better move: a cause on the grid, its effect on the ending,
	// and, unless the cause names a line, what a next card would do. If none is found, it holds one that says so.
	Differences []fact.Fact
	Found       bool
	Next        *NextCard // what the last difference supposes, if it is about a next card
}

// Compare sets the legal move worse beside the better one that the coach prefers.
// It uses only what the player could see.
func Compare(c *coach.Coach, g patience.Game, worse, better patience.Move) Comparison {
	result := Comparison{Worse: turnOf(c, g, worse), Better: turnOf(c, g, better)}
	p := pair{c, result.Worse, result.Better}
	for _, kind := range [][]difference{causes, effects} {
		for _, find := range kind {
			if found, ok := find(p); ok {
				result.Differences, result.Found = append(result.Differences, found), true
				break
			}
		}
	}
	result.Worse.Lines = linesNamed(g, result.Differences)
	result.Better.Lines = result.Worse.Lines
	if result.Worse.Lines == nil {
		if next, told := tellingCard(p); next != nil {
			result.Next, result.Differences, result.Found = next, append(result.Differences, told), true
		}
	}
	if !result.Found {
		result.Differences = []fact.Fact{fact.New("difference.none")}
	}
	return result
}

func linesNamed(g patience.Game, differences []fact.Fact) []patience.Line {
	return linesWhere(g, func(line patience.Line) bool {
		names := func(arg fact.Arg) bool {
			named, _ := arg.Value.(fact.Fact)
			return named.Key == line.Fact().Key
		}
		return slices.ContainsFunc(differences, func(f fact.Fact) bool { return slices.ContainsFunc(f.Args, names) })
	})
}

func turnOf(c *coach.Coach, g patience.Game, move patience.Move) Turn {
	t := Turn{After: g, before: g}
	for {
		t.placing, t.Moves = t.After, append(t.Moves, move)
		t.After, _ = t.After.Play(move)
		if t.After.Left() < g.Left() || g.Left() == 0 || t.After.Result() != patience.Open {
			return t
		}
		move = c.Best(t.After.View()).Move
	}
}

// Square returns where the turn puts the face-up card, if there is one.
func (t Turn) Square() (patience.Square, bool) { return t.Moves[len(t.Moves)-1].Square() }

// Actions says what each of the turn's moves does.
func (t Turn) Actions() (actions []fact.Fact) {
	games, _ := t.before.History(t.Moves)
	for i, move := range t.Moves {
		actions = append(actions, ActionFact(games[i], move))
	}
	return actions
}

func (t Turn) slides() bool { return slices.Max(t.Moves) >= patience.Up }

// completed returns the lines that the turn's card completes.
func (t Turn) completed() []patience.Line {
	if square, ok := t.Square(); ok {
		return completedBy(t.placing, square)
	}
	return nil
}

// A pair is two turns from one position, as the sentences name them.
type pair struct {
	judge      *coach.Coach
	you, coach Turn
}

// A difference looks for one way in which the coach's turn is the better.
type difference func(pair) (fact.Fact, bool)

// The first of each list that holds is told, so the more telling come first.
var (
	causes = []difference{
		noSplit, clearedEarly, missedLine, clearedLate, lineInHand, fewerLines, clearedOtherLine,
		blockedLine, deadRequest, homelessCards, twinRequests, fewerOuts, moreBlocked, fewerSpareSquares, fewerRequests,
	}
	effects = []difference{lostAtOnce, worseEnding}
)

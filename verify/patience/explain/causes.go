package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// splitReach is the most cards in play for which a failure to split into lines is looked for.
const splitReach = 18

func noSplit(p pair) (fact.Fact, bool) {
	yours := p.you.After
	cards := yours.Left() + yours.Grid().Count()
	return fact.New("difference.no-split", "count", cards, "divisor", yours.Variant().Divisor),
		cards <= splitReach && !CanSplit(yours) && CanSplit(p.coach.After)
}

// CanSplit reports whether the cards in play can be sorted into threes whose sums the divisor divides.
func CanSplit(g patience.Game) bool {
	divisor := g.Variant().Divisor
	counts, grid := make([]int, divisor), g.Grid()
	for _, card := range append(g.Deck(), grid[:]...) {
		if card != patience.NoCard {
			counts[card.Value()%divisor]++
		}
	}
	var split func() bool
	split = func() bool {
		a := slices.IndexFunc(counts, func(n int) bool { return n > 0 })
		if a < 0 {
			return true
		}
		for b := a; b < divisor; b++ {
			c := (2*divisor - a - b) % divisor
			add := func(n int) { counts[a] += n; counts[b] += n; counts[c] += n }
			add(-1)
			ok := c >= b && min(counts[a], counts[b], counts[c]) >= 0 && split()
			if add(1); ok {
				return true
			}
		}
		return false
	}
	return split()
}

func missedLine(p pair) (fact.Fact, bool) {
	completed := p.coach.completed()
	if completed == nil || p.you.completed() != nil {
		return fact.Fact{}, false
	}
	return fact.New("difference.missed", "line", completed[0].Fact()), true
}

func clearedLate(p pair) (fact.Fact, bool) {
	_, placed := p.you.Moves[0].Square()
	line, clears := p.coach.Moves[0].Line()
	if !placed || !clears {
		return fact.Fact{}, false
	}
	if !p.you.After.MayClear() {
		return fact.New("difference.clearing-ended", "line", line.Fact()), true
	}
	square, _ := p.coach.Square()
	return fact.New("difference.late", "line", line.Fact(), "square", square.String()), !p.coach.slides() &&
		passes(line, square)
}

func clearedEarly(p pair) (fact.Fact, bool) {
	line, cleared := p.you.Moves[0].Line()
	_, places := p.coach.Moves[0].Square()
	kept := p.coach.After
	if !cleared || !places || !kept.MayClear() {
		return fact.Fact{}, false
	}
	crosses := func(other patience.Line) bool { return sharesACard(line, other) }
	if completed := p.coach.completed(); slices.ContainsFunc(completed, crosses) {
		return fact.New("difference.early-for-line", "line", line.Fact(),
			"other", completed[slices.IndexFunc(completed, crosses)].Fact()), true
	}
	other, cards := likeliestRequest(kept, crosses)
	return fact.New("difference.early", "line", line.Fact(), "other", other.Fact(), "count", cards), cards > 0
}

func fewerLines(p pair) (fact.Fact, bool) {
	yours, _ := p.you.harvest()
	theirs, _ := p.coach.harvest()
	return fact.New("difference.lines", "yours", yours, "count", theirs), theirs > yours && yours > 0
}

// harvest counts the most lines that the turn and the clears straight after it can take,
// and the most outs that are left once they have gone.
func (t Turn) harvest() (lines, outs int) {
	var visit func(g patience.Game)
	visit = func(g patience.Game) {
		taken := (t.before.Grid().Count() + t.before.Left() - g.Grid().Count() - g.Left()) / 3
		if left, _ := Outs(g); taken > lines || taken == lines && left > outs {
			lines, outs = taken, left
		}
		for _, line := range readyLines(g) {
			cleared, _ := g.Play(patience.Clear(line))
			visit(cleared)
		}
	}
	visit(t.After)
	return lines, outs
}

// outs returns each turn's outs, and whether that is a fair comparison which the coach wins.
func (p pair) outs() (yours, theirs int, fewer bool) {
	yourLines, yours := p.you.harvest()
	theirLines, theirs := p.coach.harvest()
	return yours, theirs, yourLines == theirLines && yours < theirs
}

// settled reports whether neither turn leaves a line to clear, so that the grids will stay as they are.
func (p pair) settled() bool {
	return readyLines(p.you.After) == nil && readyLines(p.coach.After) == nil
}

func blockedLine(p pair) (fact.Fact, bool) {
	square, placed := p.you.Moves[0].Square()
	_, _, fewer := p.outs()
	_, moreStuck := moreBlocked(p)
	if !placed || !(fewer || moreStuck) || !p.settled() || len(p.coach.Moves) > 1 {
		return fact.Fact{}, false
	}
	blocked := blockedBy(p.you.before, square)
	line, cards := likeliestRequest(p.coach.After, func(l patience.Line) bool { return slices.Contains(blocked, l) })
	return fact.New("difference.blocked", "line", line.Fact(), "count", cards), cards > 0
}

func deadRequest(p pair) (fact.Fact, bool) {
	dead := func(g patience.Game) []patience.Line {
		return linesWhere(g, func(l patience.Line) bool { return Needs(g, l) != nil && answers(g, l) == 0 })
	}
	yours, theirs := dead(p.you.After), dead(p.coach.After)
	square, _ := p.you.Square()
	made := slices.IndexFunc(yours, func(l patience.Line) bool { return passes(l, square) })
	if made < 0 || len(yours) <= len(theirs) || p.you.After.Left() == 0 || !p.settled() {
		return fact.Fact{}, false
	}
	return fact.New("difference.dead", "line", yours[made].Fact(),
		"values", neededValues(p.you.After, yours[made])), true
}

func twinRequests(p pair) (fact.Fact, bool) {
	g, twins := p.you.After, twinsOf(p.you.After)
	yours, theirs, fewer := p.outs()
	if !fewer || !p.settled() || twins == nil || twinsOf(p.coach.After) != nil {
		return fact.Fact{}, false
	}
	return fact.New("difference.twins", "line", twins[0].Fact(), "other", twins[1].Fact(),
		"values", neededValues(g, twins[0]), "count", yours, "theirs", theirs), true
}

// twinsOf returns lines that ask for the same cards, if any do.
func twinsOf(g patience.Game) []patience.Line {
	for _, line := range g.Variant().Lines() {
		twins := linesWhere(g, func(l patience.Line) bool { return leastNeeded(g, l) == leastNeeded(g, line) })
		if len(twins) > 1 && answers(g, line) > 0 {
			return twins
		}
	}
	return nil
}

func fewerOuts(p pair) (fact.Fact, bool) {
	yours, theirs, fewer := p.outs()
	if !p.settled() {
		return fact.New("difference.outs-after", "count", yours, "theirs", theirs), fewer
	}
	return fact.New("difference.outs", "count", yours, "theirs", theirs), fewer
}

func moreBlocked(p pair) (fact.Fact, bool) {
	stuck := func(g patience.Game) int {
		return len(linesWhere(g, func(l patience.Line) bool { return LineState(g, l) == "stuck" }))
	}
	yours, theirs := stuck(p.you.After), stuck(p.coach.After)
	return fact.New("difference.stuck", "count", yours, "theirs", theirs), yours > theirs && p.settled()
}

// lineInHand is for variants in which clears wait: a line left on the grid is a sure escape.
func lineInHand(p pair) (fact.Fact, bool) {
	kept := completeLines(p.coach.After)
	if kept == nil || completeLines(p.you.After) != nil || p.coach.After.MayClear() {
		return fact.Fact{}, false
	}
	return fact.New("difference.in-hand", "line", kept[0].Fact()), true
}

func fewerSpareSquares(p pair) (fact.Fact, bool) {
	spare := func(g patience.Game) (squares int) {
		for _, square := range emptySquares(g) {
			if linesWhere(g, func(l patience.Line) bool { return passes(l, square) && answers(g, l) > 0 }) == nil {
				squares++
			}
		}
		return squares
	}
	yours, theirs := spare(p.you.After), spare(p.coach.After)
	yourOuts, theirOuts, _ := p.outs()
	// Asking for nothing also leaves squares spare, and is no merit.
	return fact.New("difference.spare", "count", yours, "theirs", theirs), yours < theirs && yourOuts <= theirOuts &&
		p.settled() && p.you.After.Left() > 1
}

func fewerRequests(p pair) (fact.Fact, bool) {
	live := func(g patience.Game) int {
		return len(linesWhere(g, func(l patience.Line) bool { return answers(g, l) > 0 }))
	}
	yours, theirs := live(p.you.After), live(p.coach.After)
	return fact.New("difference.requests", "count", yours, "theirs", theirs), yours < theirs && p.settled()
}

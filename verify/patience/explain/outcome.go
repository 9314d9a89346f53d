package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// An outcome is one thing that a turn's card does, on some lines.
type outcome struct {
	key   string
	lines []patience.Line
	outs  int
	needs []int // the values that its one line waits for
}

func (o outcome) equal(other outcome) bool {
	return o.key == other.key && o.outs == other.outs &&
		slices.Equal(o.lines, other.lines) && slices.Equal(o.needs, other.needs)
}

// contrast picks what to tell of two turns with the same card: the plainest way in which the coach's
// is the better. It returns outcomes without lines if there is none.
func contrast(you, coach Turn) (yours, theirs outcome) {
	yourLines, yourOuts := you.harvest()
	theirLines, theirOuts := coach.harvest()
	yourGain, theirGain := you.completed(), coach.completed()
	switch {
	case len(theirGain) > len(yourGain), you.After.Result() == patience.Lost:
		return you.plainly(), coach.plainly()
	case len(theirGain) < len(yourGain):
	case you.spoiled() != nil && coach.spoiled() == nil && yourGain == nil:
		return you.plainly(), outcome{key: "next.harmless"}
	case theirGain != nil && theirLines == yourLines && theirOuts > yourOuts:
		return outcome{key: "next.completes-outs", lines: yourGain, outs: yourOuts},
			outcome{key: "next.completes-outs", lines: theirGain, outs: theirOuts}
	case theirGain == nil:
		return contrastOuts(you.After, coach.After)
	}
	return outcome{}, outcome{}
}

// plainly is the first thing that a player would notice about the turn's card.
func (t Turn) plainly() outcome {
	switch {
	case t.After.Result() == patience.Lost:
		return outcome{key: "next.loses"}
	case t.completed() != nil:
		return outcome{key: "next.completes", lines: t.completed()}
	case t.spoiled() != nil:
		return outcome{key: "next.blocks", lines: t.spoiled()}
	}
	return outcome{key: "next.no-line"}
}

// spoiled returns the lines that the turn's card blocks, and that a card to come would have completed.
func (t Turn) spoiled() []patience.Line {
	square, _ := t.Square()
	blocked := blockedBy(t.placing, square)
	return linesWhere(t.placing, func(l patience.Line) bool {
		return slices.Contains(blocked, l) && answers(t.placing, l) > 0
	})
}

// contrastOuts finds the line that does most to give the coach more outs, if it has more.
func contrastOuts(you, coach patience.Game) (yours, theirs outcome) {
	yourOuts, _ := Outs(you)
	theirOuts, _ := Outs(coach)
	if theirOuts <= yourOuts {
		return outcome{}, outcome{}
	}
	line, _ := likeliestRequest(coach, func(l patience.Line) bool { return !finishes(you, leastNeeded(coach, l)) })
	return outcome{key: "next.outs", outs: yourOuts},
		outcome{key: "next.more-outs", lines: []patience.Line{line}, outs: theirOuts, needs: Needs(coach, line)}
}

// fact words the outcome of a turn, after any clears and slides that come before its card is placed.
func (o outcome) fact(t Turn) fact.Fact {
	square, _ := t.Square()
	told := fact.New(o.key, "square", square.String(), "count", o.outs)
	if o.lines != nil {
		var names []any
		for _, line := range o.lines {
			names = append(names, line.Fact())
		}
		told.Args = append(told.Args, fact.Arg{Name: "line", Value: fact.And(names...)})
	}
	if o.needs != nil {
		told.Args = append(told.Args, fact.Arg{Name: "values", Value: anyOf(o.needs)})
	}
	for _, move := range slices.Backward(t.Moves[:len(t.Moves)-1]) {
		if line, clears := move.Line(); clears {
			told = fact.New("next.after-clear", "line", line.Fact(), "then", told)
		} else {
			told = fact.New("next.after-slide", "way", fact.New("grid.way."+move.String()), "then", told)
		}
	}
	return told
}

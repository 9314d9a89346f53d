package explain

import (
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
)

func lostAtOnce(p pair) (fact.Fact, bool) {
	lost := p.you.After.Result() == patience.Lost && p.coach.After.Result() != patience.Lost
	return fact.New("difference.lost"), lost
}

// worseEnding compares the turns card by card, once the coach's chances are exact.
func worseEnding(p pair) (fact.Fact, bool) {
	wins := func(g patience.Game) bool { return g.Result() == patience.Won || p.judge.Best(g.View()).Chance > 0 }
	if p.you.After.Left() == 0 {
		return fact.New("difference.stranded"), !wins(p.you.After) && wins(p.coach.After)
	}
	if !coach.IsExact(p.you.After.View()) {
		return fact.Fact{}, false
	}
	var fatal []any // to you alone
	surplus, hopeless := 0, true
	for value, count := range toCome(p.you.After) {
		if count == 0 {
			continue
		}
		yours, theirs := wins(turningUp(p.you.After, value)), wins(turningUp(p.coach.After, value))
		hopeless = hopeless && !yours
		if theirs && !yours {
			fatal, surplus = append(fatal, value), surplus+count
		} else if yours && !theirs {
			surplus -= count
		}
	}
	switch {
	case surplus <= 0:
		return fact.Fact{}, false
	case hopeless:
		return fact.New("difference.hopeless"), true
	}
	return fact.New("difference.fatal", "values", fact.Or(fatal...)), true
}

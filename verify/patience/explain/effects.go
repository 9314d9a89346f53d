package explain

import (
	"math"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/internal/outlook"
)

// leastGap is how much two chances must differ by to be worth telling: the cost of a move that is just not sound.
const leastGap = 0.01

func worthTelling(yours, theirs float64) bool {
	return theirs-yours >= leastGap && percent(theirs) > percent(yours)
}

// percent rounds a chance, but never to a certainty.
func percent(chance float64) int {
	if chance <= 0 || chance >= 1 {
		return int(100 * chance)
	}
	return min(max(int(math.Round(100*chance)), 1), 99)
}

func lostAtOnce(p pair) (fact.Fact, bool) {
	return fact.New("difference.lost"), p.you.After.Result() == patience.Lost && p.coach.After.Result() != patience.Lost
}

// worseEnding compares the turns card by card, once the coach's chances are exact.
func worseEnding(p pair) (fact.Fact, bool) {
	if p.you.After.Left() == 0 {
		wins := func(g patience.Game) bool { return g.Result() == patience.Won || p.judge.Best(g.View()).Chance > 0 }
		return fact.New("difference.stranded"), !wins(p.you.After) && wins(p.coach.After)
	}
	if !coach.IsExact(p.you.After.View()) {
		return fact.Fact{}, false
	}
	yours, theirs := p.chancesByNextCard(p.you.After), p.chancesByNextCard(p.coach.After)
	if yours == [11]float64{} {
		return fact.New("difference.hopeless"), yours != theirs
	}
	var fatal []any // to you alone
	surplus, widest, gap := 0, 0, 0
	for value, count := range toCome(p.you.After) {
		if yours[value] == 0 && theirs[value] > 0 {
			fatal, surplus = append(fatal, value), surplus+count
		} else if yours[value] > 0 && theirs[value] == 0 {
			surplus -= count
		}
		if points := percent(theirs[value]) - percent(yours[value]); worthTelling(yours[value], theirs[value]) &&
			count*points > gap {
			widest, gap = value, count*points
		}
	}
	if surplus > 0 {
		return fact.New("difference.fatal", "values", fact.Or(fatal...)), true
	}
	return fact.New("difference.next-card", "value", widest, "yours", percent(yours[widest]),
		"theirs", percent(theirs[widest])), gap > 0
}

// chancesByNextCard returns the chance of winning for each value that can turn up next.
func (p pair) chancesByNextCard(g patience.Game) (chances [11]float64) {
	view := g.View()
	view.Unseen[view.Card.Value()-1]++
	for _, card := range g.Deck() {
		next := view
		next.Card = card
		next.Unseen[card.Value()-1]--
		chances[card.Value()] = p.judge.Best(next).Chance
	}
	return chances
}

func lowerSurvival(p pair) (fact.Fact, bool) {
	const usual, furthest = 3, 5
	for cards := usual; cards <= furthest && cards < p.you.After.Left(); cards++ {
		yours, theirs := outlook.Survival(p.you.After, cards), outlook.Survival(p.coach.After, cards)
		if worthTelling(yours, theirs) {
			return fact.New("difference.survival", "count", cards, "yours", percent(yours),
				"theirs", percent(theirs)), true
		}
	}
	return fact.Fact{}, false
}

func slowerLine(p pair) (fact.Fact, bool) {
	for _, g := range []patience.Game{p.you.After, p.coach.After} {
		if completeLines(g) != nil || g.Grid().Count() != p.you.After.Grid().Count() {
			return fact.Fact{}, false
		}
	}
	var widest fact.Fact
	gap := 0.0
	for cards := 2; cards <= 3 && cards <= p.you.After.Left(); cards++ {
		yours, theirs := outlook.Completion(p.you.After, cards), outlook.Completion(p.coach.After, cards)
		if worthTelling(yours, theirs) && theirs-yours > gap {
			widest = fact.New("difference.completion", "count", cards, "yours", percent(yours),
				"theirs", percent(theirs))
			gap = theirs - yours
		}
	}
	return widest, gap > 0
}

// slowerSecondLine shows what is wrong with requests that cross: the first clear breaks up the other.
func slowerSecondLine(p pair) (fact.Fact, bool) {
	for cards := 3; cards <= 4 && cards < p.you.After.Left(); cards++ {
		yours := outlook.TwoClears(p.you.before, p.you.After, cards)
		theirs := outlook.TwoClears(p.coach.before, p.coach.After, cards)
		if worthTelling(yours, theirs) {
			return fact.New("difference.two-lines", "count", cards, "yours", percent(yours),
				"theirs", percent(theirs)), true
		}
	}
	return fact.Fact{}, false
}

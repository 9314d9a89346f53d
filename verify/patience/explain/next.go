package explain

import (
	"cmp"
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// A NextCard is a card that may come next, and how the coach would play it on each of two grids.
type NextCard struct {
	Card          patience.Card
	Worse, Better Turn
}

// leastHarm is how much of the chance a next card must cost to be worth telling. Less is within the coach's error.
const leastHarm = 0.01

// A trial plays the next cards that have one remainder on both grids.
type trial struct {
	NextCard
	harm          float64 // the chance that they cost on your grid, in all
	yours, theirs outcome
}

// standsFor reports whether a card of that value would do just what the trial's card does.
func (t *trial) standsFor(value int) bool {
	return (value-t.Card.Value())%t.Worse.After.Variant().Divisor == 0
}

func (t *trial) playsLike(other *trial) bool {
	return t.yours.equal(other.yours) && t.theirs.equal(other.theirs) &&
		slices.Equal(t.Worse.Moves, other.Worse.Moves) && slices.Equal(t.Better.Moves, other.Better.Moves)
}

// tellingCard finds the next cards that hurt your grid most against the coach's, among those
// whose harm can be seen on a line, and says what they would do on each.
func tellingCard(p pair) (*NextCard, fact.Fact) {
	trials := trialsOf(p)
	if trials == nil {
		return nil, fact.Fact{}
	}
	worst := slices.MaxFunc(trials, func(a, b *trial) int { return cmp.Compare(a.harm, b.harm) })
	var values []int
	count := 0
	for value, cards := range toCome(p.you.After) {
		for _, t := range trials {
			if cards > 0 && t.standsFor(value) && t.playsLike(worst) {
				values, count = append(values, value), count+cards
			}
		}
	}
	worst.Worse.Lines, worst.Better.Lines = worst.yours.lines, worst.theirs.lines
	return &worst.NextCard, fact.New("difference.next", "values", anyOf(values), "count", count,
		"unseen", p.you.After.Left(), "yours", worst.yours.fact(worst.Worse), "theirs", worst.theirs.fact(worst.Better))
}

// trialsOf returns the trials in which your grid does worse, both by the coach's chance and to the eye.
func trialsOf(p pair) (trials []*trial) {
	if p.you.After.Result() != patience.Open || p.coach.After.Result() != patience.Open {
		return nil
	}
	counts, divisor := toCome(p.you.After), p.you.After.Variant().Divisor
	for least := 1; least <= divisor; least++ {
		example, count := 0, 0
		for value := least; value <= 10; value += divisor {
			if counts[value] > 0 {
				example, count = value, count+counts[value]
			}
		}
		if count == 0 {
			continue
		}
		you, coach := turningUp(p.you.After, example), turningUp(p.coach.After, example)
		yours, theirs := p.judge.Best(you.View()), p.judge.Best(coach.View())
		gap := theirs.Chance - yours.Chance
		if gap < leastHarm {
			continue
		}
		t := &trial{harm: gap * float64(count)}
		t.NextCard = NextCard{you.Card(), turnOf(p.judge, you, yours.Move), turnOf(p.judge, coach, theirs.Move)}
		if t.yours, t.theirs = contrast(t.Worse, t.Better); t.yours.lines != nil || t.theirs.lines != nil {
			trials = append(trials, t)
		}
	}
	return trials
}

// turningUp returns the game, just after a card was placed, as if one of that value came next.
// Which of them it is does not depend on their true order.
func turningUp(g patience.Game, value int) patience.Game {
	deck := g.Deck()
	for i, card := range deck {
		if card.Value() == value && (deck[0].Value() != value || card < deck[0]) {
			deck[0], deck[i] = card, deck[0]
		}
	}
	return patience.GameFrom(g.Variant(), g.Grid(), deck)
}

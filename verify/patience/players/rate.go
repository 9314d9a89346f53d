package players

import "threebythree/verify/patience"

// humanLike looks for outs, but judges them roughly, counts cards only near the
// end, and now and then places a card without thought.
func humanLike(try int) habits {
	return habits{completes: true, keepsOuts: true, countsFrom: 9, blur: 120, lapse: 20, dice: uint64(try) + 1}
}

// Rate counts the wins of a simulated, human-like player in so many tries at one
// game, numbered from firstTry. Other numbers give fresh tries.
func Rate(game patience.Game, firstTry, tries int) (wins int) {
	deck, start := game.Deck(), tableOf(game.Grid())
	j := humanLike(firstTry).judge(game.Variant())
	worths := j.worthsOf(deck)
	for try := range tries {
		if j.habits = humanLike(firstTry + try); j.wins(start, deck, worths, game.MayClear()) {
			wins++
		}
	}
	return wins
}

// worthsOf lists the worth of outs by the number of unseen cards, from the point where the player counts them.
func (j judge) worthsOf(deck []patience.Card) (worths []outsWorth) {
	var counts [10]uint8
	for unseen := 0; unseen <= j.countsFrom && unseen <= len(deck); unseen++ {
		if unseen > 0 {
			counts[deck[len(deck)-unseen].Value()-1]++
		}
		j.weigh(counts, unseen)
		worths = append(worths, j.worth)
	}
	return worths
}

// wins plays as [Play] would with the same habits, without the cost of the
// checker. It too shows the judge only the face-up card and the counts.
func (j judge) wins(t table, deck []patience.Card, worths []outsWorth, mayClear bool) bool {
	for {
		card, unseen := uint8(0), deck[min(1, len(deck)):]
		if len(deck) > 0 {
			card = uint8(deck[0].Value())
		}
		if len(unseen) < len(worths) {
			j.worth = worths[len(unseen)]
		}
		move, ok := j.decide(&t, card, len(unseen), mayClear)
		if !ok {
			return len(deck) == 0 && t.lines == 0
		}
		if square, places := move.Square(); places {
			t.put(int(square), card)
			deck = unseen
			mayClear = !j.variant.Full || t.full() || len(deck) == 0
		} else if line, clears := move.Line(); clears {
			t.clear(line)
		} else {
			t = t.shifted(slides[move-patience.Up][0], slides[move-patience.Up][1])
		}
	}
}

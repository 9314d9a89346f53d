package engine

// maxCount is the most cards of one residue that a Deck counts. A pack has 22.
const maxCount = 63

// A Deck counts the unseen cards by residue.
type Deck struct {
	Left  int
	cards pool
}

// Count returns how many cards of a residue d has.
func (d Deck) Count(card int) int { return int(d.cards.count(card)) }

// With returns d and one more card.
func (d Deck) With(card int) Deck { return d.withSome(card, 1) }

func (d Deck) withSome(card, count int) Deck {
	count = min(count, maxCount-d.Count(card))
	return Deck{d.Left + count, d.cards + pool(count)*one(card)}
}

// Without returns d less one of its cards.
func (d Deck) Without(card int) Deck { return Deck{d.Left - 1, d.cards - one(card)} }

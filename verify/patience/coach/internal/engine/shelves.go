package engine

import "slices"

// A block is all the grids that some cards can make, with one deck. Their values lie side by side.
type block struct {
	cards    pool
	at, size int // among those of its deck
	clears   []blockClear
}

// A blockClear is one set of three cards that can go.
type blockClear struct {
	at    int // of the block that is left
	steps []step
}

// A shelf is the blocks that go with one deck, those with fewer cards first.
type shelf struct {
	deck     pool
	at, size int // among the values of its layer
	blocks   []block
	draws    []draw
}

// A draw is a card that can turn up, and where it leads each block of a shelf.
type draw struct {
	copies uint32
	places []blockPlace
}

type blockPlace struct {
	at      int // among the values of the layer below
	choices [][]uint16
}

// A layer is the shelves for all decks of one length.
type layer struct {
	shelves []*shelf
	byDeck  map[pool]*shelf
	size    int // its values
	entries int // its blocks, with their clears and their places for each draw
}

func (s *shelf) find(cards pool) *block {
	for i := range s.blocks {
		if s.blocks[i].cards == cards {
			return &s.blocks[i]
		}
	}
	return nil
}

// holds reports whether p has all the cards of part. No count may be above 31.
func (p pool) holds(part pool) bool {
	const tops = oneOfEach << 5
	return ((p|tops)-part)&tops == tops
}

// triples lists the sets of three cards whose sum the divisor divides.
func (r *Rules) triples() (all []pool) {
	for a := range r.Divisor {
		for b := a; b < r.Divisor; b++ {
			if c := int(r.need[a+b]); c >= b {
				all = append(all, one(a)+one(b)+one(c))
			}
		}
	}
	return all
}

// remains lists what can be left of some cards, after any clears, in a game that is won. The smallest come first.
// The map tells the same sets.
func (r *Rules) remains(inPlay pool) ([]pool, map[pool]bool) {
	all, splits, triples := []pool{0}, map[pool]bool{0: true}, r.triples()
	var visit func(p pool) bool
	visit = func(p pool) bool {
		if can, known := splits[p]; known {
			return can
		}
		can := false
		for _, three := range triples {
			can = p.holds(three) && visit(p-three) || can
		}
		if splits[p] = can; can {
			all = append(all, p)
		}
		return can
	}
	visit(inPlay)
	slices.SortStableFunc(all, func(a, b pool) int { return a.size() - b.size() })
	return all, splits
}

// parts lists every set of cards that can be drawn from p, by size.
func (p pool) parts() [][]pool {
	all := []pool{0}
	for card := range 10 {
		for _, part := range all {
			for count := range pool(p.count(card)) {
				all = append(all, part+(count+1)*one(card))
			}
		}
	}
	bySize := make([][]pool, p.size()+1)
	for _, part := range all {
		bySize[part.size()] = append(bySize[part.size()], part)
	}
	return bySize
}

// shelve gives the layer of some decks, with a place for each value. [patterns.link] completes it.
func (all patterns) shelve(decks, remains []pool, winnable map[pool]bool) *layer {
	l, triples := &layer{byDeck: map[pool]*shelf{}}, all.triples()
	for _, deck := range decks {
		s := &shelf{deck: deck, at: l.size}
		smallest, _ := slices.BinarySearchFunc(remains, deck.size(), func(p pool, size int) int {
			return p.size() - size
		})
		for _, inPlay := range remains[smallest:] {
			if inPlay.size()-deck.size() > 9 {
				break
			}
			if !inPlay.holds(deck) {
				continue
			}
			cards, clears := inPlay-deck, 0
			for _, three := range triples {
				if cards.holds(three) && winnable[inPlay-three] {
					clears++
				}
			}
			if cards.size() == 9 && clears == 0 {
				continue // all its grids are lost
			}
			b := block{cards: cards, at: s.size, size: len(all.of(cards).grids)}
			s.blocks, s.size = append(s.blocks, b), s.size+b.size
			l.entries += 1 + clears + deck.kinds().size()
		}
		l.shelves, l.byDeck[deck], l.size = append(l.shelves, s), s, l.size+s.size
	}
	return l
}

// link lists where each clear and each draw leads. The layer below is that of the decks with one card less.
func (all patterns) link(l, below *layer) {
	triples := all.triples()
	for _, s := range l.shelves {
		for i := range s.blocks {
			b := &s.blocks[i]
			for _, three := range triples {
				if !b.cards.holds(three) {
					continue
				}
				if rest := s.find(b.cards - three); rest != nil {
					b.clears = append(b.clears, blockClear{rest.at, all.clearing(b.cards, three)})
				}
			}
		}
		for kinds := s.deck.kinds(); kinds != 0; kinds &= kinds - 1 {
			s.draws = append(s.draws, all.drawOf(s, kinds.least(), below))
		}
	}
}

func (all patterns) drawOf(s *shelf, card int, below *layer) draw {
	d, next := draw{s.deck.count(card), make([]blockPlace, len(s.blocks))}, below.byDeck[s.deck-one(card)]
	for i, b := range s.blocks {
		if after := next.find(b.cards + one(card)); after != nil {
			d.places[i] = blockPlace{next.at + after.at, all.placing(b.cards, card)}
		}
	}
	return d
}

package engine

const (
	// endingBits sizes the coach's own table of endings, at 64 bytes a bucket.
	endingBits = 13
	// mostPlanned is the most cards in play for which it pays to ask couldClear.
	mostPlanned = 9
	// fewestRemembered is the shortest deck whose value is quicker to look up than to find.
	fewestRemembered = 2
	// fewestOrdered is the shortest deck for which it pays to ask the judge what to try first.
	fewestOrdered = 5
)

// An ending is a remembered value. The 36 bits of its grid's image are shared between two fields.
type ending struct {
	deck  pool // with the image's top four bits above it
	image uint32
	value Chance // an upper bound is stored as its complement, which is negative
}

// A bucket is the endings that share a line of the cache.
type bucket [4]ending

func (b *bucket) find(key ending) *ending {
	for i := range b {
		if b[i].deck == key.deck && b[i].image == key.image {
			return &b[i]
		}
	}
	return nil
}

// store replaces an earlier bound, or else the ending with the shortest deck, which is the quickest to find again.
func (b *bucket) store(e ending) {
	slot := b.find(e)
	if slot == nil {
		slot = &b[0]
		for i := range b {
			if b[i].deck.size() < slot.deck.size() {
				slot = &b[i]
			}
		}
	}
	*slot = e
}

// exact returns the chance for g under perfect play if that is above floor, and
// otherwise an upper bound that is not. The floor lets it give up on a grid as soon
// as winning with all the remaining cards could not lift it that far.
func (s *Search) exact(g Grid, d Deck, floor Chance) Chance {
	if d.Left == 0 {
		return s.finish(g)
	}
	if s.solved != nil {
		return s.solved(g)
	}
	clearable := s.Clearable(g)
	if g.Taken() == allSquares && clearable&(clearable-1) == 0 {
		if clearable == 0 {
			return 0
		}
		if g, clearable = g.Without(first(clearable)), 0; s.doomed(g, d) { // there is no choice
			return 0
		}
	}
	if cards := d.Left + g.count(); cards <= mostPlanned && !s.slides && !s.couldClear(g, d.cards, cards) {
		return 0
	}
	// With one empty square, most cards lose at once, and the rest lead to grids that are remembered.
	if d.Left < fewestRemembered || g.count() == 8 && clearable == 0 {
		return s.exactAverage(g, clearable, d, floor)
	}
	image := s.Image(g)
	key := ending{deck: d.cards | pool(image>>32)<<60, image: uint32(image)}
	bucket := &s.endings[mix(image, d.cards)>>32*uint64(len(s.endings))>>32]
	if slot := bucket.find(key); slot != nil {
		if slot.value >= 0 {
			return slot.value
		} else if ^slot.value <= floor {
			return ^slot.value
		}
	}
	value := s.exactAverage(g, clearable, d, floor)
	if key.value = value; value <= floor && value > 0 {
		key.value = ^value
	}
	bucket.store(key)
	return value
}

// exactAverage is exact without its memory.
func (s *Search) exactAverage(g Grid, clearable uint, d Deck, floor Chance) Chance {
	if !s.full && d.Left >= fewestRemembered {
		// Keeping a line is at least as good as clearing it, and the cleared grid is often known.
		for set := clearable; set != 0; set &= set - 1 {
			if cleared := g.Without(first(set)); !s.doomed(cleared, d) {
				value := s.exact(cleared, d, floor)
				if value == Certain {
					return value
				}
				floor = max(floor, value-1)
			}
		}
	}
	var room [8]opening
	openings := room[:0]
	for _, o := range s.openings(room[:0], g, clearable) {
		if o.squares = s.hopeful(o, d.Left-1); o.squares != 0 && (o.grid == g || !s.doomed(o.grid, d)) {
			openings = append(openings, o)
		}
	}
	// slack is how much more can be lost before the total is down to the floor.
	left := int64(d.Left)
	slack := int64(Certain-floor) * left
	// The cards that complete no line are likeliest to use it up.
	var outs pool
	for _, p := range s.shapes[g.Taken()].twos {
		outs |= one(s.needs(g, p))
	}
	kinds := d.cards.kinds()
	for _, kinds := range [...]pool{kinds &^ outs, kinds & outs} {
		for ; kinds != 0 && slack > 0; kinds &= kinds - 1 {
			card := kinds.least()
			count := int64(d.Count(card))
			needed := max(int64(Certain)-(slack+count-1)/count, -1)
			slack -= count * int64(Certain-s.exactTurn(openings, card, d.Without(card), Chance(needed)))
		}
	}
	return Chance((int64(floor)*left + slack) / left)
}

// exactTurn is turn for a search to the end, with a floor as in exact.
func (s *Search) exactTurn(openings []opening, card int, rest Deck, floor Chance) (value Chance) {
	if rest.Left >= fewestOrdered {
		return s.orderedTurn(openings, card, rest, floor)
	}
	for _, o := range openings {
		var completing uint // these squares are tried first
		for _, p := range s.shapes[o.grid.Taken()].twos {
			if s.needs(o.grid, p) == card {
				completing |= 1 << p.squares[2]
			}
		}
		for _, set := range [...]uint{o.squares & completing, o.squares &^ completing} {
			for ; set != 0; set &= set - 1 {
				if value = max(value,
					s.exact(s.settled(o.grid.With(first(set), card)), rest, max(value, floor))); value == Certain {
					return value
				}
			}
		}
	}
	return value
}

// orderedTurn is exactTurn with the likeliest grids first, which raises the floor for the others.
func (s *Search) orderedTurn(openings []opening, card int, rest Deck, floor Chance) (value Chance) {
	var room [24]Grid
	var estimateRoom [24]Chance
	children, estimates := s.place(room[:0], openings, card), estimateRoom[:0]
	if len(children) > 1 {
		s.judge.Look(rest)
		for i, child := range children {
			estimates = append(estimates, s.judge.Estimate(child))
			for ; i > 0 && estimates[i] > estimates[i-1]; i-- {
				estimates[i], estimates[i-1], children[i], children[i-1] = estimates[i-1], estimates[i], children[i-1],
					children[i]
			}
		}
	}
	for _, child := range children {
		if value = max(value, s.exact(child, rest, max(value, floor))); value == Certain {
			break
		}
	}
	return value
}

// needs returns the residue that would complete a line of two.
func (r *Rules) needs(g Grid, two part) int {
	return int(r.need[(g.at(two.squares[0])+g.at(two.squares[1]))&31])
}

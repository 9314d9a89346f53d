package engine

import "threebythree/verify/patience"

const (
	// FewestEstimated is the shortest deck that the network judges. Shorter
	// ones are always searched to the end.
	FewestEstimated = 3
	// ToTheEnd is the depth of an exact search.
	ToTheEnd = 15

	tableBits = 15
)

// A Judge estimates chances where a search stops.
type Judge interface {
	// Look sets the deck, of at least FewestEstimated cards, for the estimates that follow.
	Look(d Deck)
	Estimate(g Grid) Chance
}

// A Search is an expectimax search. It remembers values, but each is a function
// of its whole key, so what it remembers never changes an answer.
type Search struct {
	*splitter
	judge       Judge
	effort      *effort
	corrections [Stages]Correction
	table       [1 << tableBits]entry
	endings     []bucket
	solved      func(Grid) Chance // the values for one deck, in a search that is only asked about that deck
}

// NewSearch returns the coach's search over a network.
func NewSearch(n *Net) *Search {
	judge := NewNetJudge(n)
	return &Search{
		splitter: judge.splitter, judge: judge, effort: n.usualEffort(), corrections: n.Corrections,
		endings: make([]bucket, 1<<endingBits),
	}
}

// roomyExact is the most unseen cards for which searching forward is quicker than solving backward.
const roomyExact = 10

// Roomy returns a search that goes to the end from up to roomyExact unseen cards. It shares the judge of s.
func (s *Search) Roomy() *Search {
	return &Search{
		splitter: s.splitter, judge: s.judge, effort: &effort{exact: roomyExact},
		endings: make([]bucket, 1<<(endingBits+4)),
	}
}

// Perfect is [Search.Advise] under perfect play. It fails with [ErrStopped] or [ErrTooLarge].
func (s *Search) Perfect(view *patience.View, jobs int, stop Stop) ([]Rating, error) {
	p := s.pack(view)
	if p.deck.Left <= s.effort.exact || p.hopeless || p.over() {
		return s.Advise(view), nil
	}
	if p.deck.Left <= roomyExact {
		return s.Roomy().Advise(view), nil
	}
	solved, err := s.solveAll(p.grid.pool()+one(p.card)+p.deck.cards, p.deck, jobs, stop)
	if err != nil {
		return nil, err
	}
	perfect := &Search{splitter: s.splitter, judge: s.judge, effort: &effort{exact: p.deck.Left}, solved: solved}
	return perfect.Advise(view), nil
}

// Judge returns what the search asks for estimates.
func (s *Search) Judge() Judge { return s.judge }

type entry struct {
	position uint64
	deck     pool
	value    Chance
}

// Value returns the chance for g when the next depth cards are averaged over.
// The depth is at least 1.
func (s *Search) Value(g Grid, d Deck, depth int) Chance {
	if s.Stuck(g) || s.doomed(g, d) {
		return 0
	}
	if depth == ToTheEnd || d.Left-depth < FewestEstimated {
		return s.exact(g, d, 0)
	}
	position := uint64(g) | uint64(depth)<<48
	slot := &s.table[mix(position, d.cards)>>(64-tableBits)]
	if slot.position == position && slot.deck == d.cards {
		return slot.value
	}
	value := s.Average(g, d, depth-1)
	*slot = entry{position, d.cards, value}
	return value
}

func mix(position uint64, deck pool) uint64 {
	return position*0x9e3779b97f4a7c15 + uint64(deck)*0xbf58476d1ce4e5b9
}

// Average returns the mean, over the card that turns up, of the best grid that
// can follow g, valued at the given depth. Depth 0 asks the judge.
func (s *Search) Average(g Grid, d Deck, depth int) Chance {
	var room [8]opening
	openings := s.openings(room[:0], g, s.Clearable(g))
	var sum int64
	for card := range s.Divisor {
		if count := d.Count(card); count > 0 {
			sum += int64(count) * int64(s.turn(openings, card, d.Without(card), depth))
		}
	}
	return Chance(sum / int64(d.Left))
}

// turn returns the value of the best way to place a card.
func (s *Search) turn(openings []opening, card int, rest Deck, depth int) Chance {
	if rest.Left < FewestEstimated {
		return s.exactTurn(openings, card, rest, 0)
	}
	var room [24]Grid
	var best, second Grid
	value, secondValue := Chance(-1), Chance(-1)
	s.judge.Look(rest)
	for _, child := range s.place(room[:0], openings, card) {
		if v := s.judge.Estimate(child); v > value {
			best, value, second, secondValue = child, v, best, value
		} else if v > secondValue {
			second, secondValue = child, v
		}
	}
	if depth == 0 || value <= 0 {
		return max(value, 0)
	}
	near := secondValue > 0 && value-secondValue < margin(value, s.effort.reply)
	value = s.Value(best, rest, depth)
	if near {
		value = max(value, s.Value(second, rest, depth))
	}
	return value
}

// margin returns how far below c a chance lies whose logit is lower by about
// the given number of 256ths.
func margin(c Chance, logit int) Chance {
	return Chance(min(int64(c)*int64(Certain-c)/int64(Certain)*int64(logit)/LogitOne, int64(Certain)))
}

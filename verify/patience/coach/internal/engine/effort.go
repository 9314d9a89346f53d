package engine

import "threebythree/verify/patience"

// lateFrom is the most unseen cards with which the coach uses an effort's late
// margins. The network is least sure there, and short decks are cheap to search.
const lateFrom = 14

// AlwaysExact is the most unseen cards with which the coach plays perfectly and its chances are exact.
const AlwaysExact = 8

// QuickExact is the same for the quick coach.
func QuickExact(v patience.Variant) int { return quickEffort(v.Divisor, v.Full).exact }

// An effort says how hard the coach searches. It values every plan for the face-up card, and then
// searches those near the best one card deeper, once for each of its margins. A margin is how far
// a plan may lie behind the best and still go on, in 256ths of a logit.
type effort struct {
	early []int // the margin for each depth, with more than lateFrom cards unseen
	late  []int // the same with fewer
	beams []int // the most plans that go on to each depth
	reply int   // the margin within which the second best reply to a later card is searched too
	exact int   // the most unseen cards for a search to the end; each costs several times more
}

var usualBeams = []int{4, 3, 2}

// Each set of rules gets the search that pays there. Fives are nearly always won unless clears must wait.
var (
	fives = effort{
		early: []int{200, 40}, late: []int{300, 120, 30},
		beams: usualBeams, reply: 32, exact: AlwaysExact,
	}
	fivesFull = effort{
		early: []int{160, 70, 25}, late: []int{260, 120, 50},
		beams: usualBeams, reply: 32, exact: AlwaysExact,
	}
	packed = effort{
		early: []int{200, 100, 40}, late: []int{320, 160, 80},
		beams: []int{5, 3, 3}, reply: 96, exact: AlwaysExact,
	}
	sliding = effort{
		early: []int{200}, late: []int{300, 100},
		beams: usualBeams, reply: 16, exact: AlwaysExact,
	}
	tensFull = effort{
		early: []int{160, 60}, late: []int{300, 120, 40},
		beams: usualBeams, reply: 32, exact: AlwaysExact,
	}
	tens = effort{
		early: []int{90, 25}, late: []int{200, 70, 15},
		beams: usualBeams, reply: 12, exact: AlwaysExact,
	}
)

// The quick coach looks one card ahead. Where nearly every game is won, a glance at the network is enough.
var (
	quick  = effort{early: []int{80}, late: []int{200}, beams: usualBeams, exact: 6}
	glance = effort{exact: 4}
)

func quickEffort(divisor int, full bool) *effort {
	if divisor == 5 && !full {
		return &glance
	}
	return &quick
}

func (r *Rules) usualEffort() *effort {
	switch {
	case r.full && r.Divisor == 10:
		return &tensFull
	case r.full && r.diag && !r.slides:
		return &packed
	case r.full:
		return &fivesFull
	case r.slides:
		return &sliding
	case r.Divisor == 5:
		return &fives
	}
	return &tens
}

// Quick returns a search that looks one card ahead at most. It shares the judge and the endings of s.
func (s *Search) Quick() *Search {
	return &Search{
		splitter: s.splitter, judge: s.judge, corrections: s.corrections, endings: s.endings,
		effort: quickEffort(s.Divisor, s.full),
	}
}

// SearchAsTens makes s search as hard as the coach does in tens and hard.
func (s *Search) SearchAsTens() {
	s.effort = &tens
	clear(s.table[:])
}

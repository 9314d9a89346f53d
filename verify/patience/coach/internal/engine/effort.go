package engine

import "threebythree/verify/patience"

// lateFrom is the most unseen cards with which the coach uses an effort's late
// margins. The network is least sure there, and short decks are cheap to search.
const lateFrom = 14

// AlwaysExact is the most unseen cards with which the coach plays perfectly and its chances are exact.
const AlwaysExact = 8

// QuickExact is the same for the quick coach.
func QuickExact(v patience.Variant) int { return quickEffort(v.Divisor, v.Full).exact }

// An effort says how hard a model searches. A margin is how far a grid may lie
// behind the best and still be searched deeper, in 256ths of a logit.
type effort struct {
	early, late []int // a margin for each depth, at the root
	beams       []int // the most plans that go on to each depth
	reply       int   // the margin for a second reply inside the tree
	exact       int   // the most unseen cards for a search to the end; each costs several times more
	stubborn    bool  // a dropped plan never returns
}

var (
	usualBeams = []int{4, 3, 2}

	// Each set of rules gets the search that pays there. Fives are nearly always won unless clears must wait.
	fives     = effort{[]int{200, 40}, []int{300, 120, 30}, usualBeams, 32, AlwaysExact, false}
	fivesFull = effort{[]int{160, 70, 25}, []int{260, 120, 50}, usualBeams, 32, AlwaysExact, false}
	packed    = effort{[]int{200, 100, 40}, []int{320, 160, 80}, []int{5, 3, 3}, 96, AlwaysExact, false}
	sliding   = effort{[]int{200}, []int{300, 100}, usualBeams, 16, AlwaysExact, false}
	tensFull  = effort{[]int{160, 60}, []int{300, 120, 40}, usualBeams, 32, AlwaysExact, false}
	tens      = effort{[]int{90, 25}, []int{200, 70, 15}, usualBeams, 12, AlwaysExact, false}

	quick = effort{[]int{80}, []int{200}, usualBeams, 0, 6, false}
	// glance asks the network alone, which is enough where nearly every game is won.
	glance = effort{nil, nil, nil, 0, 4, false}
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
	return &Search{splitter: s.splitter, judge: s.judge, effort: quickEffort(s.Divisor, s.full), corrections: s.corrections, endings: s.endings}
}

// SearchAsTens makes s search as hard as the coach does in tens and hard.
func (s *Search) SearchAsTens() {
	s.effort = &tens
	clear(s.table[:])
}

package engine

// lateFrom is the most unseen cards with which the coach uses an effort's late
// margins. The network is least sure there, and short decks are cheap to search.
const lateFrom = 14

// AlwaysExact is the most unseen cards with which the coach plays perfectly and its chances are exact.
const AlwaysExact = 8

// An effort says how hard a model searches. A margin is how far a grid may lie
// behind the best and still be searched deeper, in 256ths of a logit.
type effort struct {
	early, late []int // a margin for each depth, at the root
	beams       []int // the most plans that go on to each depth
	reply       int   // the margin for a second reply inside the tree
	exact       int   // the most unseen cards for a search to the end; each costs several times more
}

var (
	usualBeams = []int{4, 3, 2}

	fives = effort{[]int{60}, []int{200, 60}, usualBeams, 16, AlwaysExact}
	tens  = effort{[]int{50, 10}, []int{120, 40}, usualBeams, 8, AlwaysExact}
)

func (r *Rules) usualEffort() *effort {
	if r.Divisor == 5 {
		return &fives
	}
	return &tens
}

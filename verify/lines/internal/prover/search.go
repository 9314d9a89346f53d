package prover

// Work is counted in steps of about five nanoseconds.
const (
	workPerNode = 20

	stoneWork  = 10
	foulWork   = 3
	windowWork = 4
	rankWork   = 8
	nodeWork   = 100
	edgeWork   = 1
)

const (
	maxNodeWork = 100_000
	maxFailures = 1 << 19
	maxEdges    = 1 << 25 // with their nodes, under a gigabyte

	// keySalt is 2^64 over the golden ratio.
	keySalt = 0x9e3779b97f4a7c15

	infinite = 1 << 30
)

// A node is a position. Its proof and disproof numbers estimate the work that is left
// to show that the attacker wins, and that the attacker's threats run out.
type node struct {
	proof, disproof int32
	first, count    int32 // of its edges
	plies           int32 // of the win, once proof is 0

	// run wins if the attacker is to move. Otherwise it is the threat, which beats
	// every defence that has no edge.
	run run
}

// An edge is a move. Until it is first tried it has no node, and guess is its proof number.
type edge struct {
	cell  cell
	guess int16
	node  int32
}

// A search is a depth-first proof-number search. Positions that transpose share a node.
type search struct {
	board
	attacker side
	horizon  int   // the plies from the root in which the attacker must win
	limit    int   // on work
	sees     scope // for wins and threats; unlinked also lets the attacker try any second stone in a window

	nodes []node // the first stands for none
	edges []edge
	index map[uint64]int32

	answers []cell // by defence, the attack that last beat it

	failures   []failure
	remembered int
	fourStack  []four
	found      []cell
	cellBuffer []cell
}

func (s *search) spent() bool { return s.work > s.limit || len(s.edges) > maxEdges }

// visit returns the node of the position on the board, and makes it if need be.
func (s *search) visit(mover side) int32 {
	key := s.hash ^ uint64(s.attacker)*keySalt
	id, ok := s.index[key]
	if !ok {
		// A node is kept, so it must not be cut short.
		limit := s.limit
		s.limit, s.work = s.work+maxNodeWork, s.work+nodeWork
		n := node{first: int32(len(s.edges))}
		if mover == s.attacker {
			s.expandAttack(&n)
		} else {
			s.expandDefence(&n)
		}
		if n.count = int32(len(s.edges)) - n.first; n.plies > 0 && n.count == 0 {
			n.disproof = infinite
		} else if n.count == 0 {
			n.proof = infinite
		} else {
			s.update(&n, mover)
		}
		id, s.nodes, s.limit = int32(len(s.nodes)), append(s.nodes, n), limit
		s.index[key] = id
	}
	return id
}

// numbers returns an edge's two numbers: first the one that its mover wants to be 0.
func (s *search) numbers(e edge, mover side) (own, other int32) {
	proof, disproof := int32(e.guess), int32(1)
	if e.node != 0 {
		proof, disproof = s.nodes[e.node].proof, s.nodes[e.node].disproof
	}
	if mover == s.attacker {
		return proof, disproof
	}
	return disproof, proof
}

// update works out a node's numbers from its edges. It returns the mover's best
// edge, and the number of the next best.
func (s *search) update(n *node, mover side) (best, second int32) {
	s.work += edgeWork * int(n.count)
	least, sum := int32(infinite), 0
	best, second = n.first, infinite
	for i := n.first; i < n.first+n.count; i++ {
		own, other := s.numbers(s.edges[i], mover)
		if sum += int(other); own < least {
			best, least, second = i, own, least
		} else if own < second {
			second = own
		}
	}
	total := int32(min(sum, infinite-1))
	if least == 0 {
		total = infinite
	}
	if n.proof, n.disproof = least, total; mover != s.attacker {
		n.proof, n.disproof = total, least
	}
	if n.proof == 0 {
		n.plies = max(n.plies, 1+s.nodes[s.mainEdge(n, mover).node].plies)
	}
	return best, second
}

// mainEdge returns the fastest win or the longest defence of a proved node.
func (s *search) mainEdge(n *node, mover side) (main edge) {
	for _, e := range s.edges[n.first:][:n.count] {
		child, rival := &s.nodes[e.node], &s.nodes[main.node]
		if e.node != 0 && child.proof == 0 &&
			(main.node == 0 || child.plies != rival.plies && (child.plies < rival.plies) == (mover == s.attacker)) {
			main = e
		}
	}
	return main
}

func (n *node) settled() bool { return n.proof == 0 || n.disproof == 0 }

// descend works below a node until the mover's number or the other's reaches its bound.
func (s *search) descend(id int32, mover side, ownBound, otherBound int) {
	for !s.nodes[id].settled() {
		best, second := s.update(&s.nodes[id], mover)
		own, other := s.numbers(edge{node: id}, mover)
		if own == 0 && mover == s.attacker && len(s.changes) > 0 {
			s.answers[s.changes[len(s.changes)-1].cell] = s.edges[best].cell
		}
		if own == 0 || other == 0 || int(own) >= ownBound || int(other) >= otherBound || s.spent() {
			return
		}
		e := s.edges[best]
		s.place(e.cell, mover)
		if e.node == 0 {
			child := s.visit(1 - mover)
			s.edges[best].node = child
		} else {
			// Staying a little past the next best edge saves switching back and forth.
			_, share := s.numbers(e, mover)
			s.descend(e.node, 1-mover, otherBound-int(other-share), min(ownBound, int(second)+int(second)/8+1))
		}
		s.lift()
	}
}

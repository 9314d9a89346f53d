// Package thinker simulates people who solve a puzzle by reading ahead.
//
// Before each move a solver follows lines of play in its head. It leans toward the moves that catch the eye, and
// remembers which have failed. If a line wins, it plays that. If its patience runs out, it plays a move that has not
// failed yet. So a long win by natural moves is easy, and a short one by an unlikely move is hard.
package thinker

import (
	"threebythree/generator/internal/kind"
	"threebythree/verify/random"
)

// patience is how many moves a solver of each strength imagines before it plays one.
var patience = [kind.Strengths]int{0, 6, 20, 60, 200, 700}

// A Position is one in which the solver is to move, or has won.
type Position interface {
	Won() bool
	// Options returns the moves that a person might think of.
	Options() []Option
	// Winnable reports whether the puzzle can truly still be solved. It is asked only after a move is played.
	Winnable() bool
}

// An Option is a move.
type Option struct {
	Appeal int             // how likely it is to catch the eye, from 1 up
	Play   func() Position // gives the position after it, and after the reply that the solver expects
}

// A node remembers what a position answered, since all the tries at a puzzle visit the same few.
type node struct {
	Option
	position Position
	next     []*node
	winnable *bool
	failedIn int // the latest try that found no win from here
}

func (n *node) open() {
	if n.position == nil {
		n.position = n.Play()
		for _, option := range n.position.Options() {
			n.next = append(n.next, &node{Option: option})
		}
	}
}

func (n *node) isWinnable() bool {
	if n.open(); n.winnable == nil {
		n.winnable = new(n.position.Winnable())
	}
	return *n.winnable
}

// Solvers returns the simulated solvers of the puzzle that starts from a position.
func Solvers(start Position) kind.Solvers {
	root, tries := &node{Option: Option{Play: func() Position { return start }}}, 0
	return func(strength int, dice *random.Source) bool {
		tries++
		return try{tries, dice}.solves(root, patience[strength])
	}
}

type try struct {
	number int
	dice   *random.Source
}

func (t try) solves(at *node, patience int) bool {
	var plan []*node
	for at.open(); !at.position.Won(); plan = plan[1:] {
		if len(plan) == 0 {
			plan = t.think(at, patience)
		}
		if at = plan[0]; at == nil || !at.isWinnable() {
			return false
		}
	}
	return true
}

// think returns a line that seems to win, or else one move, which is nil if all have failed.
func (t try) think(from *node, patience int) []*node {
	for patience > 0 && from.failedIn != t.number {
		var line []*node
		for at := from; patience > 0; patience-- {
			next := t.choose(at)
			if next == nil {
				at.failedIn = t.number
				break
			}
			at, line = next, append(line, next)
			if at.open(); at.position.Won() {
				return line
			}
		}
	}
	return []*node{t.choose(from)}
}

// choose draws by appeal among the moves that have not failed, or returns nil.
func (t try) choose(at *node) (chosen *node) {
	total := 0
	for _, n := range at.next {
		if n.failedIn == t.number {
			continue
		}
		if total += n.Appeal; t.dice.Below(total) < n.Appeal {
			chosen = n
		}
	}
	return chosen
}

package threat

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
	"threebythree/verify/random"
)

// Puzzles depend on every constant here, on the scores in rank.go and on what the
// search charges, so a change to any of them changes the puzzle of a seed.
const (
	composeBudget  = 20_000_000 // nodes for one puzzle
	positionBudget = 150_000    // to find a win in one position
	finishBudget   = 1_500_000  // to check it and play it out
	pickyBudget    = 600_000    // until this is spent, a short puzzle must have one key
	takeBacks      = 6          // in one game
	maxGamePlies   = 70
)

// Compose finds a win in n turns by seeded self-play. A player whose turn allows a
// shorter win takes it back, so no position on the way has one that was overlooked.
// The puzzle has a checked proof, and its claim to be Unique is left for the caller to check.
func (e *Engine) Compose(g *lines.Game, source random.Source, n int) (lines.Puzzle, error) {
	e.begin(g.Start(), 4*positionBudget)
	w := &whim{source, 120}
	for e.nodes < composeBudget {
		if z, ok := e.selfPlay(n, w); ok {
			return z, nil
		}
	}
	return lines.Puzzle{}, fact.Refuse("lines.cause.none-in-budget")
}

func (e *Engine) selfPlay(n int, w *whim) (lines.Puzzle, bool) {
	nodes := e.nodes + gameNodes
	e.begin(e.game.Start(), 4*positionBudget)
	e.nodes, e.prunesLast = nodes, false
	// The first few stones of a game make a bare puzzle.
	earliest, regrets := 2*e.k-2+w.source.Below(2*e.k), 0
	if len(e.game.Sides()) > 2 {
		earliest = 2*e.k - 4 + w.source.Below(e.k)
	}
	for len(e.played) < maxGamePlies && e.nodes < composeBudget {
		ply := len(e.played)
		if !e.playCasually(w) {
			break
		}
		e.limit = e.nodes + positionBudget
		turns := n
		if len(e.played) < earliest {
			turns = min(n, 3)
		}
		found, won := e.soonest(e.mover(), turns*e.perTurn, threes)
		if won && found.stones > (n-1)*e.perTurn && len(e.played) >= earliest {
			if z, ok := e.puzzleOf(found, n); ok {
				return z, true
			}
		}
		if won {
			if regrets++; regrets > takeBacks {
				break
			}
			e.liftTo(ply)
		}
	}
	return lines.Puzzle{}, false
}

// playCasually plays a turn by the scores alone, and reports whether the game goes on.
func (e *Engine) playCasually(w *whim) bool {
	who := e.mover()
	if len(e.linesWithin(who, e.stonesLeft())) > 0 {
		return false
	}
	for e.mover() == who && e.canMove(who) {
		cells := e.ranked(w)
		c := cells[0]
		if sides := e.game.Sides(); len(e.played) == 0 && len(sides) == 2 {
			if centre, ok := e.game.At(sides[0]/2, sides[1]/2); ok {
				c = cell(centre)
			}
		} else if len(e.played) < 4 && len(e.linesWithin(1-who, e.perTurn)) == 0 {
			c = cells[w.source.Below(min(len(cells), 10))] // for varied openings
		}
		e.play(c, who)
	}
	return e.canMove(e.mover())
}

// puzzleOf makes a puzzle of the position, unless it would be a poor one.
func (e *Engine) puzzleOf(w win, n int) (z lines.Puzzle, ok bool) {
	if len(e.linesWithin(1-w.who, e.perTurn)) > 0 {
		return z, false // the key would be a forced block
	}
	e.limit, e.unsure = e.nodes+finishBudget, false
	w.stones = n * e.perTurn
	z = lines.Puzzle{Game: e.game, Setup: e.since(0), N: n}
	if w.stones <= e.short(w.who) {
		oneKey := e.hasOneKey(w)
		if !oneKey && e.nodes < pickyBudget {
			return z, false
		}
		z.Unique = oneKey && !e.endless() // the plain check needs a finite board
	}
	var shorter bool
	e.share(1, 4, func() { _, shorter = e.soonest(w.who, w.stones-e.perTurn, complete) })
	if shorter {
		return z, false
	}
	p, err := e.game.Replay(z.Setup)
	if err != nil {
		return z, false
	}
	w, _ = e.soonest(w.who, w.stones, threes)
	if z.Solution = e.playOut(w); len(z.Solution) <= p.Horizon(n-1) {
		return z, false
	}
	// The proof must start with the solution's key.
	key, ply := slices.Clone(z.Solution[:e.perTurn]), len(e.played)
	defer e.liftTo(ply)
	for _, m := range key {
		e.play(e.number(m.Cell), w.who)
	}
	e.attacker = w.who
	if z.Proof, ok = e.prove(w.stones-len(key), w.mode, false); ok {
		z.Proof.Turn = key
	}
	return z, ok && z.Proof.Check(p, w.winner(), p.Horizon(n)) == nil
}

// hasOneKey reports whether just one turn keeps a short win.
func (e *Engine) hasOneKey(w win) bool {
	keys := map[[2]cell]bool{}
	e.attacker = w.who
	e.findKeys(w.stones, len(e.played), keys)
	return len(keys) == 1 && e.refuted()
}

// findKeys finishes the turn that began at a ply in every way that could win, until two do.
func (e *Engine) findKeys(n, ply int, keys map[[2]cell]bool) {
	if e.mover() != e.attacker {
		if a, b := e.played[ply], e.played[len(e.played)-1]; e.defend(n, complete) {
			keys[[2]cell{min(a, b), max(a, b)}] = true
		}
		return
	}
	base := len(e.stack)
	if e.perTurn == 2 { // if a stone off these lines would do, so would several on them
		e.pushGaps(e.linesWithin(e.attacker, 2+e.stonesLeft()))
		e.keep(base, 1)
	} else {
		e.pushEmpty()
	}
	for i := base; i < len(e.stack) && len(keys) < 2; i++ {
		if c := e.stack[i]; e.legal(c, e.attacker) {
			e.play(c, e.attacker)
			e.findKeys(n-1, ply, keys)
			e.lift()
		}
	}
	e.stack = e.stack[:base]
}

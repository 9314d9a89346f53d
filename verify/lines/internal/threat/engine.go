// Package threat proves forced wins on boards that are too big to solve whole.
//
// Its search deepens by the attacker's stones, in three modes: fours only, then
// threes, then every move that could matter. Only the last can prove that there is
// no win. A "four" is a line that one more turn would fill, and a "three" is a move
// that threatens a win by fours, whatever the board and the length of a line.
//
// The search's word is never taken for a win. It is written out as a [lines.Proof],
// and reported only once the plain checker has accepted that.
//
// Nodes are charged by the work done, checking included, and use integers only.
// Helpers with many callers are marked noinline to keep the WASM module small.
package threat

import (
	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/result"
	"threebythree/verify/lines/internal/shallow"
)

// An Engine is ready at its zero value. It takes unfinished positions of the games
// that have threats; see [lines.Game.HasThreats].
type Engine struct {
	search

	// Settles, if set, is shown the first win that Solve finds, and says whether to stop there.
	Settles func(result.Answer) bool
}

// maxExactCells is the largest board on which Solve helps to make the puzzle of a seed.
const maxExactCells = 64

func (e *Engine) begin(p *lines.Position, budget int) {
	e.load(p)
	e.reset(budget)
	e.nodes, e.limit, e.unsure = 0, budget, false
	e.prunesLast = e.endless() || len(e.cells) > maxExactCells
}

// beginAttack also gives an empty endless board the lines through one cell, which stands for any.
func (e *Engine) beginAttack(p *lines.Position, budget int) {
	if e.begin(p, budget); e.endless() && len(e.played) == 0 {
		e.grow(0)
	}
}

// refuted reports whether the complete searches that failed have proved anything.
func (e *Engine) refuted() bool { return !e.spent() && !e.unsure }

// Solve looks for a win for either side, and then tries to prove it the fastest.
func (e *Engine) Solve(p *lines.Position, within, budget int) result.Answer {
	e.beginAttack(p, budget)
	horizon := within
	if within <= 0 {
		horizon = 4 * maxStones
	}
	first, allFirst := e.stonesWithin(0, horizon)
	second, allSecond := e.stonesWithin(1, horizon)
	most := [2]int{first, second}
	var w win
	var found, none bool
	e.share(1, 2, func() { w, found = e.hunt(most) })
	if !found {
		e.share(3, 4, func() { w, found = e.exhaust(most); none = !found && e.refuted() })
	}
	if !found {
		if none && allFirst && allSecond && !e.endless() && horizon >= len(e.cells)-len(e.played) {
			return e.drawn()
		}
		return result.Answer{NoWinWithin: none && allFirst && allSecond, Nodes: min(e.nodes, budget)}
	}
	answer := e.describe(p, w)
	if answer.Winner != lines.Undecided && (e.Settles == nil || !e.Settles(answer)) {
		e.sharpen(p, w, &answer)
	}
	answer.Nodes = min(e.nodes, budget)
	return answer
}

// exhaust is hunt with every move.
func (e *Engine) exhaust(most [2]int) (win, bool) {
	for n := 1; n <= max(most[0], most[1]) && e.refuted(); n++ {
		for who := range most {
			if w, won := e.within(who, min(n, most[who]), complete); won {
				return w, true
			}
		}
	}
	return win{}, false
}

// drawn describes a position in which neither side can force a win.
func (e *Engine) drawn() result.Answer {
	ply, empty := len(e.played), len(e.cells)-len(e.played)
	answer := result.Answer{Winner: lines.None, Plies: empty}
	other := 1 - e.mover()
	for range e.turns(nil) {
		most, _ := e.stonesWithin(other, empty)
		if _, lost := e.within(other, most, complete); !lost && e.refuted() {
			answer.Best = append(answer.Best, e.since(ply))
		} else if !lost {
			break
		}
	}
	sortTurns(answer.Best)
	answer.Exact = e.refuted()
	for e.refuted() && e.canMove(e.mover()) {
		who := e.mover()
		most, _ := e.stonesWithin(1-who, empty)
		turn, _, _ := e.resist(most, complete, nil)
		for _, c := range turn {
			e.play(c, who)
		}
	}
	if e.refuted() {
		answer.Line = e.since(ply)
	}
	answer.Nodes = min(e.nodes, e.limit)
	return answer
}

// describe has a win checked, and plays it out.
func (e *Engine) describe(p *lines.Position, w win) (answer result.Answer) {
	proof, ok := e.certify(p, w)
	if !ok {
		return answer
	}
	answer = result.Answer{Winner: w.winner(), Plies: e.plies(w), Proof: proof}
	if e.mover() == w.who {
		if turn := e.keyOf(proof, w); turn != nil {
			answer.Best = [][]lines.Move{turn}
		}
	}
	e.share(1, 2, func() { answer.Line = e.playOut(w) })
	return answer
}

// keyOf returns the turn that a proof starts with.
func (e *Engine) keyOf(proof *lines.Proof, w win) []lines.Move {
	if proof != nil {
		return proof.Turn
	}
	return e.turnOf(w)
}

// sharpen makes an answer exact, if the budget allows.
func (e *Engine) sharpen(p *lines.Position, w win, answer *result.Answer) {
	if faster, won := e.soonest(w.who, w.stones-1, complete); won {
		sharper := e.describe(p, faster)
		if sharper.Winner == lines.Undecided {
			return
		}
		w, *answer = faster, sharper
	}
	if !e.refuted() {
		return
	}
	best, all := e.bestTurns(p, w)
	if !all {
		if len(best) > 0 {
			answer.Best = best
		}
		return
	}
	w.mode = complete
	if line := e.playOut(w); line != nil || answer.Line == nil {
		answer.Line = line
	} else if len(answer.Line) != answer.Plies {
		answer.Line = nil
	}
	answer.Best, answer.Exact = best, true
}

// bestTurns lists the turns that keep a fastest win as it is, and says if they are all.
func (e *Engine) bestTurns(p *lines.Position, w win) (best [][]lines.Move, all bool) {
	ply, winning := len(e.played), e.mover() == w.who
	if winning && w.stones <= e.stonesLeft() {
		best = shallow.Wins(p)
		sortTurns(best)
		return best, !e.endless() || e.k > len(best[0])
	}
	// On the endless board, a stone that shares no line with another is not listed.
	// It is as good as a pass if its own lines cannot be filled in time. So it starts
	// no fastest win, and it is not the best defence if a pass loses to one four.
	all = !e.endless() || e.perTurn == 1 && e.monotone() && w.stones < e.k
	if !winning && e.endless() {
		e.attacker = w.who
		all = all && e.attackWins(min(w.stones-1, 2), fours)
	}
	for turn := range e.turns(nil) {
		if !winning {
			if _, faster := e.within(w.who, w.stones-1, complete); !faster && e.refuted() {
				best = append(best, e.since(ply))
			}
		} else if rest, won := e.within(w.who, w.stones-len(turn), complete); won {
			if _, ok := e.certify(p, rest); ok {
				best = append(best, e.since(ply))
			} else {
				all = false
			}
		}
		if e.spent() {
			break
		}
	}
	sortTurns(best)
	return best, all && e.refuted()
}

// sortTurns puts turns, and the stones of each, in the order of the cells. It sorts
// by insertion, since each use of slices.SortFunc adds kilobytes to the WASM module.
func sortTurns(turns [][]lines.Move) {
	before := func(a, b []lines.Move) bool {
		return a[0].Cell < b[0].Cell || a[0].Cell == b[0].Cell && a[len(a)-1].Cell < b[len(b)-1].Cell
	}
	for i, turn := range turns {
		if last := len(turn) - 1; turn[last].Cell < turn[0].Cell {
			turn[0], turn[last] = turn[last], turn[0]
		}
		for ; i > 0 && before(turn, turns[i-1]); i-- {
			turns[i], turns[i-1] = turns[i-1], turn
		}
	}
}

// WinsByFours reports whether the player to move has a checked win by fours alone.
// It is quicker than Attack, since any win will do, however long.
func (e *Engine) WinsByFours(p *lines.Position, budget int) bool {
	e.begin(p, budget)
	w, won, settled := win{e.mover(), maxStones - 1, fours}, false, false
	// A plunge usually settles it at once, but now and then it gets lost.
	e.share(1, 256, func() { won = e.wins(w); settled = won || !e.spent() })
	if !settled {
		w, won = e.soonest(w.who, w.stones, fours)
	}
	if won {
		_, won = e.certify(p, w)
	}
	return won
}

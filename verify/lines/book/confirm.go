package book

import (
	"context"
	"slices"
	"sync"

	"threebythree/verify/internal/cores"
	"threebythree/verify/lines"
	"threebythree/verify/lines/internal/threat"
)

// budget is the nodes allowed for one win by fours.
const budget = 4_000_000

// A Report says where the second player's replies lead.
type Report struct {
	Winner lines.Winner // First if the book proves it, and otherwise Undecided

	Positions int  // in the book
	HasStart  bool // the empty board is one of them
	Replies   int  // tried
	ToBook    int  // lead to a position of the book
	Blocks    int  // force a block, after which every reply is tried again
	Wins      int  // lose by force
	Gaps      []Gap
}

// A Gap is play that leaves the book with no win in sight. A position has one at most.
type Gap struct {
	Line  int          // of the text, where the play starts
	Cells []lines.Cell // the book's move and those after it, numbered as in the book
}

// Confirm tries every reply to every move of the book, on some goroutines. Each
// reply that stays in the book leads to a fuller board, so if there is no gap, all
// the book's positions are won. progress is called for each, never twice at once.
// The only error is the context's.
func (b *Book) Confirm(ctx context.Context, jobs int, progress func(done int)) (Report, error) {
	report := Report{Positions: len(b.entries), HasStart: b.known[stones{}]}
	walkers := slices.Repeat([]walker{{book: b}}, min(max(jobs, 1), len(b.entries)))
	var lock sync.Mutex
	done := 0
	cores.Each(len(b.entries), jobs, func(worker, i int) {
		if ctx.Err() != nil {
			return
		}
		walkers[worker].walk(b.entries[i])
		lock.Lock()
		defer lock.Unlock()
		done++
		progress(done)
	})
	for _, w := range walkers {
		report.add(w.Report)
	}
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	slices.SortFunc(report.Gaps, func(a, b Gap) int { return a.Line - b.Line })
	if report.HasStart && len(report.Gaps) == 0 {
		report.Winner = lines.First
	}
	return report, nil
}

func (r *Report) add(part Report) {
	r.Replies = r.Replies + part.Replies
	r.ToBook = r.ToBook + part.ToBook
	r.Blocks = r.Blocks + part.Blocks
	r.Wins = r.Wins + part.Wins
	r.Gaps = append(r.Gaps, part.Gaps...)
}

// A walker follows entries on one goroutine, and keeps its own counts.
type walker struct {
	Report
	book   *Book
	engine threat.Engine
	p      *lines.Position
}

// walk records a gap unless an entry's move wins.
func (w *walker) walk(e entry) {
	var err error
	if w.p, err = w.book.game.Replay(e.setup); err == nil && w.moveWins(e.move) {
		return
	}
	gap := Gap{Line: e.line}
	for _, m := range w.p.History()[len(e.setup):] {
		gap.Cells = append(gap.Cells, m.Cell)
	}
	w.Gaps = append(w.Gaps, gap)
}

// moveWins plays a move of the first player, and tries every reply. If it fails, it
// leaves the play that shows why on the board.
func (w *walker) moveWins(cell lines.Cell) bool {
	if w.p.Play(lines.Move{Cell: cell, Mark: lines.X}) != nil || w.p.Winner() == lines.None {
		return false
	}
	for _, reply := range w.p.Moves() {
		if w.Replies++; w.p.Play(reply) != nil || !w.isWon(reply) {
			return false
		}
		w.p.Undo()
	}
	w.p.Undo()
	return true
}

// isWon judges the position just after a reply.
func (w *walker) isWon(reply lines.Move) bool {
	if w.p.Winner() != lines.Undecided {
		return false
	}
	if w.book.known[w.book.canonical(w.p)] {
		w.ToBook++
		return true
	}
	if w.engine.WinsByFours(w.p, budget) {
		w.Wins++
		return true
	}
	for _, m := range w.p.Moves() {
		if w.p.Completes(lines.Move{Cell: m.Cell, Mark: reply.Mark}) {
			w.Blocks++
			return w.moveWins(m.Cell)
		}
	}
	return false
}

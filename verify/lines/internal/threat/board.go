package threat

import (
	"math/bits"
	"slices"

	"threebythree/verify/lines"
	"threebythree/verify/random"
)

// A cell numbers a place on a board. On a finite board it equals the lines.Cell.
type cell = int32

const noCell cell = -1

// A side is 0 for X, who moves first, and 1 for O.
type side = int

func markOf(who side) lines.Mark { return lines.X + lines.Mark(who) }

// A board counts each side's stones in every line, and files the lines that a side
// can still fill by how many stones they need. It knows nothing of geometry. The
// endless board starts with no cells, and gains the lines through a cell when a
// stone first lands there.
type board struct {
	game    *lines.Game
	k       int
	perTurn int     // stones in a whole turn
	parity  int     // 1 if stones were set up so that turns of two begin at even plies
	exact   [2]bool // an overline does not win for this side
	renju   bool

	cells   []cell       // those that can be played
	names   []lines.Cell // by cell, like the next four
	marks   []lines.Mark
	keys    [][2]uint64
	through [][]int32
	tally   []int32 // zero between uses

	members []cell     // k for each line
	ends    [][][]cell // by line, where overlines matter: see lines.Line.Ends
	held    [][2]uint8 // by line and side
	open    []uint64   // bit sets of lines; see slot

	numbers map[lines.Cell]cell    // on the endless board, like the next two
	known   map[[2]lines.Cell]bool // lines, by their first and last cells
	grown   []bool                 // all the lines through a cell are known

	played []cell
	hash   uint64
	nodes  int // work done, in units of about a tenth of a microsecond
}

// load sets up a position. A finite board is kept from one call to the next.
func (b *board) load(p *lines.Position) {
	if g := p.Game(); g != b.game || g.Endless() {
		b.setUp(g)
	}
	for len(b.played) > 0 {
		b.lift()
	}
	for _, m := range p.History() {
		b.place(b.number(m.Cell), side(m.Mark-lines.X))
	}
}

func (b *board) setUp(g *lines.Game) {
	*b = board{game: g, k: g.K(), perTurn: 1, renju: g.Rule() == lines.Renju}
	b.exact = [2]bool{g.Rule() == lines.Exact || b.renju, g.Rule() == lines.Exact}
	if g.Rule() == lines.Connect6 {
		if b.perTurn = 2; g.Mover(0) == g.Mover(1) {
			b.parity = 1
		}
	}
	if g.Endless() {
		b.numbers, b.known = map[lines.Cell]cell{}, map[[2]lines.Cell]bool{}
		b.number(0)
		return
	}
	for _, name := range g.Cells() {
		for len(b.names) <= int(name) {
			b.addCell(lines.Cell(len(b.names)))
		}
		b.cells = append(b.cells, cell(name))
	}
	for _, line := range g.Lines() {
		b.addLine(line)
	}
}

func (b *board) endless() bool { return b.numbers != nil }

func (b *board) number(name lines.Cell) cell {
	if !b.endless() {
		return cell(name)
	}
	c, ok := b.numbers[name]
	if !ok {
		c = cell(len(b.names))
		b.addCell(name)
		b.numbers[name], b.cells, b.grown = c, append(b.cells, c), append(b.grown, false)
	}
	return c
}

func (b *board) addCell(name lines.Cell) {
	source := random.Source(len(b.names))
	source = random.Source(source.Next())
	b.names = append(b.names, name)
	b.marks = append(b.marks, lines.Empty)
	b.keys = append(b.keys, [2]uint64{source.Next(), source.Next()})
	b.through, b.tally = append(b.through, nil), append(b.tally, 0)
}

// addLine adds an empty line.
func (b *board) addLine(line lines.Line) {
	l := int32(len(b.held))
	for _, name := range line.Cells {
		c := b.number(name)
		b.members, b.through[c] = append(b.members, c), append(b.through[c], l)
	}
	if b.exact[0] {
		var runs [][]cell
		for _, ends := range line.Ends() {
			var run []cell
			for _, name := range ends {
				run = append(run, b.number(name))
			}
			runs = append(runs, run)
		}
		b.ends = append(b.ends, runs)
	}
	if b.held = append(b.held, [2]uint8{}); l%64 == 0 {
		b.open = append(b.open, make([]uint64, 2*(b.k+1))...)
	}
	b.open[b.slot(l, 0, 0)] |= 1 << (l & 63)
	b.open[b.slot(l, 1, 0)] |= 1 << (l & 63)
}

// grow adds the missing lines through a cell of the endless board. They are empty,
// or an earlier stone would have added them.
func (b *board) grow(c cell) {
	b.grown[c] = true
	for _, line := range b.game.LinesThrough(b.names[c]) {
		if key := [2]lines.Cell{line.Cells[0], line.Cells[b.k-1]}; !b.known[key] {
			b.known[key] = true
			b.addLine(line)
		}
	}
}

// slot returns the word of open that has a line's bit while it holds so many of a
// side's stones and none of the other's.
func (b *board) slot(l int32, who side, held uint8) int {
	return (int(l>>6)*2+who)*(b.k+1) + int(held)
}

func (b *board) place(c cell, who side) {
	if b.grown != nil && !b.grown[c] {
		b.grow(c)
	}
	b.marks[c], b.played = markOf(who), append(b.played, c)
	b.refile(c, who, 0, 1)
}

// lift takes back the last stone.
func (b *board) lift() {
	c := b.played[len(b.played)-1]
	who := side(b.marks[c] - lines.X)
	b.marks[c], b.played = lines.Empty, b.played[:len(b.played)-1]
	b.refile(c, who, 1, 0)
}

// refile changes the stones that a side has on a cell from one count to another.
func (b *board) refile(c cell, who side, from, to uint8) {
	who &= 1
	b.hash ^= b.keys[c][who]
	open, held, stride := b.open, b.held, 2*(b.k+1)
	ours, theirs := who*(b.k+1), (1-who)*(b.k+1)
	for _, l := range b.through[c] {
		h, word, bit := &held[l], int(l>>6)*stride, uint64(1)<<(l&63)
		own, other := h[who]-from, h[who^1] // without the stone
		h[who] = own + to
		if other == 0 {
			open[word+ours+int(own)] ^= bit
			open[word+ours+int(own)+1] ^= bit
		}
		if own == 0 {
			open[word+theirs+int(other)] ^= bit
		}
	}
}

// openLines appends the lines that a side can fill with at most some stones.
// It leaves out those that could only become overlines.
func (b *board) openLines(found []int32, who side, stones int) []int32 {
	stride, fewest := 2*(b.k+1), max(b.k-stones, 0)
	for first, at := int32(0), who*(b.k+1); at < len(b.open); first, at = first+64, at+stride {
		var word uint64
		for _, set := range b.open[at+fewest : at+b.k] {
			word |= set
		}
		for ; word != 0; word &= word - 1 {
			if l := first + int32(bits.TrailingZeros64(word)); !b.exact[who] || !b.overlong(l, who) {
				found = append(found, l)
			}
		}
	}
	return found
}

func (b *board) overlong(l int32, who side) bool {
	for _, run := range b.ends[l] {
		if (len(run) < 1 || b.marks[run[0]] != markOf(who)) && (len(run) < 2 || b.marks[run[1]] != markOf(who)) {
			return false
		}
	}
	return true
}

func (b *board) line(l int32) []cell { return b.members[int(l)*b.k:][:b.k] }

// legal reports whether a side may play on a cell.
func (b *board) legal(c cell, who side) bool {
	if b.marks[c] != lines.Empty || !b.renju || who != 0 {
		return b.marks[c] == lines.Empty
	}
	if !b.mayFoul(c) {
		return true
	}
	b.nodes += foulNodes
	return b.game.FoulOn(b.marks, lines.Cell(c)) == ""
}

// mayFoul reports whether a cell has what any foul needs, which is lines with no white
// stone: two that cross, each with two black stones, or else two with three.
func (b *board) mayFoul(c cell) bool {
	step, long := cell(0), 0
	for _, l := range b.through[c] {
		if h := b.held[l]; h[0] >= 2 && h[1] == 0 {
			line := b.line(l)
			if h[0] >= 3 {
				long++
			}
			if long > 1 || step != 0 && step != line[1]-line[0] {
				return true
			}
			step = line[1] - line[0]
		}
	}
	return false
}

// canMove reports whether a side has a legal move. If not, the game is drawn.
func (b *board) canMove(who side) bool {
	if !b.renju {
		return b.endless() || len(b.played) < len(b.cells)
	}
	return slices.ContainsFunc(b.cells, func(c cell) bool { return b.legal(c, who) })
}

// mover returns the side to move, unless a turn has been passed.
//
//go:noinline
func (b *board) mover() side { return side(b.game.Mover(len(b.played)) - lines.First) }

// stonesLeft returns how many stones remain in the present turn.
func (b *board) stonesLeft() int { return 1 + (len(b.played)+b.parity)&(b.perTurn-1) }

// monotone reports whether an extra stone can never harm its owner.
func (b *board) monotone() bool { return !b.exact[0] }

// since returns the moves from a ply on.
//
//go:noinline
func (b *board) since(ply int) []lines.Move {
	moves := make([]lines.Move, 0, len(b.played)-ply)
	for _, c := range b.played[ply:] {
		moves = append(moves, lines.Move{Cell: b.names[c], Mark: b.marks[c]})
	}
	return moves
}

//go:noinline
func (b *board) liftTo(ply int) {
	for len(b.played) > ply {
		b.lift()
	}
}

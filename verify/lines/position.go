package lines

import (
	"maps"
	"slices"

	"threebythree/verify/fact"
)

// A Mark is what a cell holds.
type Mark uint8

// The marks. On a board of stones, X is black and O is white.
const (
	Empty Mark = iota
	X
	O
)

func (m Mark) String() string { return [...]string{"", "x", "o"}[m] }

// A Winner is a player, or the lack of one.
type Winner uint8

// How a game ends, or a search for that.
const (
	Undecided Winner = iota // the game is not over, or a search gave up
	First
	Second
	None // a draw
)

func (w Winner) String() string { return [...]string{"undecided", "first", "second", "none"}[w] }

// Other returns the opponent of First or Second.
func (w Winner) Other() Winner { return First + Second - w }

// A Move is one ply: one mark on one cell.
type Move struct {
	Cell Cell
	Mark Mark
}

// A Position is a game and the moves so far. Play and Undo change it in place.
type Position struct {
	game   *Game
	moves  []Move
	marks  []Mark        // by cell, on a finite board
	stones map[Cell]Mark // on the endless board
	winner Winner
}

// Start returns the empty board, or the stones of a game that was set up.
func (g *Game) Start() *Position {
	p := &Position{game: g, moves: slices.Clone(g.stones), marks: make([]Mark, len(g.onBoard)), winner: g.startWinner}
	if g.Endless() {
		p.stones = map[Cell]Mark{}
	}
	for _, stone := range g.stones {
		p.put(stone.Cell, stone.Mark)
	}
	return p
}

// Replay plays moves from the start. They may begin with the stones that were set
// up, as a History does. An error gives the number of the illegal move and the cause.
func (g *Game) Replay(moves []Move) (*Position, error) {
	p := g.Start()
	return p, p.PlayAll(g.afterStones(moves))
}

// Clone returns a copy that can change on its own.
func (p *Position) Clone() *Position {
	return &Position{p.game, slices.Clone(p.moves), slices.Clone(p.marks), maps.Clone(p.stones), p.winner}
}

// Game returns the game being played.
func (p *Position) Game() *Game { return p.game }

// History returns every mark on the board: the stones that were set up, if any, and
// then the moves so far. Callers must not change or keep it.
func (p *Position) History() []Move { return p.moves }

// Winner says how the game ended, or Undecided while it goes on.
func (p *Position) Winner() Winner { return p.winner }

// At returns the mark on a cell.
func (p *Position) At(cell Cell) Mark {
	if p.stones != nil {
		return p.stones[cell]
	}
	if cell == noCell {
		return Empty
	}
	return p.marks[cell]
}

func (p *Position) put(cell Cell, mark Mark) {
	switch {
	case p.stones == nil:
		p.marks[cell] = mark
	case mark == Empty:
		delete(p.stones, cell)
	default:
		p.stones[cell] = mark
	}
}

// Mover returns who makes a ply, which is the number of marks on the board before it.
func (g *Game) Mover(ply int) Winner {
	ply += g.shift
	if g.rule == Connect6 {
		ply = (ply + 1) / 2
	}
	return First + Winner(ply%2)
}

// MarkAt returns the mark that a ply must place, or Empty if the player chooses.
func (g *Game) MarkAt(ply int) Mark {
	switch {
	case g.EitherMark():
		return Empty
	case g.rule == Swap:
		return X + Mark((ply+g.shift+1)/2%2)
	}
	return X + Mark(g.Mover(ply)-First)
}

// Turn returns who is to move.
func (p *Position) Turn() Winner { return p.game.Mover(len(p.moves)) }

// Horizon returns how many plies a "win in n" allows the player to move: up to
// the end of their nth turn, and the reply too where a reply can lose the game.
func (p *Position) Horizon(n int) (plies int) {
	for turns, ply := 0, len(p.moves); turns < n; ply++ {
		if plies++; p.game.Mover(ply) == p.Turn() && p.game.Mover(ply+1) != p.Turn() {
			turns++
		}
	}
	if rule := p.game.rule; rule == Maker || rule == Silverman || rule == Most {
		plies++
	}
	return plies
}

// Moves lists the legal moves. On the endless board, where they never end, it
// lists those that share a line with a mark, or 0:0 if there is none.
func (p *Position) Moves() []Move {
	if p.winner != Undecided {
		return nil
	}
	cells, marks := p.game.cells, []Mark{p.game.MarkAt(len(p.moves))}
	if p.game.Endless() {
		cells = p.nearCells()
	}
	if p.game.EitherMark() {
		marks = []Mark{X, O}
	}
	moves := make([]Move, 0, len(cells)*len(marks))
	for _, cell := range cells {
		if p.At(cell) == Empty && p.Foul(cell) == "" {
			for _, mark := range marks {
				moves = append(moves, Move{cell, mark})
			}
		}
	}
	return moves
}

func (p *Position) nearCells() []Cell {
	if len(p.moves) == 0 {
		return []Cell{0}
	}
	var cells []Cell
	for _, move := range p.moves {
		for _, line := range p.game.LinesThrough(move.Cell) {
			cells = append(cells, line.Cells[0], line.Cells[len(line.Cells)-1])
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// Play makes a move, or changes nothing and says why it is illegal.
func (p *Position) Play(m Move) error {
	g := p.game
	if p.winner != Undecided {
		return fact.Refuse("lines.cause.over")
	}
	if cause := p.canHold(m); cause != nil {
		return cause
	}
	if due := g.MarkAt(len(p.moves)); due != Empty && m.Mark != due {
		return fact.Refuse("lines.cause.wrong-mark", "mark", due.String())
	}
	if foul := p.foulAt(m.Cell); foul != noFoul {
		return fact.Refuse("lines.cause.foul", "cell", g.CellName(m.Cell), "foul", foulFacts[foul])
	}
	mover := p.Turn()
	p.put(m.Cell, m.Mark)
	p.moves = append(p.moves, m)
	p.winner = p.outcome(m, mover)
	return nil
}

// canHold says why a mark cannot stand on a cell, whoever is to move.
func (p *Position) canHold(m Move) error {
	switch g := p.game; {
	case !g.Endless() && (m.Cell < 0 || int(m.Cell) >= len(g.onBoard) || !g.onBoard[m.Cell]):
		return fact.Refuse("lines.cause.no-cell")
	case p.At(m.Cell) != Empty:
		return fact.Refuse("lines.cause.taken", "cell", g.CellName(m.Cell))
	case m.Mark != X && m.Mark != O:
		return fact.Refuse("lines.cause.which-mark", "cell", g.CellName(m.Cell))
	}
	return nil
}

// PlayAll makes moves until one is illegal, and then gives its number and the cause.
func (p *Position) PlayAll(moves []Move) error {
	for i, m := range moves {
		if err := p.Play(m); err != nil {
			return moveError(i+1, err)
		}
	}
	return nil
}

// Undo takes back the last move, which must be one that was Played.
func (p *Position) Undo() {
	last := len(p.moves) - 1
	p.put(p.moves[last].Cell, Empty)
	p.moves, p.winner = p.moves[:last], Undecided
}

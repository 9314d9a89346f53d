package lines

import (
	"slices"
	"strconv"

	"threebythree/verify/fact"
)

// MaxTextBytes bounds a record in any format.
const MaxTextBytes = 1 << 20

// maxMoves bounds a record, and a game on the endless board; every other board is smaller.
const maxMoves = 2000

// A step is one thing that a record does to the board, whatever its format.
type step struct {
	action action
	Move
	coloured bool // the format names the player of each move, so the turn follows from it
}

type action uint8

const (
	plays    action = iota // with Empty for the mark that is due
	passes                 // or resigns
	sets                   // a stone, or clears a cell, outside play
	nextTurn               // belongs to the owner of the mark
)

func (m Mark) owner() Winner { return First + Winner(m-X) }

// Read returns the position at the end of a record: a move list, SGF, PSQ, a game from PlayOK or
// RIF, or stones as [Position.Record] writes them. A record of renju may end in a foul, which loses.
func (g *Game) Read(text string) (*Position, error) {
	if parts, ok := labelledParts(text); ok {
		start, err := g.ReadStones(parts["black:"], parts["white:"], parts["to-play:"])
		if err != nil {
			return nil, err
		}
		g, text = start.game, parts["moves:"]
	}
	steps, err := g.readSteps(text, len(g.stones))
	if err != nil {
		return nil, err
	}
	return g.follow(steps)
}

// ParseMoves reads moves that start at a ply, counted from 0. It takes "h8 i9",
// "h8i9", "H8,I9", "1. h8 i9", SGF and PSQ. It checks the notation only. Stones that
// a record sets up are returned as moves, if play can lead to them.
func (g *Game) ParseMoves(text string, ply int) ([]Move, error) {
	steps, err := g.readSteps(text, ply)
	if err != nil {
		return nil, err
	}
	for len(steps) > 0 && steps[len(steps)-1].action == passes {
		steps = steps[:len(steps)-1]
	}
	var moves []Move
	for i, s := range steps {
		if s.action != plays {
			return g.followInTurns(steps)
		}
		if s.Mark == Empty {
			s.Mark = g.MarkAt(ply + i)
		}
		moves = append(moves, s.Move)
	}
	return moves, nil
}

func (g *Game) followInTurns(steps []step) ([]Move, error) {
	p, err := g.follow(steps)
	if err != nil {
		return nil, err
	}
	if moves, ok := p.InTurns(); ok {
		return moves, nil
	}
	return nil, fact.Refuse("lines.error.not-moves")
}

func (g *Game) readSteps(text string, ply int) ([]step, error) {
	switch {
	case len(text) > MaxTextBytes:
		return nil, fact.Refuse("lines.error.too-long")
	case IsSGF(text):
		return g.readSGF(text)
	case isPSQ(text):
		return g.readPSQ(text)
	case isTagged(text):
		return g.readTagged(text)
	case isXML(text):
		return g.readRIF(text)
	case isNumberPairs(text):
		return nil, errNumberPairs()
	}
	return g.readList(text, ply)
}

// follow carries out a record. A Position has neither passes nor edits, so after one
// it starts afresh from the stones on the board. Passes at the end change nothing.
func (g *Game) follow(steps []step) (*Position, error) {
	r := follower{p: g.Start(), eitherSide: !g.IsSetUp()}
	for i, s := range steps {
		switch s.action {
		case passes:
			r.eitherSide, r.toPlay = true, r.turn().Other()
		case nextTurn:
			r.eitherSide, r.toPlay, r.told = true, s.Mark.owner(), true
		case sets:
			r.set(s.Move)
		case plays:
			isLast := !slices.ContainsFunc(steps[i+1:], func(s step) bool { return s.action == plays })
			if err := r.play(s, isLast); err != nil {
				return nil, err
			}
		}
	}
	if !r.told {
		r.toPlay = Undecided
	}
	return r.p, r.settle()
}

// A follower holds a record's edits until a move, or the end, says who is to play.
type follower struct {
	p          *Position
	moves      int
	stones     []Move // the whole board, once edited
	edited     bool
	eitherSide bool   // the next move may be by either player
	toPlay     Winner // after a pass, or as the record says
	told       bool   // the record says so
}

func (r *follower) turn() Winner {
	if r.toPlay != Undecided {
		return r.toPlay
	}
	return r.p.Turn()
}

func (r *follower) set(stone Move) {
	if !r.edited {
		r.stones, r.edited, r.eitherSide = slices.Clone(r.p.moves), true, true
	}
	r.stones = slices.DeleteFunc(r.stones, func(m Move) bool { return m.Cell == stone.Cell })
	if stone.Mark != Empty {
		r.stones = append(r.stones, stone)
	}
}

// settle makes the position agree with the edits and the turn.
func (r *follower) settle() (err error) {
	if !r.edited && r.turn() == r.p.Turn() {
		return nil
	}
	if !r.edited {
		r.stones = r.p.moves
	}
	if !r.p.game.fromEmpty().fitTurns(r.stones) {
		r.toPlay = r.turn()
	}
	r.p, err = r.p.game.SetUp(r.stones, r.toPlay)
	return err
}

func (r *follower) play(s step, isLast bool) error {
	if s.coloured && r.eitherSide && r.p.game.rule != Swap {
		r.toPlay = s.Mark.owner()
	}
	if err := r.settle(); err != nil {
		return err
	}
	p, m := r.p, s.Move
	*r = follower{p: p, moves: r.moves + 1}
	if m.Mark == Empty {
		m.Mark = p.game.MarkAt(len(p.moves))
	}
	if isLast && p.winner == Undecided && m.Mark == X && p.At(m.Cell) == Empty && p.foulAt(m.Cell) != noFoul {
		p.put(m.Cell, X)
		p.moves, p.winner = append(p.moves, m), Second
	} else if err := p.Play(m); err != nil {
		return moveError(r.moves, err)
	}
	return nil
}

func moveError(number int, cause error) error {
	return fact.Refuse("lines.error.move", "number", number, "cause", fact.Of(cause))
}

func errTooManyMoves() error {
	return fact.Refuse("lines.error.too-many", "limit", strconv.Itoa(maxMoves))
}

// BeforeFoul returns the position before the last move, if that was a foul which ended a record.
func (p *Position) BeforeFoul() (before *Position, foul Move, ok bool) {
	played := p.Played()
	if p.game.rule != Renju || p.winner != Second || len(played) == 0 || played[len(played)-1].Mark != X {
		return nil, foul, false
	}
	before = p.Clone()
	before.Undo()
	return before, played[len(played)-1], true
}

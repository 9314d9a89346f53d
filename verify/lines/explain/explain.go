// Package explain says what a turn does in the words of its game: a four, an open
// three, a fork, a block.
//
// It reads shapes off the board by the plain rules, and never claims that a turn
// wins or loses. The one search in it is for a win by fours, which is checked.
package explain

import (
	"slices"

	"threebythree/verify/fact"
	"threebythree/verify/lines"
)

// A Note is what one turn does.
type Note struct {
	Turn []lines.Move

	// Stops and Makes are phrases whose subject is the turn: what it does to the other
	// player's shapes, and for its own player's. Either may have no key.
	Stops, Makes fact.Fact

	// Idle says that the turn threatens nothing directly, if so, where the game has threats.
	Idle fact.Fact

	Stones []lines.Cell // those of the shapes that are spoken of
	Points []lines.Cell // the empty cells on which they threaten
}

// Does joins what a turn stops and makes. It reports whether there is anything to say.
func (n Note) Does() (fact.Fact, bool) {
	switch {
	case n.Stops.Key == "":
		return n.Makes, n.Makes.Key != ""
	case n.Makes.Key == "":
		return n.Stops, true
	}
	return fact.New("explain.both", "stops", n.Stops, "makes", n.Makes), true
}

// AsMiss returns the note for a turn that failed, where the lack of a threat is news
// and a line that it happened to spoil is not.
func (n Note) AsMiss() Note {
	if n.Idle.Key != "" {
		if n.Makes = n.Idle; n.Stops.Key == spoils {
			n.Stops, n.Stones = fact.Fact{}, nil
		}
	}
	return n
}

// Last explains the latest turn of a position. One that ended the game, or that is
// half played, has a Turn and nothing else.
func Last(p *lines.Position) (n Note) {
	g, ply, before := p.Game(), len(p.History()), p.Clone()
	for len(before.Played()) > 0 && g.Mover(len(before.History())-1) == g.Mover(ply-1) {
		before.Undo()
	}
	n.Turn = slices.Clone(p.History()[len(before.History()):])
	if len(n.Turn) == 0 || p.Winner() != lines.Undecided || p.Turn() == before.Turn() {
		return n
	}
	switch {
	case g.Rule() == lines.Connect6:
		if len(n.Turn) == 2 {
			n.explainPair(before, p)
		}
		return n
	case g.HasThreats():
		n.explainDefence(before, p)
		n.explainAttack(before, p)
	default:
		n.explainReplies(before, p.Clone())
	}
	if _, said := n.Does(); !said {
		n.explainSpoiling(before)
	}
	return n
}

// show adds the cells of a line that a player holds to what is drawn.
func (n *Note) show(p *lines.Position, line lines.Line) {
	for _, cell := range line.Cells {
		if p.At(cell) != lines.Empty {
			n.Stones = with(n.Stones, cell)
		}
	}
}

func with(cells []lines.Cell, cell lines.Cell) []lines.Cell {
	if slices.Contains(cells, cell) {
		return cells
	}
	return append(cells, cell)
}

// gaps counts the empty cells of a line, if the others all hold a mark and they are no
// more than most; otherwise it returns -1. It also returns the first two.
func gaps(p *lines.Position, line lines.Line, mark lines.Mark, most int) (count int, empty [2]lines.Cell) {
	for _, cell := range line.Cells {
		held := p.At(cell)
		if held == mark {
			continue
		}
		if held != lines.Empty || count == most {
			return -1, empty
		}
		if count < len(empty) {
			empty[count] = cell
		}
		count++
	}
	return count, empty
}

// linesOf returns the lines that hold a stone of a mark. On the endless board one may come twice.
func linesOf(p *lines.Position, mark lines.Mark) (all []lines.Line) {
	if !p.Game().Endless() {
		return p.Game().Lines()
	}
	for _, m := range p.History() {
		if m.Mark == mark {
			all = append(all, p.Game().LinesThrough(m.Cell)...)
		}
	}
	return all
}

func otherMark(mark lines.Mark) lines.Mark { return lines.X + lines.O - mark }

const spoils = "explain.spoils"

// explainSpoiling names the fullest line of the other mark that a move has entered.
func (n *Note) explainSpoiling(before *lines.Position) {
	m, most := n.Turn[0], 1
	var fullest lines.Line
	for _, line := range before.Game().LinesThrough(m.Cell) {
		if empty, _ := gaps(before, line, otherMark(m.Mark), len(line.Cells)-most-1); empty >= 0 &&
			len(line.Cells)-empty > most {
			fullest, most = line, len(line.Cells)-empty
		}
	}
	if most > 1 {
		n.Stops = fact.New(spoils, "count", most)
		n.show(before, fullest)
	}
}

package lines

import (
	"errors"
	"slices"
)

// HasThreats reports whether a threat must be answered in this game: each player
// has their own mark, and the first line wins. Only such games have a [Proof].
// The endless board also needs lines of at least three.
func (g *Game) HasThreats() bool {
	return slices.Contains([]Rule{Plain, Exact, Renju, Connect6}, g.rule) && (!g.Endless() || g.k >= 3)
}

// A referee plays out claims of a forced win on a Position.
//
// It skips moves on one ground only. A threat is a line that a player can finish in
// their next turn. No stone outside the line can spoil it: an overline needs the
// player's own stones, and a five is never a foul. So a defender who cannot win on
// the spot loses after any turn that leaves a threat untouched.
type referee struct {
	p        *Position
	attacker Winner
	start    int // the length of the game at the claim
	deadline int // and by which the attacker must have won
	tried    int
	nearly   []nearLine // holds every threat, and lines that once were

	confirmed map[*Proof][]Mark // the board on which each branch last beat every defence

	afar bool   // a distant stone of the endless board is being answered
	used []Move // and these have been played against it
}

// A nearLine came within one turn of being filled with a mark at some ply.
type nearLine struct {
	line *Line
	mark Mark
	ply  int
}

// A pair is one or two cells, in order. One cell is written twice.
type pair [2]Cell

func pairOf(turn []Move) pair {
	a, b := turn[0].Cell, turn[len(turn)-1].Cell
	return pair{min(a, b), max(a, b)}
}

func newReferee(p *Position, attacker Winner, plies int) (*referee, error) {
	switch {
	case !p.game.HasThreats():
		return nil, errors.New(p.game.name + " has no proofs by threats")
	case attacker != First && attacker != Second:
		return nil, errors.New("only the first or the second player can win")
	}
	r := &referee{p: p, attacker: attacker, start: len(p.moves), deadline: len(p.moves) + min(plies, maxMoves)}
	r.confirmed = map[*Proof][]Mark{}
	r.note(p.game.lines, X)
	r.note(p.game.lines, O)
	if p.game.Endless() {
		for _, m := range p.moves {
			r.note(p.game.LinesThrough(m.Cell), m.Mark)
		}
	}
	return r, nil
}

// note keeps those of some lines that a mark could fill in one turn.
func (r *referee) note(lines []Line, mark Mark) {
	stones := r.stonesInTurn(1)
	for i := range lines {
		if _, ok := r.gaps(&lines[i], mark, stones); ok {
			r.nearly = append(r.nearly, nearLine{&lines[i], mark, len(r.p.moves)})
		}
	}
}

// gaps returns the empty cells of a line, if so many stones of a mark would fill it.
func (r *referee) gaps(line *Line, mark Mark, stones int) (gaps pair, ok bool) {
	count := 0
	for _, cell := range line.Cells {
		if held := r.p.At(cell); held != mark {
			if held != Empty || count == stones {
				return gaps, false
			}
			gaps[count], gaps[1] = cell, cell
			count++
		}
	}
	return gaps, count == 2 || count == 1 && r.p.Fills(*line, Move{gaps[0], mark})
}

func (r *referee) play(m Move) error {
	r.tried++
	err := r.p.Play(m)
	if err == nil {
		r.note(r.p.game.LinesThrough(m.Cell), m.Mark)
		if r.afar {
			r.used = append(r.used, m)
		}
	}
	return err
}

//go:noinline
func (r *referee) undoTo(ply int) {
	for len(r.p.moves) > ply {
		r.p.Undo()
	}
	for len(r.nearly) > 0 && r.nearly[len(r.nearly)-1].ply > ply {
		r.nearly = r.nearly[:len(r.nearly)-1]
	}
}

// stonesInTurn counts the stones from a ply to the end of its turn.
//
//go:noinline
func (r *referee) stonesInTurn(ply int) int {
	if r.p.game.Mover(ply) == r.p.game.Mover(ply+1) {
		return 2
	}
	return 1
}

// attackersPly returns the ply of the attacker's next stone.
func (r *referee) attackersPly() int {
	if r.p.Turn() == r.attacker {
		return len(r.p.moves)
	}
	return len(r.p.moves) + r.stonesInTurn(len(r.p.moves))
}

// stonesToAttack counts the stones of the attacker's present or next turn that come in time.
func (r *referee) stonesToAttack() int {
	ply := r.attackersPly()
	return max(0, min(r.stonesInTurn(ply), r.deadline-ply))
}

// threats returns the gaps of each line that a player can finish with some stones.
func (r *referee) threats(player Winner, stones int) (threats []pair) {
	for _, near := range r.nearly {
		if near.mark == X+Mark(player-First) {
			if gaps, ok := r.gaps(near.line, near.mark, stones); ok {
				threats = append(threats, gaps)
			}
		}
	}
	return threats
}

func (r *referee) attackerThreats() []pair { return r.threats(r.attacker, r.stonesToAttack()) }

// defenderCanWin reports whether the defender, who is to move, can win on the spot.
func (r *referee) defenderCanWin() bool {
	return len(r.threats(r.attacker.Other(), r.stonesInTurn(len(r.p.moves)))) > 0
}

// winsOnTheSpot carries out a threat of the attacker, who is to move, and takes it back.
func (r *referee) winsOnTheSpot() bool {
	threats, ply := r.attackerThreats(), len(r.p.moves)
	if len(threats) == 0 {
		return false
	}
	defer r.undoTo(ply)
	for _, cell := range threats[0] {
		if r.p.Play(Move{cell, r.p.game.MarkAt(ply)}) != nil || r.p.winner != Undecided {
			break
		}
	}
	return r.p.winner == r.attacker
}

// unmet returns the threats that a stone on a cell leaves standing.
//
//go:noinline
func unmet(threats []pair, cell Cell) (left []pair) {
	for _, threat := range threats {
		if threat[0] != cell && threat[1] != cell {
			left = append(left, threat)
		}
	}
	return left
}

// eachDefence visits, until an error, the position after each legal turn of the
// defender that meets all the threats. Stones that are not needed for that go on each of cells.
func (r *referee) eachDefence(threats []pair, cells []Cell, visit func() error) error {
	ply, choices := len(r.p.moves), cells
	if r.p.Turn() == r.attacker || r.p.winner != Undecided {
		return visit()
	}
	if len(threats) > 0 {
		choices = slices.Compact([]Cell{threats[0][0], threats[0][1]})
	}
	for i, cell := range choices {
		left := unmet(threats, cell)
		if len(left) > 0 && r.stonesInTurn(ply) == 1 || r.p.At(cell) != Empty ||
			r.play(Move{cell, r.p.game.MarkAt(ply)}) != nil {
			continue
		}
		if len(threats) == 0 {
			cells = choices[i+1:] // a pair is unordered
		}
		err := r.eachDefence(left, cells, visit)
		if r.undoTo(ply); err != nil {
			return err
		}
	}
	return nil
}

// FoulOn is [Position.Foul] for Black on any renju board, given as a mark for each
// cell. The marks are changed while it runs, and put back.
func (g *Game) FoulOn(marks []Mark, cell Cell) string {
	return (&Position{game: g, marks: marks}).Foul(cell)
}

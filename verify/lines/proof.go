package lines

import (
	"errors"
	"slices"
	"strconv"
)

// A Proof is a strategy that wins by force: a turn, and an answer to each defence.
// It leaves out the last turn, since a win on the spot needs no instructions. So a
// nil Proof is enough where there is one, or where no defence can prevent one.
type Proof struct {
	Turn      []Move  // the winner's; empty at the root if the loser is to move
	Replies   []Reply // to particular defences
	Otherwise *Proof  // to every other defence
}

// A Reply says how to go on after one defence: a move or, in connect6, a pair in either order.
type Reply struct {
	Defence []Move
	Then    *Proof
}

// Check confirms that the proof wins for a player within some plies, against every
// legal defence. It leaves the position as it found it. The rule must be one that
// [Game.HasThreats].
func (proof *Proof) Check(p *Position, winner Winner, plies int) error {
	r, err := newReferee(p, winner, plies)
	if err != nil {
		return err
	}
	return r.follow(proof)
}

// follow plays the proof's turn, if it is the attacker's move, and tries the defences.
func (r *referee) follow(proof *Proof) error {
	if proof == nil {
		proof = &Proof{}
	}
	defer r.undoTo(len(r.p.moves))
	if r.p.winner == Undecided && r.p.Turn() == r.attacker {
		if r.winsOnTheSpot() {
			return nil
		}
		for _, m := range proof.Turn {
			if r.p.Turn() != r.attacker {
				return r.fault("the winner's turn has too many moves")
			}
			if err := r.play(m); err != nil {
				return r.fault(err.Error())
			}
		}
	}
	switch {
	case r.tried > maxCheckMoves:
		return errTooLarge
	case r.p.winner == r.attacker && len(r.p.moves) <= r.deadline:
		return nil
	case r.p.winner != Undecided:
		return r.fault("the game has ended without the win")
	case r.p.Turn() == r.attacker:
		return r.fault("the proof has no answer")
	case r.stonesToAttack() == 0:
		return r.fault("the win comes too late")
	case r.defenderCanWin():
		return r.fault("the defender wins first")
	}
	if len(proof.Replies) == 0 || r.p.game.Endless() {
		return r.tryDefences(proof)
	}
	// Defences that transpose may share a branch, which need not be tried twice on one board.
	if slices.Equal(r.confirmed[proof], r.p.marks) {
		return nil
	}
	err := r.tryDefences(proof)
	if err == nil {
		r.confirmed[proof] = slices.Clone(r.p.marks)
	}
	return err
}

func (r *referee) tryDefences(proof *Proof) error {
	start, threats := len(r.p.moves), r.attackerThreats()
	replies := map[pair]*Proof{}
	for _, reply := range proof.Replies {
		if len(reply.Defence) > 0 {
			replies[pairOf(reply.Defence)] = reply.Then
		}
	}
	cells := r.p.game.cells
	if r.p.game.Endless() && r.hasFreeStone(threats) {
		var err error
		if cells, err = r.nearDefences(proof.Otherwise); err != nil {
			return err
		}
	}
	return r.eachDefence(threats, cells, func() error {
		if then, ok := replies[pairOf(r.p.moves[start:])]; ok {
			return r.follow(then)
		}
		return r.follow(proof.Otherwise)
	})
}

// hasFreeStone reports whether the defender can meet the threats with a stone to spare.
func (r *referee) hasFreeStone(threats []pair) bool {
	if len(threats) == 0 {
		return true
	}
	return r.stonesInTurn(len(r.p.moves)) == 2 &&
		(len(unmet(threats, threats[0][0])) == 0 || len(unmet(threats, threats[0][1])) == 0)
}

// farAway is a cell of the endless board beyond any that can be typed.
const farAway = Cell(2*maxCoordinate) << 32

// nearDefences returns the finite set of defences that stands for all on the
// endless board, once the default branch has beaten one distant stone.
//
// That branch must threaten at every turn, so all the stones it can lead to are on
// the cells that were played while it was checked. A stone that shares no line with
// those, or with the stones on the board, occupies no cell that the branch uses,
// blocks none of its lines and joins none of the defender's. It changes nothing, so
// it loses just as the distant stone did. What remains is the cells that do share a line.
func (r *referee) nearDefences(otherwise *Proof) ([]Cell, error) {
	ply := len(r.p.moves)
	if r.p.game.rule == Connect6 || r.afar {
		return nil, r.fault("on the endless board this turn must leave the defender no free stone")
	}
	if err := r.play(Move{farAway, r.p.game.MarkAt(ply)}); err != nil {
		return nil, r.fault(err.Error())
	}
	r.afar, r.used = true, r.used[:0]
	err := r.follow(otherwise)
	r.afar = false
	if r.undoTo(ply); err != nil {
		return nil, err
	}
	near := (&Position{game: r.p.game, moves: slices.Concat(r.p.moves, r.used)}).nearCells()
	if slices.Contains(near, farAway) {
		return nil, r.fault("the proof strays past the limit of the coordinates")
	}
	return near, nil
}

var errTooLarge = errors.New("the proof is too large to check within " + strconv.Itoa(maxCheckMoves) + " moves")

// fault says where a proof fails.
func (r *referee) fault(cause string) error {
	if played := r.p.moves[r.start:]; len(played) > 0 {
		cause = "after " + r.p.game.FormatMoves(played) + ", " + cause
	}
	return errors.New(cause)
}

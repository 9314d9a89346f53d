package lines

import (
	"errors"
	"slices"
	"strconv"

	"threebythree/verify/fact"
)

// maxCheckMoves bounds the moves that Check may try.
const maxCheckMoves = 200_000_000

// maxMinimaxCells is the largest board on which Check skips no move at all.
const maxMinimaxCells = 36

// Check confirms the solution, as CheckSolution does, and the Proof if there is one.
// For a Unique puzzle it also proves, by trying every legal move, that the key turn
// wins in N against every defence, that no other first turn does, and that there is
// no shorter win.
func (z Puzzle) Check() error {
	if err := z.CheckSolution(); err != nil {
		return err
	}
	p, err := z.Game.Replay(z.Setup)
	if err == nil && z.Proof != nil {
		err = z.checkProof(p)
	}
	switch {
	case err != nil || !z.Unique:
		return err
	case z.Game.Endless():
		return errors.New("the endless board has too many moves to prove a puzzle unique")
	case z.Game.HasThreats() && len(z.Game.cells) > maxMinimaxCells:
		return z.checkUniqueByThreats(p)
	}
	return byMinimax(p, z, (*checker).checkUnique)
}

// CheckKey confirms the solution and proves, by trying every legal move, that its
// first turn wins in N against every defence. It suits small boards only.
func (z Puzzle) CheckKey() error {
	if err := z.CheckSolution(); err != nil {
		return err
	}
	if z.Game.Endless() {
		return errors.New("the endless board has too many moves to try them all")
	}
	p, _ := z.Game.Replay(z.Setup) // CheckSolution has just accepted it
	return byMinimax(p, z, (*checker).checkKey)
}

func byMinimax(p *Position, z Puzzle, check func(*checker, Puzzle) error) error {
	c := &checker{p: p, attacker: p.Turn(), board: make([]byte, len(p.marks)), decisive: make([]int, 3*len(p.marks))}
	err := check(c, z)
	if c.tried > maxCheckMoves {
		return fact.Refuse("lines.cause.too-large", "limit", strconv.Itoa(maxCheckMoves))
	}
	return err
}

func (z Puzzle) checkProof(p *Position) error {
	if len(z.Proof.Turn) == 0 || pairOf(z.Proof.Turn) != pairOf(z.key()) {
		return errors.New("the proof does not start with the key " + z.Game.FormatMoves(z.key()))
	}
	if err := z.Proof.Check(p, p.Turn(), p.Horizon(z.N)); err != nil {
		return errors.New("in the proof, " + err.Error())
	}
	return nil
}

// key returns the first turn of the solution.
func (z Puzzle) key() []Move {
	if len(z.Solution) > 1 && z.Game.Mover(len(z.Setup)) == z.Game.Mover(len(z.Setup)+1) {
		return z.Solution[:2]
	}
	return z.Solution[:1]
}

// A checker is a plain minimax with a memo. It orders moves, but never skips one.
type checker struct {
	p        *Position
	attacker Winner
	deadline int // the length of the game by which the attacker must have won
	known    map[string]bool
	board    []byte // room for a key of known
	decisive []int  // how often each move has settled a position
	tried    int
}

func (c *checker) checkKey(z Puzzle) error {
	c.deadline, c.known = len(z.Setup)+c.p.Horizon(z.N), map[string]bool{}
	if c.p.PlayAll(z.key()) != nil || !c.wins() {
		return z.keyFails()
	}
	return nil
}

func (z Puzzle) keyFails() error {
	return errors.New("the key " + z.Game.FormatMoves(z.key()) + " does not win in " + strconv.Itoa(z.N) +
		" against every defence")
}

func (c *checker) checkUnique(z Puzzle) error {
	start, n := len(z.Setup), strconv.Itoa(z.N)
	c.deadline, c.known = start+c.p.Horizon(z.N-1), map[string]bool{}
	if z.N > 1 && c.wins() {
		return errors.New("there is a shorter win than in " + n)
	}
	key := z.key()
	c.deadline, c.known = start+c.p.Horizon(z.N), map[string]bool{}
	return c.eachTurn(nil, func(turn []Move) error {
		isKey := len(turn) == len(key) && !slices.ContainsFunc(turn, func(m Move) bool {
			return !slices.Contains(key, m)
		})
		switch wins := c.wins(); {
		case isKey && !wins:
			return z.keyFails()
		case wins && !isKey:
			return errors.New(z.Game.FormatMoves(turn) + " also wins in " + n)
		}
		return nil
	})
}

// eachTurn visits the position after each way to finish the attacker's turn, until an error.
func (c *checker) eachTurn(turn []Move, visit func(turn []Move) error) error {
	if c.p.Turn() != c.attacker || c.p.Winner() != Undecided {
		return visit(turn)
	}
	for _, m := range c.p.Moves() {
		if err := c.p.Play(m); err != nil {
			return err
		}
		err := c.eachTurn(append(turn, m), visit)
		if c.p.Undo(); err != nil {
			return err
		}
	}
	return nil
}

// wins reports whether the attacker can force a win by the deadline.
func (c *checker) wins() bool {
	p := c.p
	if p.Winner() != Undecided || len(p.moves) >= c.deadline || c.tried > maxCheckMoves {
		return p.Winner() == c.attacker
	}
	for cell, mark := range p.marks {
		c.board[cell] = byte(mark)
	}
	if wins, ok := c.known[string(c.board)]; ok {
		return wins
	}
	// The attacker needs one move that wins, and the defender one that does not lose.
	key, attacking := string(c.board), p.Turn() == c.attacker
	wins := !attacking
	for _, m := range c.orderedMoves() {
		if c.tried++; p.Play(m) != nil {
			continue
		}
		after := c.wins()
		if p.Undo(); after == attacking {
			wins = after
			c.decisive[3*int(m.Cell)+int(m.Mark)]++
			break
		}
	}
	c.known[key] = wins
	return wins
}

// orderedMoves puts first the moves that complete a line, then those that block
// one, then those that have often settled other positions.
func (c *checker) orderedMoves() []Move {
	moves := c.p.Moves()
	if len(c.p.moves)+1 == c.deadline {
		return moves
	}
	slices.SortFunc(moves, func(a, b Move) int {
		return c.decisive[3*int(b.Cell)+int(b.Mark)] - c.decisive[3*int(a.Cell)+int(a.Mark)]
	})
	for i, m := range moves {
		if c.p.Completes(m) {
			moves[0], moves[i] = m, moves[0]
			break
		}
		if c.p.Completes(Move{m.Cell, X + O - m.Mark}) {
			moves[0], moves[i] = m, moves[0]
		}
	}
	return moves
}

package prover

import "math/bits"

// The first proof number of a move steers the search, and never decides a result.
// These were tuned on renju positions.
const (
	blockGuess   = 16
	defenceGuess = 6 // and half the move's promise
	attackGuess  = 4 // and attackScale over the move's promise
	attackScale  = 1000

	idleFourFactor = 50 // a four is seldom worth playing unless the next stone uses it
	answerDivisor  = 5  // what beat a defence once is likely to beat it again
)

// What a stone adds to its promise in one row. A four adds little, because those
// that win at once are found as runs.
const (
	openThreeScore = 12
	threeScore     = 5
	fourScore      = 4
)

func (s *search) guessDefence(c cell) int16 {
	return int16(defenceGuess + s.promise(c, 1-s.attacker)/2)
}

func (s *search) guessAttack(c cell) int16 {
	guess := attackScale / (2 + s.promise(c, s.attacker))
	if ply := len(s.changes); ply >= 2 {
		attack, defence := &s.changes[ply-2], &s.changes[ply-1]
		if wasFour := defence.summary.fours[s.attacker&1] != (rowSet{}); wasFour && !s.related(c, attack.cell) {
			guess *= idleFourFactor
		}
		if s.answers[defence.cell] == c {
			guess /= answerDivisor
		}
	}
	return int16(attackGuess + guess)
}

// promise scores a cell by what a stone there builds in each row.
func (s *search) promise(c cell, who side) (score int) {
	s.work += rankWork
	for _, at := range &s.spots[c] {
		if s.through(at, holdingThree, who) != 0 {
			score += fourScore
		} else if twos := s.through(at, holdingTwo, who); twos&(twos>>1) != 0 {
			score += openThreeScore
		} else if twos != 0 {
			score += threeScore
		} else {
			score += bits.OnesCount32(s.through(at, holdingOne, who))
		}
	}
	return score
}

// related reports whether two cells share a window of the attacker's.
func (s *search) related(c, stone cell) bool {
	for i, at := range &s.spots[c] {
		if other := s.spots[stone][i]; other.row == at.row {
			w := &s.rows[at.row&127].windows
			return half(w[holdingOne]|w[holdingTwo]|w[holdingThree], s.attacker)&at.reach()&other.reach() != 0
		}
	}
	return false
}

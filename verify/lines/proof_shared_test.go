package lines

import "testing"

func TestASharedBranchIsTriedOnEveryBoard(t *testing.T) {
	p := positionOf(t, "gomoku", "h8 a1 i8 a3")
	proof := run(t, p, "j8", "k8")
	proof.Otherwise.Replies = []Reply{{Defence: turnAt(t, p, "g8", 5)}}
	// The open four beats every defence below the eighth row, and those are tried first.
	wantFault(t, p, proof, 5, "after j8 g8 k8 l8")
}

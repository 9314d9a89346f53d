package calendar

import (
	"context"
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/parallel"
)

// manyProofs take long enough to deserve a word first.
const manyProofs = 50

// prove is what stands between a line that was typed into the calendar and a page that calls it proved.
func (u update) prove(ctx context.Context) error {
	type claim struct {
		Entry
		on date.Date
	}
	var claims []claim
	for _, day := range u.Stored() {
		for _, entry := range day.Entries {
			if u.ledger.needsProof(entry) {
				claims = append(claims, claim{entry, day.Date})
			}
		}
	}
	if len(claims) >= manyProofs && !u.Preview.holds(proofKey(claims[0].Entry)) {
		u.warn("Proving %d stored puzzles that the calendar's ledger does not list. A build does this once.",
			len(claims))
	}
	for batch := range slices.Chunk(claims, manyProofs) {
		err := parallel.Each(ctx, len(batch), u.Jobs, func() func(int) error {
			return func(i int) error {
				c := batch[i]
				_, err := u.Preview.recall(proofKey(c.Entry), func() (kind.Puzzle, error) {
					return c.Puzzle, c.Puzzle.(kind.Claim).Prove()
				})
				if err != nil {
					return c.stored.Errorf("%s %s is not proved: %w; %s", c.on, c.Series, err, mendAdvice)
				}
				return nil
			}
		})
		if err != nil {
			return err
		}
		for _, c := range batch {
			u.ledger.noteProved(c.Entry)
		}
	}
	return nil
}

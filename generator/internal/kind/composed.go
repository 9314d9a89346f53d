package kind

import (
	"slices"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/source"
)

// OwnSeed stands in a record for the seed of a puzzle that an editor composed.
const OwnSeed = "own"

// A Composer is a Picker whose series also takes a position that is written out in a pin.
type Composer interface {
	// Compose reads the pin with the readers given, to which it adds those of its kind's PinKeys. It does not search.
	Compose(on date.Date, pin source.Value, readers map[string]source.Reader) (Composition, error)
}

// A Composition is an editor's position that is yet to be proved.
type Composition interface {
	// String spells out all that its proof depends on.
	String() string

	// Is reports whether a stored puzzle is this one, which then needs no new proof.
	Is(Puzzle) bool

	// Solve returns it as a proved puzzle, or says why it is none.
	Solve() (Puzzle, error)
}

// IsComposed reports whether an editor composed a puzzle.
func IsComposed(z Puzzle) bool { return slices.Contains(z.Record().Fields, "seed="+OwnSeed) }

// Package kind says what a site needs from a kind of puzzle. The calendar, the
// settings, the pages and the articles know a game only through this package.
package kind

import (
	"slices"

	"threebythree/generator/internal/source"
)

// A Kind is the table of what one kind of puzzle can do.
type Kind struct {
	// Name stands in the calendar's records and in JSON, so it is kept for good.
	Name string

	// Read reads a stored record, and replays its solution with the plain checker.
	Read func(Record) (Puzzle, error)

	// UsualSeries names the series of a record that gives only its rules, or returns "".
	UsualSeries func(rules string) string

	// Shorthand is a key of site.yaml that lists series of this kind.
	Shorthand Shorthand

	// RefusesRepeats makes it an error to store the same puzzle on two days.
	RefusesRepeats bool

	// LeftWhenUnlisted says that, before calendars had a ledger, a series of this kind
	// left even its published days when site.yaml stopped listing it.
	LeftWhenUnlisted bool
}

// A Shorthand is a short way to write some series.
type Shorthand struct {
	Key   string
	Read  func(source.Value) ([]Series, error)
	Usual func(file source.Place) ([]Series, error) // for a site that leaves the key out
}

// A List is all the kinds, in the order that a day offers them.
type List []*Kind

// Named returns the kind of that name, or nil.
func (l List) Named(name string) *Kind {
	if i := slices.IndexFunc(l, func(k *Kind) bool { return k.Name == name }); i >= 0 {
		return l[i]
	}
	return nil
}

// A Puzzle is one checked puzzle. It never changes, so threads may share it.
type Puzzle interface {
	Record() Record

	// Identity is the same for two puzzles that a player would call the same one.
	// It reads as a noun, such as "seed 42".
	Identity() string

	Listing() Listing
}

// A Listing is a puzzle as the calendar command prints it. A kind fills in what it has.
type Listing struct {
	Variant, Preset, Seed string
	Moves, Solution       string
	Difficulty            *float64
	WinIn                 int
	Unique                *bool
}

// A Claim is a puzzle that promises more than a replay of its solution can show.
type Claim interface {
	Puzzle

	// Prove has the plain checker confirm all that the record says. It may take seconds.
	Prove() error
}

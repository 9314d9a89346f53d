package kind

import (
	"crypto/sha256"
	"encoding/binary"

	"threebythree/templates/words"
	"threebythree/verify/random"
)

// A Practice is the sort of practice puzzle that a kind offers. The catalogue names it under practice.kind.NAME.
type Practice struct {
	Name   string // in players' logs and in JSON, so it is kept for good
	Themes []Theme

	// Batches make its puzzles. Each has a file in the stock.
	Batches []Batch

	// Read reads a stored record, and has the plain checker replay what it can.
	Read func(Record) (Exercise, error)
}

// Title returns its name for readers.
func (p *Practice) Title(w *words.Catalogue) string { return w.Say("practice.kind." + p.Name) }

// A Theme is an idea that some puzzles turn on. No two kinds have a theme of the same name.
type Theme struct {
	Name  string
	Guide string // the article that teaches it

	// Holds is the plain rule that finds it in a puzzle.
	Holds func(Exercise) bool
}

// Title returns its name for readers.
func (t Theme) Title(w *words.Catalogue) string { return w.Say("practice.theme." + t.Name + ".name") }

// About explains it in one sentence.
func (t Theme) About(w *words.Catalogue) string { return w.Say("practice.theme." + t.Name + ".about") }

// ThemesOf names the themes that a puzzle has.
func (p *Practice) ThemesOf(z Exercise) (names []string) {
	for _, theme := range p.Themes {
		if theme.Holds(z) {
			names = append(names, theme.Name)
		}
	}
	return names
}

// A Batch is some puzzles that are made together.
type Batch struct {
	Name string

	// Make proves puzzles and offers them to keep, which refuses one that has no theme or is like another.
	Make func(keep func(Exercise) bool) error
}

// PracticeSeeds returns a stream of seeds. They have thirteen digits, so no daily puzzle is drawn from one.
func PracticeSeeds(name string) func() uint64 {
	sum := sha256.Sum256([]byte("practice\x00" + name))
	stream := random.Source(binary.BigEndian.Uint64(sum[:]))
	return func() uint64 { return dailySeeds + stream.Next()%(9*dailySeeds) }
}

// A Lookalike is a puzzle that another seed might also give, perhaps turned or mirrored.
type Lookalike interface {
	// Likeness is the same for two puzzles that differ in nothing that matters to the solution.
	Likeness() string
}

// Strengths is how many simulated solvers rate each practice puzzle.
const Strengths = 6

// Solvers plays one try by the simulated solver of a strength, from 0 up, and reports whether it solved the puzzle.
type Solvers func(strength int, dice *random.Source) bool

// An Exercise is one checked practice puzzle. It never changes, so threads may share it.
type Exercise interface {
	Lookalike
	Record() Record
	Summary() Summary
	Print(*words.Catalogue) Print

	// Prove confirms all that the record says. It may take a minute.
	Prove() error

	// Solvers returns its simulated solvers, for one goroutine.
	Solvers() Solvers

	// Listing returns its own keys in the output of "practice --json".
	Listing() Keys

	// Served returns the keys that scripts read, but for those of Common. Puzzles of one group have those alike.
	Served() (own Keys, group string)
	Common() Keys
}

package kind

import (
	"reflect"

	"github.com/a-h/templ"

	"threebythree/templates"
	"threebythree/templates/words"
)

// A Puzzle is one checked puzzle. It never changes, so threads may share it.
type Puzzle interface {
	Record() Record

	// Identity is the same for two puzzles that a player would call the same one.
	// It reads as a noun, such as "seed 42".
	Identity() string

	Summary() Summary
	// Listing returns the puzzle's own keys in the output of "calendar --json".
	Listing() Keys

	// WithoutSolution returns a copy that knows no solution, and so cannot give one away. A site asks the copy only
	// for its JSON, its solution's page and its kind's Announce and Picture. Scripts must work the solution out.
	WithoutSolution() Puzzle

	// JSON returns the puzzle's own keys in its day's file, which its script and other clients read.
	JSON(Daily) Keys

	// DrawSolution draws what the page of its solution has below the heading.
	DrawSolution(templates.Page, Daily) templ.Component

	// Print draws it for paper.
	Print(*words.Catalogue) Print
}

// A Print is a puzzle for paper. Its pictures are SVG files that read in black and white, and need no other file.
// Their viewBox and the font-size of their texts decide how large they are printed.
type Print struct {
	Task           string // what to do in this puzzle
	Given          string // what the solver must know that neither the task nor the picture shows, or ""
	Puzzle, Answer string
	Key            string // the answer in words, or ""

	// What puzzles share is printed once.
	Rules  []string // all that a newcomer needs; each has the messages paper.rule.NAME.title and .text
	Legend string   // how to read the answer, or ""
}

// A Claim is a puzzle that promises more than a replay of its solution can show.
type Claim interface {
	Puzzle

	// Prove has the plain checker confirm all that the record says. It may take seconds.
	Prove() error
}

// A Rated puzzle was picked for how simulated players did at it, and so partly for their luck.
type Rated interface {
	Puzzle
	// HoldsUp plays it again, with tries that had no part in picking it. It may take seconds.
	HoldsUp() bool
}

// A Tried puzzle stores how a simulated casual player did at it.
type Tried interface {
	Tally() (wins, tries int)
}

// A Simulated puzzle can be tried by the solvers that rate practice puzzles.
type Simulated interface {
	Solvers() Solvers
}

// A Summary is what can be said of a puzzle of any kind.
type Summary struct {
	Rules      string // spelled out
	Seed       string // "" if an editor composed it
	Position   string // what players start from, or "" if the seed says it all
	Solution   string
	Difficulty string // a few words by the kind's own measure, such as "win in 3"
}

// Keys is a JSON object.
type Keys map[string]any

// AddIfSet adds a key unless its value is false, 0 or "".
func (k Keys) AddIfSet(key string, value any) {
	if !reflect.ValueOf(value).IsZero() {
		k[key] = value
	}
}

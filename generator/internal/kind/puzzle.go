package kind

import (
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

	Listing() Listing

	// WithoutSolution returns a copy that knows no solution, and so cannot give one away. A site asks the copy only
	// for its JSON, its solution's page and its kind's Announce. The kind's scripts must work the solution out.
	WithoutSolution() Puzzle

	// JSON returns the puzzle's own keys in its day's file, which its script and other clients read.
	JSON(Daily) any

	// DrawSolution draws what the page of its solution has below the heading.
	DrawSolution(templates.Page, Daily) templ.Component

	// Print draws it for paper.
	Print(*words.Catalogue) Print
}

// A Print is a puzzle for paper. Its pictures are SVG files that read in black and white, and need no other file.
type Print struct {
	Task           string // what to do, with the rules that it takes
	Puzzle, Answer string
	Key            string // how to read the answer, or its moves
	Tall           bool   // its pictures cannot be read at the height of a board
}

// A Claim is a puzzle that promises more than a replay of its solution can show.
type Claim interface {
	Puzzle

	// Prove has the plain checker confirm all that the record says. It may take seconds.
	Prove() error
}

// A Listing is a puzzle as the calendar command prints it. A kind fills in what it has.
type Listing struct {
	Variant, Preset, Seed string
	Moves, Solution       string
	Grid, Deck            string
	Difficulty            *float64
	WinIn                 int
	Unique                *bool
}

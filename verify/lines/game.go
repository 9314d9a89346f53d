// Package lines holds the rules of tic-tac-toe and its family, their notation,
// and the plain checkers for puzzles and proofs.
//
// A [Game] is a set of cells, a set of lines, and a [Rule] that says who may
// place what and who wins. The endless board alone has no lists: its lines are
// worked out around a cell when they are needed. A [Position] is a game with
// moves played, from the empty board or from stones that were set up.
//
// As in package patience, this code is written to be read. The solvers below it
// keep faster copies of the rules. It is part of a WASM module, so it avoids fmt.
package lines

import (
	"slices"
	"strconv"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/input"
)

// A Wrap says which edges of a rectangle are joined.
type Wrap string

// The wraps.
const (
	Flat       Wrap = ""
	Cylinder   Wrap = "cylinder"   // left to right
	Torus      Wrap = "torus"      // and top to bottom
	Projective Wrap = "projective" // both pairs, each with a mirror
)

// A Rule says who may place what, and who wins.
type Rule string

// The rules.
const (
	Plain     Rule = ""          // the first line of a player's own mark wins
	Wild      Rule = "wild"      // either mark; whoever completes a line wins
	Maker     Rule = "maker"     // either mark; any line wins for the first player, none for the second
	Swap      Rule = "swap"      // marks go X O O X X O ...; whoever completes a line wins
	Most      Rule = "most"      // the board is filled, and more lines wins
	Silverman Rule = "silverman" // own marks; any line wins for the first player, none for the second
	Exact     Rule = "exact"     // a run longer than k does not win
	Renju     Rule = "renju"     // Black needs exactly five, and has fouls
	Connect6  Rule = "connect6"  // after the first stone, a turn is two stones
)

const (
	maxSide       = 20
	maxDimensions = 6
	maxCells      = 1296
)

// A Game is a board and a rule. It never changes, and is safe to share.
type Game struct {
	name  string
	sides []int // of the box around the board; nil for the endless board
	k     int
	wrap  Wrap
	rule  Rule

	cells   []Cell
	onBoard []bool // by cell; false for the holes in the box
	lines   []Line
	through [][]Line // by cell

	// These are zero unless the game comes from SetUp.
	stones      []Move
	shift       int // added to a ply to find whose it is
	startWinner Winner
}

// Presets returns the short names of games, each with its spelled-out name.
func Presets() [][2]string {
	return [][2]string{
		{"tictactoe", "3x3-k3"}, {"silverman", "4x4-k4-silverman"}, {"qubic", "4x4x4-k4"}, {"gomoku", "15x15-k5"},
		{"gomoku19", "19x19-k5"}, {"renju", "15x15-k5-renju"}, {"connect6", "19x19-k6-connect6"},
	}
}

// String spells the game out, such as "4x4-k3-torus".
func (g *Game) String() string { return g.name }

// K is the length of a line.
func (g *Game) K() int { return g.k }

// Wrap says which edges are joined.
func (g *Game) Wrap() Wrap { return g.wrap }

// Rule returns the game's rule.
func (g *Game) Rule() Rule { return g.rule }

// Endless reports whether the board has no edges.
func (g *Game) Endless() bool { return g.sides == nil }

// Sides returns the size of the box around the board: columns, rows, and any
// further dimensions. It is nil for the endless board. Callers must not change it.
func (g *Game) Sides() []int { return g.sides }

// Cells lists a finite board's cells in order. Callers must not change it.
func (g *Game) Cells() []Cell { return g.cells }

// Lines lists a finite board's lines, which are distinct as sets of cells.
// Callers must not change it.
func (g *Game) Lines() []Line { return g.lines }

// EitherMark reports whether a player chooses which mark to place.
func (g *Game) EitherMark() bool { return g.rule == Wild || g.rule == Maker }

// ParseGame reads a preset, or a name of the form BOARD-kN[-WRAP][-RULE].
func ParseGame(text string) (*Game, error) {
	name := strings.ReplaceAll(input.Lower(input.Trim(text)), "×", "x")
	for _, preset := range Presets() {
		if name == preset[0] {
			name = preset[1]
		}
	}
	g := &Game{}
	if cause := g.read(strings.Split(name, "-")); cause != nil {
		return nil, fact.Refuse("lines.error.game", "game", input.Quote(text), "cause", fact.Of(cause))
	}
	return g, nil
}

// read fills in the game, or returns why the name is no game.
func (g *Game) read(parts []string) error {
	if len(parts) < 2 || !strings.HasPrefix(parts[1], "k") {
		return fact.Refuse("lines.cause.game-form")
	}
	if g.k, _ = input.Number(parts[1][1:]); g.k < 1 || g.k > maxSide {
		return fact.Refuse("lines.cause.line-length", "text", input.Quote(parts[1]))
	}
	for _, part := range parts[2:] {
		isWrap := slices.Contains([]Wrap{Cylinder, Torus, Projective}, Wrap(part))
		isRule := slices.Contains([]Rule{Wild, Maker, Swap, Most, Silverman, Exact, Renju, Connect6}, Rule(part))
		switch {
		case isWrap && g.wrap == Flat:
			g.wrap = Wrap(part)
		case isRule && g.rule == Plain:
			g.rule = Rule(part)
		case isWrap || isRule:
			return fact.Refuse("lines.cause.extra-option", "text", part)
		default:
			return fact.Refuse("lines.cause.unknown-option", "text", input.Quote(part))
		}
	}
	board, cause := g.readBoard(parts[0])
	if cause != nil {
		return cause
	}
	rectangle := len(g.sides) == 2 && len(g.cells) == len(g.onBoard)
	switch {
	case g.wrap != Flat && !rectangle:
		return fact.Refuse("lines.cause.wrap")
	case g.Endless() && (g.rule == Most || g.rule == Maker || g.rule == Silverman):
		return fact.Refuse("lines.cause.must-fill", "rule", string(g.rule))
	case g.rule == Renju && (!rectangle || g.wrap != Flat || g.k != 5):
		return fact.Refuse("lines.cause.renju")
	}
	if g.findLines(); !g.Endless() && len(g.lines) == 0 {
		return fact.Refuse("lines.cause.no-line", "count", g.k)
	}
	g.name = board + "-k" + strconv.Itoa(g.k)
	for _, part := range []string{string(g.wrap), string(g.rule)} {
		if part != "" {
			g.name += "-" + part
		}
	}
	return nil
}

// readBoard lays out the cells, and returns the board's clean name.
func (g *Game) readBoard(text string) (name string, cause error) {
	if text == "endless" {
		return text, nil
	}
	box, extra, hasExtra := strings.Cut(text, "+")
	size := 1
	for part := range strings.SplitSeq(box, "x") {
		side, ok := input.Number(part)
		if !ok {
			return "", fact.Refuse("lines.cause.board", "text", input.Quote(text))
		}
		if side < 1 || side > maxSide {
			return "", fact.Refuse("lines.cause.side", "side", strconv.Itoa(side))
		}
		if size *= side; size > maxCells || len(g.sides) == maxDimensions {
			return "", fact.Refuse("lines.cause.board-size")
		}
		g.sides, name = append(g.sides, side), name+"x"+strconv.Itoa(side)
	}
	if len(g.sides) < 2 {
		return "", fact.Refuse("lines.cause.one-side")
	}
	width, height, x, y := g.sides[0], g.sides[1], -1, -1
	if hasExtra {
		at, rest := readCoordinates(extra)
		if len(at) != 2 || len(g.sides) != 2 || rest != "" || min(at[0], at[1]) < 0 || at[0] > width ||
			at[1] > height || at[0] < width && at[1] < height {
			return "", fact.Refuse("lines.cause.extra-cell", "text", input.Quote(extra))
		}
		x, y = at[0], at[1]
		g.sides = []int{max(width, x+1), max(height, y+1)}
		size, name = g.sides[0]*g.sides[1], name+"+"+string(rune('a'+x))+strconv.Itoa(y+1)
	}
	g.onBoard = make([]bool, size)
	for cell := range Cell(size) {
		if at := g.Coordinates(cell); at[0] < width && at[1] < height || at[0] == x && at[1] == y {
			g.cells, g.onBoard[cell] = append(g.cells, cell), true
		}
	}
	return name[1:], nil
}

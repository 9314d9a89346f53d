// Package book confirms from an opening book that Qubic is a first-player win.
//
// The format is that of Oren Patashnik's dictionary of 1976-77, which is not part of
// this project. The book gives the first player's quiet moves. Everything else must
// be a forced block, or a win by fours that the solver finds and the plain checker
// accepts. Nothing in a book is trusted: a bad move shows as a [Gap].
package book

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"threebythree/verify/input"
	"threebythree/verify/lines"
)

// MaxBytes bounds the text of a book.
const MaxBytes = 1 << 20

const cells = 64

// A Book is a list of positions, each with the first player's move.
type Book struct {
	game    *lines.Game
	images  []automorphism
	entries []entry
	known   map[stones]bool // in canonical form
}

type entry struct {
	line  int // in the text
	setup []lines.Move
	move  lines.Cell
}

// Parse reads a book. Anything down to a line of dashes is a notice, and is skipped.
// Each line after it has a position and a move, as in "xo1x8x8o41o 41": marks in the
// order of the cells, numbers for runs of empty cells, and then a cell from 0 to 63.
func Parse(text string) (*Book, error) {
	if len(text) > MaxBytes {
		return nil, errors.New("the book takes more than the limit of 1 MB")
	}
	g, err := lines.ParseGame("qubic")
	if err != nil {
		return nil, err
	}
	b := &Book{game: g, images: automorphisms(g), known: map[stones]bool{}}
	rows, first := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n"), 0
	for i, row := range rows {
		if row = input.Trim(row); len(row) >= 3 && strings.Trim(row, "-") == "" {
			first = i + 1
			break
		}
	}
	for i := first; i < len(rows); i++ {
		if fields := strings.Fields(input.Lower(input.Trim(rows[i]))); len(fields) > 0 {
			if err := b.add(i+1, fields); err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	if len(b.entries) == 0 {
		return nil, errors.New("the book has no positions")
	}
	return b, nil
}

// Len returns the number of positions.
func (b *Book) Len() int { return len(b.entries) }

func (b *Book) add(line int, fields []string) error {
	if len(fields) == 1 && !strings.ContainsAny(fields[0], "xo") {
		fields = []string{"", fields[0]} // the empty board
	}
	if len(fields) != 2 {
		return fmt.Errorf(`%s is not a position and a move, such as "x14o 12"`, input.Quote(strings.Join(fields, " ")))
	}
	setup, err := readPosition(fields[0])
	if err != nil {
		return fmt.Errorf("the position %s %w", input.Quote(fields[0]), err)
	}
	move, err := strconv.Atoi(fields[1])
	if err != nil || move < 0 || move >= cells {
		return fmt.Errorf("the move %s is not a cell from 0 to 63", input.Quote(fields[1]))
	}
	p, err := b.game.Replay(setup)
	if err != nil || p.Winner() != lines.Undecided {
		return fmt.Errorf("the position %s is a finished game", input.Quote(fields[0]))
	}
	if p.At(lines.Cell(move)) != lines.Empty {
		return fmt.Errorf("the move %d is on a cell that is taken", move)
	}
	b.entries, b.known[b.canonical(p)] = append(b.entries, entry{line, setup, lines.Cell(move)}), true
	return nil
}

// readPosition returns the marks as moves in turn. Its errors continue a sentence.
func readPosition(text string) (setup []lines.Move, err error) {
	var held [2][]lines.Move
	for at := 0; text != ""; {
		rest := strings.TrimLeft(text, "0123456789")
		if who := strings.IndexByte("xo", text[0]); who >= 0 {
			held[who] = append(held[who], lines.Move{Cell: lines.Cell(at), Mark: lines.X + lines.Mark(who)})
			at, rest = at+1, text[1:]
		} else if rest == text {
			return nil, errors.New("may hold only x, o and numbers")
		} else if run, err := strconv.Atoi(text[:len(text)-len(rest)]); err == nil && run <= cells {
			at += run
		} else {
			at = cells + 1
		}
		if text = rest; at > cells {
			return nil, errors.New("has more than 64 cells")
		}
	}
	if len(held[0]) != len(held[1]) {
		return nil, fmt.Errorf("has %d of x and %d of o, but needs as many of each", len(held[0]), len(held[1]))
	}
	for i := range held[0] {
		setup = append(setup, held[0][i], held[1][i])
	}
	return setup, nil
}

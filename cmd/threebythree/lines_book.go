package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"threebythree/generator/charset"
	"threebythree/verify/lines"
	"threebythree/verify/lines/book"
)

// maxGapsShown keeps the text for a badly damaged book short.
const maxGapsShown = 10

type bookLine struct {
	Winner     string    `json:"winner"`
	Positions  int       `json:"positions"`
	HasStart   bool      `json:"has_start"`
	Replies    int       `json:"replies"`
	ToBook     int       `json:"to_book"`
	Blocks     int       `json:"blocks"`
	ForcedWins int       `json:"forced_wins"`
	Gaps       []bookGap `json:"gaps"`
}

type bookGap struct {
	Line  int          `json:"line"`
	Cells []lines.Cell `json:"cells"`
}

func linesBookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "book FILE",
		Short: "Confirm from a book that Qubic is a first-player win",
		Long: `Confirm that Qubic is a first-player win, from a book in the format of Oren
Patashnik's dictionary. After each of the book's moves, every reply must lead to
another book position, a forced block, or a forced win that the solver finds and
the checker accepts. FILE may be - for standard input.`,
		Example: "  threebythree lines book qubic.dictionary",
		Args:    oneArgument("the path of a book"),
	}
	jobs, asJSON := addJobsFlag(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		b, err := parseFile(cmd, args[0], book.MaxBytes, charset.Decode, book.Parse)
		if err != nil {
			return err
		}
		bar := newProgress(int64(b.Len()), "positions")
		r, err := b.Confirm(cmd.Context(), *jobs, func(done int) { bar.Set(int64(done)) })
		if bar.Close(); err != nil {
			return err
		}
		line := bookLine{r.Winner.String(), r.Positions, r.HasStart, r.Replies, r.ToBook, r.Blocks, r.Wins, []bookGap{}}
		for _, gap := range r.Gaps {
			line.Gaps = append(line.Gaps, bookGap(gap))
		}
		return printResult(cmd, *asJSON, line, func(out io.Writer) { describeBook(out, r) })
	}
	return cmd
}

func describeBook(out io.Writer, r book.Report) {
	fmt.Fprintf(out, "book positions: %d\nreplies: %d\n", r.Positions, r.Replies)
	fmt.Fprintf(out, "  to a book position: %d\n  to a forced block: %d\n", r.ToBook, r.Blocks)
	fmt.Fprintf(out, "  to a forced win: %d\n", r.Wins)
	for _, gap := range r.Gaps[:min(len(r.Gaps), maxGapsShown)] {
		fmt.Fprintf(out, "line %d: after cells %s, there is no book position and no forced win was found\n",
			gap.Line, strings.Trim(fmt.Sprint(gap.Cells), "[]"))
	}
	if more := len(r.Gaps) - maxGapsShown; more > 0 {
		fmt.Fprintf(out, "and %d more; --json lists them all\n", more)
	}
	switch {
	case r.Winner == lines.First:
		fmt.Fprintln(out, "confirmed: the first player wins Qubic")
	case len(r.Gaps) > 0:
		fmt.Fprintln(out, "undecided: the book has gaps")
	default:
		fmt.Fprintln(out, "undecided: every position of the book is won, but the empty board is not among them")
	}
}

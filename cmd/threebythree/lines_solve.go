package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"threebythree/verify/lines"
	"threebythree/verify/lines/solve"
)

type linesSolveLine struct {
	Game        string   `json:"game"`
	Winner      string   `json:"winner"`
	Plies       *int     `json:"plies"` // null when undecided
	Best        []string `json:"best"`
	Exact       bool     `json:"exact"`
	Line        string   `json:"line"`
	NoWinWithin bool     `json:"no_win_within"`
	Nodes       int      `json:"nodes"`
}

func linesSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [GAME]",
		Short: "Find who wins, how soon, and every best move",
		Long: `Find who wins from a position, in how many plies when the winner hurries and the
loser holds out, and every move that keeps both. A ply is one mark.

A big board is searched for forced wins. If none is found, it is undecided. A
terminal is shown each win as it is found, while a faster one is sought.`,
		Example: `  threebythree lines solve 6x5-k4
  threebythree lines solve tictactoe --moves "b2 b1" --json
  threebythree lines solve 7x7-k4 --moves "d4 a1" --within 7
  threebythree lines solve gomoku --moves "h8 a1 i8 c2 j9 e1 j10 a15"
  threebythree lines solve renju --moves "f6 j10 h6 i6 e6 d6 e5 e7" --any`,
		Args: gameArgument,
	}
	addMovesFlags(cmd)
	within := addCountFlag(cmd, "within", 0, math.MaxInt32,
		"look only this many plies ahead; a longer game is undecided")
	budget := addCountFlag(cmd, "budget", 0, math.MaxInt, fmt.Sprintf("search nodes, after which the game is "+
		"undecided (default %d, or twice that for a long win on a big board)", solve.DefaultBudget))
	anyWin := cmd.Flags().Bool("any", false, "stop at the first checked win, which may not be the fastest")
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := readPosition(cmd, args)
		if err != nil {
			return err
		}
		a, err := untilInterrupted(cmd.Context(), func() (solve.Answer, error) {
			query := solve.Query{Within: *within, Budget: *budget, Any: *anyWin}
			if !*anyWin && isTerminal(cmd.ErrOrStderr()) {
				query.Found = func(a solve.Answer) { reportWin(cmd.ErrOrStderr(), p.Game(), a) }
			}
			a := new(solve.Solver).Search(p, query)
			return a, checkLine(p.Clone(), a)
		})
		if err != nil {
			return err
		}
		g := p.Game()
		line := linesSolveLine{g.String(), a.Winner.String(), nil, []string{}, a.Exact, g.FormatMoves(a.Line),
			a.NoWinWithin, a.Nodes}
		if a.Winner != lines.Undecided {
			line.Plies = &a.Plies
		}
		for _, turn := range a.Best {
			line.Best = append(line.Best, g.FormatMoves(turn))
		}
		return printResult(cmd, *asJSON, line, func(out io.Writer) {
			if p.Winner() == lines.Undecided {
				fmt.Fprintf(out, "%s, %s to play\n\n", g, playerLabel(p))
			} else {
				fmt.Fprintf(out, "%s, game over\n\n", g)
			}
			drawBoard(out, p)
			fmt.Fprintln(out, describeAnswer(a, *within))
			if len(line.Best) > 0 {
				fmt.Fprintf(out, "best: %s\n", strings.Join(line.Best, ", "))
			}
			if line.Line != "" {
				fmt.Fprintf(out, "line: %s\n", line.Line)
			}
		})
	}
	return cmd
}

// reportWin shows a checked win while the search goes on.
func reportWin(out io.Writer, g *lines.Game, a solve.Answer) {
	fmt.Fprintf(out, "so far, %s wins in at most %s", a.Winner, pliesLabel(a.Plies))
	if len(a.Line) > 0 {
		fmt.Fprintf(out, ": %s", g.FormatMoves(a.Line))
	}
	fmt.Fprintln(out)
}

// checkLine replays the solver's line by the plain rules.
func checkLine(p *lines.Position, a solve.Answer) error {
	if len(a.Line) > 0 && (p.PlayAll(a.Line) != nil || p.Winner() != a.Winner || len(a.Line) > a.Plies) {
		return errors.New("the checker refused the solver's line, which is a bug: " + p.Game().FormatMoves(a.Line))
	}
	return nil
}

func describeAnswer(a solve.Answer, within int) string {
	result := a.Winner.String() + " wins"
	if a.Winner == lines.None {
		result = "draw"
	}
	switch {
	case a.NoWinWithin:
		return "undecided: neither player can force a win within " + pliesLabel(within)
	case a.Winner == lines.Undecided:
		return fmt.Sprintf("undecided: no proof was found in %d nodes", a.Nodes)
	case a.Plies == 0:
		return result
	case !a.Exact:
		return result + " in at most " + pliesLabel(a.Plies) + "; the distance and the best moves are not fully proved"
	}
	return result + " in " + pliesLabel(a.Plies)
}

func pliesLabel(n int) string {
	if n == 1 {
		return "1 ply"
	}
	return fmt.Sprintf("%d plies", n)
}

package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"threebythree/verify/input"
	"threebythree/verify/lines"
	"threebythree/verify/lines/count"
	"threebythree/verify/lines/puzzle"
)

const gameHelp = `A game is BOARD-kN[-WRAP][-RULE], as in 4x4-k3-torus, or one of the presets
tictactoe, silverman, qubic, gomoku, gomoku19, renju and connect6.

  BOARD   5x4, 3x3+d2 (one more cell), 4x4x4 or endless
  WRAP    cylinder, torus or projective
  RULE    wild, maker, swap, most, silverman, exact, renju or connect6

A cell is a1 (bottom left), b2.3 in a cube, or 3:-2 on the endless board. Where
the mark is chosen, write b2=x or b2=o.`

const wantGame = "a game, such as tictactoe or 4x4-k3-torus"

func linesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lines",
		Short: "Solve and count tic-tac-toe and its family, and make puzzles",
		Long:  "Solve and count tic-tac-toe and its family, and make puzzles.\n\n" + gameHelp,
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(linesSolveCommand(), linesPuzzleCommand(), linesCountCommand(), linesConvertCommand())
	for _, sub := range cmd.Commands() {
		sub.Long += "\n\n" + gameHelp
		sub.ValidArgsFunction = completeGame
	}
	cmd.AddCommand(linesBookCommand()) // which takes no game
	return cmd
}

func completeGame(_ *cobra.Command, args []string, _ string) (choices []string, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		for _, preset := range lines.Presets() {
			choices = append(choices, cobra.CompletionWithDesc(preset[0], preset[1]))
		}
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}

type puzzleLine struct {
	Game     string `json:"game"`
	Seed     uint64 `json:"seed,string"`
	WinIn    int    `json:"win_in"`
	Player   string `json:"player"`
	Setup    string `json:"setup"`
	Solution string `json:"solution"`
	Unique   bool   `json:"unique"`
}

func linesPuzzleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "puzzle GAME SEED",
		Short:   `Make the "win in N" of a seed`,
		Long:    `Make the "win in N" of a seed, check it, and print it with its solution.`,
		Example: "  threebythree lines puzzle 5x5-k4 1 --win-in 3",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 {
				return usageError(cmd, "puzzle needs a game and a seed, as in 5x5-k4 1")
			}
			return nil
		},
	}
	n, asJSON := addNumberFlag(cmd, "win-in", 3, 2, 6, "the win takes `N` turns, from 2 to 6"), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := lines.ParseGame(args[0])
		if err != nil {
			return err
		}
		seed, err := input.Seed(args[1])
		if err != nil {
			return err
		}
		z, err := untilInterrupted(cmd.Context(), func() (lines.Puzzle, error) { return puzzle.Generate(g, seed, *n) })
		if err != nil {
			return err
		}
		p, err := g.Replay(z.Setup)
		if err != nil {
			return err
		}
		line := puzzleLine{g.String(), seed, z.N, p.Turn().String(), g.FormatMoves(z.Setup), g.FormatMoves(z.Solution),
			z.Unique}
		return printResult(cmd, *asJSON, line, func(out io.Writer) {
			fmt.Fprintf(out, "%s, seed %d: %s to play and win in %d\n\n", g, seed, playerLabel(p), z.N)
			drawBoard(out, p)
			fmt.Fprintf(out, "setup: %s\nsolution: %s\n", line.Setup, line.Solution)
		})
	}
	return cmd
}

type countLine struct {
	Game         string `json:"game"`
	Lines        int    `json:"lines"`
	Games        uint64 `json:"games"`
	First        uint64 `json:"first"`
	Second       uint64 `json:"second"`
	Drawn        uint64 `json:"drawn"`
	Nodes        uint64 `json:"nodes"`
	Positions    int    `json:"positions"`
	Unfinished   int    `json:"unfinished"`
	UpToSymmetry int    `json:"up_to_symmetry"`
}

func linesCountCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count GAME",
		Short: "Count a small game's tree and positions",
		Long: `Count the complete games by result, the nodes of the game tree, and the positions.
The board may have 14 cells, or 15 with 3 symmetries, or 16 with 8, as 4x4 has.`,
		Example: "  threebythree lines count tictactoe",
		Args:    oneArgument(wantGame),
	}
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := lines.ParseGame(args[0])
		if err != nil {
			return err
		}
		t, err := untilInterrupted(cmd.Context(), func() (count.Totals, error) { return count.Tree(g) })
		if err != nil {
			return err
		}
		line := countLine{g.String(), len(g.Lines()), t.Games(), t.First, t.Second, t.Drawn, t.Nodes, t.Positions,
			t.Unfinished, t.UpToSymmetry}
		return printResult(cmd, *asJSON, line, func(out io.Writer) {
			fmt.Fprintf(out, "%s\nlines: %d\n", g, line.Lines)
			fmt.Fprintf(out, "games: %d (first wins %d, second wins %d, drawn %d)\n",
				t.Games(), t.First, t.Second, t.Drawn)
			fmt.Fprintf(out, "tree nodes: %d\npositions: %d (%d unfinished, %d up to symmetry)\n",
				t.Nodes, t.Positions, t.Unfinished, t.UpToSymmetry)
		})
	}
	return cmd
}

func linesConvertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   `convert [GAME] {--moves "..." | --moves-file FILE}`,
		Short: "Check a game record and write it as a move list or SGF",
		Long:  "Check a game record, and write it as a clean move list or as SGF.",
		Example: `  threebythree lines convert gomoku --moves "h8 i9 h9" --sgf
  threebythree lines convert renju --moves-file game.sgf
  threebythree lines convert --moves-file game.psq --sgf`,
		Args: gameArgument,
	}
	addMovesFlags(cmd)
	asSGF := cmd.Flags().Bool("sgf", false, "write SGF")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !anyChanged(cmd, "moves", "moves-file", "black", "white") {
			return usageError(cmd, "convert needs --moves or --moves-file, or stones")
		}
		p, err := readPosition(cmd, args)
		if err != nil {
			return err
		}
		text := p.Record()
		if moves, ok := p.InTurns(); ok {
			text = p.Game().FormatMoves(moves)
		}
		if *asSGF {
			if text, err = p.Game().FormatSGF(p.History()); err != nil {
				return err
			}
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}

// printResult prints line as JSON, or else what text writes.
func printResult(cmd *cobra.Command, asJSON bool, line any, text func(io.Writer)) error {
	if asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(line)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	text(out)
	return out.Flush()
}

// playerLabel names the player to move, with the mark that is due.
func playerLabel(p *lines.Position) string {
	mark := cmp.Or(p.Game().MarkAt(len(p.History())).String(), "x or o")
	if played := len(p.History()); played > 0 && p.Game().Mover(played-1) == p.Turn() {
		mark += ", the turn's second stone"
	}
	return fmt.Sprintf("%s (%s)", p.Turn(), mark)
}

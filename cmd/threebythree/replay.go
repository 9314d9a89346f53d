package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"threebythree/verify/patience"
)

type replayLine struct {
	dealID
	Result patience.Result `json:"result"`
	Moves  string          `json:"moves"`
	Left   int             `json:"left"`
}

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   `replay {SEED | --deck FILE} --moves "..."`,
		Short: "Check a list of moves and draw it step by step",
		Long: `Check a list of moves, draw the grid after each, and say whether the game is won,
lost or still open. An illegal move is an error that gives its number and cause.

  a1 to c3             place the face-up card (a1 is bottom left)
  xa xb xc, x1 x2 x3   clear a column, or a row
  xu, xd               clear the diagonal going up (a1 to c3), or down
  up down left right   slide every card, in variants with migrate

` + variantHelp,
		Example: `  threebythree replay 1 --moves "a3 b3 c3 a2 b2 c2 b1 c1 a1 xu"
  threebythree replay --deck my-deck.txt --variant hard --moves "b2 a1" --json`,
	}
	addDeckFlag(cmd, "one seed")
	variant, asJSON := addVariantFlag(cmd, false), addJSONFlag(cmd)
	typedMoves := cmd.Flags().String("moves", "", "the `MOVES` to play, separated by spaces (required)")
	completeFlag(cmd, "moves", nil)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("moves") {
			return usageError(cmd, `replay needs --moves, as in --moves "a3 b3 c3"`)
		}
		moves, err := patience.ParseMoves(*typedMoves)
		if err != nil {
			return err
		}
		deals, err := readDeals(cmd, args, variant)
		if err != nil {
			return err
		}
		if deals.first != deals.last {
			return usageError(cmd, "replay takes one seed, not a range")
		}
		seed, v := deals.first, deals.variants[0]
		start := deals.game(seed, v)
		end, illegal := start.Replay(moves)
		out := bufio.NewWriter(cmd.OutOrStdout())
		if !*asJSON {
			fmt.Fprintf(out, "%s, %s\n\n", deals.label(seed), variantLabel(v))
			drawSteps(out, start, moves)
		}
		switch {
		case illegal != nil:
			err = illegal
		case *asJSON:
			err = json.NewEncoder(out).Encode(replayLine{deals.id(seed, v), end.Result(), patience.FormatMoves(moves),
				end.Left()})
		default:
			fmt.Fprintf(out, "result: %s (%d in the deck, %d on the grid)\n",
				end.Result(), end.Left(), end.Grid().Count())
		}
		return cmp.Or(out.Flush(), err)
	}
	return cmd
}

// drawSteps draws the grid after each move, up to the first illegal one.
func drawSteps(out io.Writer, game patience.Game, moves []patience.Move) {
	for i, move := range moves {
		next, err := game.Play(move)
		if err != nil {
			return
		}
		fmt.Fprintf(out, "%d. %s: %s\n", i+1, move, describeMove(game, move))
		drawGrid(out, next)
		game = next
	}
}

func describeMove(before patience.Game, move patience.Move) string {
	if _, ok := move.Square(); ok {
		return "place the " + before.Card().Name()
	}
	if line, ok := move.Line(); ok {
		sum, _ := before.Grid().Sum(line)
		return fmt.Sprintf("clear %s, which adds up to %d", line, sum)
	}
	return "slide every card"
}

func drawGrid(out io.Writer, game patience.Game) {
	beside := [3]string{1: "    the deck is out"}
	if game.Left() > 0 {
		beside[1] = fmt.Sprintf("    next %s, %d left", game.Card(), game.Left())
	}
	grid := game.Grid()
	for row := 2; row >= 0; row-- {
		fmt.Fprintf(out, "  %d |", row+1)
		for _, card := range grid[3*row : 3*row+3] {
			fmt.Fprintf(out, " %-2s", cmp.Or(card.String(), "."))
		}
		fmt.Fprintf(out, " |%s\n", beside[row])
	}
	fmt.Fprint(out, "      a  b  c\n\n")
}

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"threebythree/generator/deck"
	"threebythree/generator/site"
	"threebythree/verify/input"
	"threebythree/verify/patience"
	"threebythree/verify/patience/endgame"
)

func endgameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "endgame SEED",
		Short: "Make and prove the endgame of a seed",
		Long: `Make an endgame from a seed's deal: a grid, and the deal's last cards face up in
order. Exactly one sequence of squares wins, and the outs player misses it. The
plain checker proves that before anything is printed. Some seeds have no endgame,
and no variant with migrate has any.

` + variantHelp,
		Example: `  threebythree endgame 1
  threebythree endgame 1 --variant hard --cards 4 --json`,
		Args:              oneArgument("one seed"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	variant, asJSON := addVariantFlag(cmd, false), addJSONFlag(cmd)
	variant.text, cmd.Flag("variant").DefValue = "tens", "tens"
	cards := addNumberFlag(cmd, "cards", endgame.UsualCards, endgame.FewestCards, endgame.MostCards,
		"cards to come, from 4 to 8 (default 6, or fewer if the seed has no such endgame)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		seed, err := input.Seed(args[0])
		if err != nil {
			return err
		}
		variants, err := variant.variants()
		if err != nil {
			return err
		}
		v := variants[0]
		if err := endgame.CheckVariant(v); err != nil {
			return err
		}
		z, err := endgame.Make(deck.Game(seed, v), *cards)
		if err != nil {
			return fmt.Errorf("seed %d, %s: %w%s", seed, variantLabel(v), err, nearbyEndgame(seed, v, *cards))
		}
		if *asJSON {
			start := z.Start()
			return json.NewEncoder(cmd.OutOrStdout()).Encode(struct {
				dealID
				Grid     string `json:"grid"`
				Solution string `json:"solution"`
				Moves    string `json:"moves"`
			}{dealID{&seed, patience.FormatCards(start.Deck()), v.String()}, endgame.FormatGrid(start.Grid()),
				patience.FormatMoves(z.Solution), patience.FormatMoves(z.Setup)})
		}
		printEndgame(cmd.OutOrStdout(), seed, z)
		return nil
	}
	return cmd
}

// nearbyEndgame names a later seed that has an endgame, if a short look finds one.
func nearbyEndgame(seed uint64, v patience.Variant, cards int) string {
	for step := range uint64(20) {
		if _, err := endgame.Try(deck.Game(seed+step+1, v), cards); err == nil {
			return fmt.Sprintf("\nSeed %d has one", seed+step+1)
		}
	}
	return ""
}

func printEndgame(w io.Writer, seed uint64, z endgame.Puzzle) {
	start, english := z.Start(), site.Words()
	fmt.Fprintf(w, "Seed %d, %s: exactly one sequence of squares wins.\n\n", seed, variantLabel(start.Variant()))
	for i, row := range slices.Collect(slices.Chunk(strings.Fields(endgame.FormatGrid(start.Grid())), 3)) {
		fmt.Fprintf(w, "  %d  %-2s %-2s %s\n", 3-i, row[0], row[1], row[2])
	}
	fmt.Fprintf(w, "     a  b  c\n\nTo come:  %s\nSolution: %s\n\n",
		patience.FormatCards(start.Deck()), patience.FormatMoves(z.Solution))
	for _, trio := range endgame.Plan(start, z.Solution) {
		fmt.Fprintln(w, english.Tell(trio))
	}
	if trap, found := endgame.Trap(start); found {
		fmt.Fprintf(w, "\n%s\n", english.Tell(trap))
	}
}

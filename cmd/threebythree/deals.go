package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"threebythree/generator/deck"
	"threebythree/generator/survey"
	"threebythree/verify/input"
	"threebythree/verify/patience"
)

// A dealSet is what a command works on: a range of seeds or one typed deck, in
// one variant or many.
type dealSet struct {
	first, last uint64          // both 0 for a typed deck
	typed       []patience.Card // nil for seeds
	variants    []patience.Variant
}

// A dealID holds the JSON keys that say which deal a line is about.
type dealID struct {
	Seed    *uint64 `json:"seed,string"` // null for a typed deck
	Deck    string  `json:"deck,omitempty"`
	Variant string  `json:"variant"`
}

// addDeckFlag adds --deck, which stands in for the command's one argument.
func addDeckFlag(cmd *cobra.Command, wanted string) {
	cmd.Flags().String("deck", "", "read a typed deck from `FILE` (- is standard input)")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("deck") {
			return oneArgument(wanted+" or --deck FILE")(cmd, args)
		}
		if len(args) > 0 {
			return usageError(cmd, "give either a seed or --deck, not both")
		}
		return nil
	}
}

// readDeals reads the deals of a command that was set up with addDeckFlag.
func readDeals(cmd *cobra.Command, args []string, variant *variantFlag) (dealSet, error) {
	variants, err := variant.variants()
	if err != nil {
		return dealSet{}, err
	}
	if len(args) == 1 {
		first, last, err := input.SeedRange(args[0])
		return dealSet{first: first, last: last, variants: variants}, err
	}
	name, text, err := readDeckFile(cmd)
	if err != nil {
		return dealSet{}, err
	}
	jokers := variants[0].Jokers
	if variant.isAll() {
		jokers = deck.HasJoker(text)
		variants = slices.DeleteFunc(variants, func(v patience.Variant) bool { return v.Jokers != jokers })
	}
	cards, err := deck.Parse(text, jokers)
	if err != nil {
		return dealSet{}, fmt.Errorf("%s: %w", name, err)
	}
	return dealSet{typed: cards, variants: variants}, nil
}

func readDeckFile(cmd *cobra.Command) (name, text string, err error) {
	if name, text, err = readInput(cmd, cmd.Flag("deck").Value.String(), deck.MaxBytes); err != nil {
		err = fmt.Errorf("--deck: %w", err)
	}
	return name, text, err
}

func (d dealSet) game(seed uint64, v patience.Variant) patience.Game {
	if d.typed != nil {
		return patience.NewGame(v, d.typed)
	}
	return deck.Game(seed, v)
}

func (d dealSet) id(seed uint64, v patience.Variant) dealID {
	if d.typed != nil {
		return dealID{Deck: patience.FormatCards(d.typed), Variant: v.String()}
	}
	return dealID{Seed: &seed, Variant: v.String()}
}

func (d dealSet) label(seed uint64) string {
	if d.typed != nil {
		return "typed deck"
	}
	return "seed " + strconv.FormatUint(seed, 10)
}

// printEach prints, in order, the text that the workers make for each deal.
func printEach(cmd *cobra.Command, deals dealSet, jobs int, newWorker func() func(seed uint64) []byte) error {
	buffer := bufio.NewWriter(cmd.OutOrStdout())
	var out io.Writer = buffer
	if isTerminal(cmd.OutOrStdout()) {
		out = cmd.OutOrStdout()
	}
	err := survey.Each(cmd.Context(), deals.first, deals.last, jobs, newWorker, func(_ uint64, text []byte) error {
		_, err := out.Write(text)
		return err
	})
	return cmp.Or(buffer.Flush(), err)
}

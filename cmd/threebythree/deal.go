package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"threebythree/generator/deck"
	"threebythree/verify/input"
	"threebythree/verify/patience"
)

func dealCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deal SEED",
		Short: "Print the deck of a seed",
		Long: `Print the deck of a seed on one line, first card first. A seed is a whole number
from 0 to 2^64-1. The variant only picks the pack: 51 cards, or 54 with jokers.`,
		Example: `  threebythree deal 1
  threebythree deal 1 --variant 5-diag-jokers`,
		Args:              oneArgument("one seed"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	variant, asJSON := addVariantFlag(cmd, false), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		seed, err := input.Seed(args[0])
		if err != nil {
			return err
		}
		variants, err := variant.variants()
		if err != nil {
			return err
		}
		cards := patience.FormatCards(deck.Deal(seed, variants[0].Jokers))
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(dealID{
				Seed: &seed, Deck: cards, Variant: variants[0].String(),
			})
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), cards)
		return err
	}
	return cmd
}

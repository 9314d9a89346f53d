package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"threebythree/generator/deck"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
	"threebythree/verify/patience/odds"
	"threebythree/verify/patience/solve"
)

const (
	// hindsightShare is how many deals the solver decides for each that the slower coach plays.
	hindsightShare = 100
	maxOddsDeals   = 10_000_000
)

type oddsLine struct {
	Variant   string      `json:"variant"`
	Deck      string      `json:"deck,omitempty"`
	Chance    *float64    `json:"chance"` // null for a bracket
	Exact     bool        `json:"exact"`
	Low       *float64    `json:"low,omitempty"` // this and the rest are for a bracket
	High      *float64    `json:"high,omitempty"`
	Coach     *surveyLine `json:"coach,omitempty"`
	Hindsight *surveyLine `json:"hindsight,omitempty"`
}

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds",
		Short: "Compute the chance of winning under perfect play",
		Long: `Compute the chance of winning for a perfect player who sees one card at a time.
With divisor 5 the answer is exact, and a whole pack takes up to 2 GB of memory.
Divisor 10 has too many positions, so it gets a bracket from two surveys: the
coach's win rate below, and the rate with the deck known above.

` + variantHelp,
		Example: `  threebythree odds
  threebythree odds --variant hard --deals 10000 --json
  echo K K K K A A 2 2 3 3 4 4 | threebythree odds --variant 5-full --deck -`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usageError(cmd,
					"odds takes no arguments, since it covers every deal; choose the rules with --variant")
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	variant, asJSON, jobs := addVariantFlag(cmd, false), addJSONFlag(cmd), addJobsFlag(cmd)
	deals := addCountFlag(cmd, "deals", 2000, maxOddsDeals,
		"for divisor 10, deals for the coach to play; the solver takes 100 times as many")
	cmd.Flags().String("deck", "", "shuffle the cards in `FILE` instead of the pack (- is standard input)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		variants, err := variant.variants()
		if err != nil {
			return err
		}
		var line oddsLine
		switch v := variants[0]; {
		case v.Divisor == 5:
			line, err = exactOdds(cmd, v, *jobs)
		case cmd.Flags().Changed("deck"):
			err = errors.New("--deck needs a variant with divisor 5; divisor 10 has only a bracket, for the whole pack")
		default:
			line, err = bracketOdds(cmd.Context(), v, uint64(*deals), *jobs)
		}
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(line)
		}
		return printOdds(cmd.OutOrStdout(), line, variants[0])
	}
	return cmd
}

func exactOdds(cmd *cobra.Command, v patience.Variant, jobs int) (oddsLine, error) {
	line := oddsLine{Variant: v.String(), Exact: true}
	cards := patience.Pack(v.Jokers)
	if cmd.Flags().Changed("deck") {
		name, text, err := readDeckFile(cmd)
		if err != nil {
			return line, err
		}
		if cards, err = deck.ParseAny(text); err != nil {
			return line, fmt.Errorf("%s: %w", name, err)
		}
		line.Deck = patience.FormatCards(cards)
	}
	report, unfinished := lazyProgress(v.String(), ""), 0
	chance, err := odds.Chance(cmd.Context(), v, cards, jobs, func(done, total int) {
		report(done, total)
		if unfinished = total; done == total {
			unfinished = 0
		}
	})
	if unfinished > 0 {
		report(unfinished, unfinished) // takes the bar off the screen after Ctrl-C
	}
	// Digits past the seventh are rounding error.
	line.Chance = new(math.Round(chance*1e7) / 1e7)
	return line, err
}

// bracketOdds bounds perfect play: the coach cannot beat it, and it cannot beat hindsight.
func bracketOdds(ctx context.Context, v patience.Variant, deals uint64, jobs int) (oddsLine, error) {
	measure := func(name string, last uint64) (*surveyLine, error) {
		line, err := surveyVariant(ctx, 1, last, jobs, v, func() survey.Judge {
			return survey.NewJudge(name, v, solve.DefaultBudget)
		})
		line.Player = name
		return &line, err
	}
	coach, err := measure("coach", deals)
	if err != nil {
		return oddsLine{}, err
	}
	hindsight, err := measure("hindsight", hindsightShare*deals)
	return oddsLine{
		Variant: v.String(), Low: &coach.Low, High: &hindsight.High, Coach: coach, Hindsight: hindsight,
	}, err
}

func printOdds(out io.Writer, line oddsLine, v patience.Variant) error {
	label := variantLabel(v)
	if line.Deck != "" {
		label += ", typed cards"
	}
	if line.Exact {
		_, err := fmt.Fprintf(out, "%s: perfect play wins %.4f%% of games (exact)\n", label, 100**line.Chance)
		return err
	}
	// The ends are rounded outward, so that the printed bracket holds the computed one.
	_, err := fmt.Fprintf(out, `%s: perfect play wins between %.2f%% and %.2f%% of games (a bracket, not exact)
  low:  the coach won %d of seeds 1..%d
  high: with the deck known, %d of seeds 1..%d can be won, and %d are undecided
Each end is the outer limit of that rate's 95%% Wilson interval.
`, label, math.Floor(1e4**line.Low)/100, math.Ceil(1e4**line.High)/100,
		line.Coach.Won, line.Coach.Deals, line.Hindsight.Won, line.Hindsight.Deals, line.Hindsight.Undecided)
	return err
}

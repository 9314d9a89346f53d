package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"threebythree/generator/deck"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
)

type surveyLine struct {
	Variant   string  `json:"variant"`
	Player    string  `json:"player"`
	First     *uint64 `json:"first,string"` // the seeds covered; null if there are none
	Last      *uint64 `json:"last,string"`
	Deals     uint64  `json:"deals"`
	Won       uint64  `json:"won"`
	Undecided uint64  `json:"undecided"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Partial   bool    `json:"partial"`
}

func surveyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "survey A..B",
		Short: "Measure the win rate over a range of seeds",
		Long: `Count the wins over a range of seeds, and give the rate with its 95% Wilson
interval. The default player, hindsight, is the solver, which knows the deck.
Ctrl-C prints the exact result so far, with the seeds that it covers.

` + playersHelp + "\n\n" + variantHelp,
		Example: `  threebythree survey 1..10000
  threebythree survey 1..1,000,000 --variant hard --json
  threebythree survey 1..1000 --variant all`,
		Args:              oneArgument("a range of seeds, such as 1..10000"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	variant, asJSON := addVariantFlag(cmd, true), addJSONFlag(cmd)
	jobs, budget := addJobsFlag(cmd), addBudgetFlag(cmd)
	playerName := addPlayerFlag(cmd, survey.Hindsight, survey.Players())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		first, last, err := deck.ParseRange(args[0])
		if err != nil {
			return err
		}
		variants, err := variant.variants()
		if err != nil {
			return err
		}
		name, err := playerName()
		if err != nil {
			return err
		}
		for i, v := range variants {
			newJudge := func() survey.Judge { return survey.NewJudge(name, v, *budget) }
			line, stopped := surveyVariant(cmd.Context(), first, last, *jobs, v, newJudge)
			line.Player = name
			if *asJSON {
				err = json.NewEncoder(cmd.OutOrStdout()).Encode(line)
			} else {
				err = printSurveyRow(cmd.OutOrStdout(), line, v, i == 0)
			}
			if err := cmp.Or(err, stopped); err != nil {
				return err
			}
		}
		if variant.isAll() && !*asJSON {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), "A seed deals another shuffle with jokers, so those rows count other deals.")
		}
		return err
	}
	return cmd
}

// surveyVariant returns a line that holds true even when the error says that it stopped early.
func surveyVariant(ctx context.Context, first, last uint64, jobs int, v patience.Variant, newJudge func() survey.Judge) (surveyLine, error) {
	total := min(last-first, math.MaxInt64-1) + 1
	bar := newProgress(int64(total), v.String())
	defer bar.Close()
	// Telling the bar of every deal would cost more than an easy deal does.
	step := min(total/1000+1, 1024)
	tally, err := survey.Run(ctx, first, last, jobs, newJudge, func(t survey.Tally) {
		if t.Deals%step == 0 {
			bar.Set(int64(t.Deals))
		}
	})
	line := surveyLine{Variant: v.String(), Deals: tally.Deals, Won: tally.Won, Undecided: tally.Undecided, Partial: err != nil}
	line.Low, line.High = tally.Interval()
	if tally.Deals > 0 {
		line.First, line.Last = new(first), new(first+tally.Deals-1)
	}
	return line, err
}

func printSurveyRow(out io.Writer, line surveyLine, v patience.Variant, withHeading bool) error {
	const row = "%-28s %10v %10v %9v %9s  %s\n"
	text := ""
	if withHeading {
		text = fmt.Sprintf(row, "VARIANT", "DEALS", "WON", "UNDECIDED", "RATE", "95% INTERVAL")
	}
	if line.Deals == 0 {
		_, err := fmt.Fprintf(out, "%spartial: %s was stopped before its first deal\n", text, variantLabel(v))
		return err
	}
	text += fmt.Sprintf(row, variantLabel(v), line.Deals, line.Won, line.Undecided,
		fmt.Sprintf("%.4f%%", 100*float64(line.Won)/float64(line.Deals)),
		fmt.Sprintf("%.4f%% to %.4f%%", 100*line.Low, 100*line.High))
	if line.Partial {
		text += fmt.Sprintf("partial: the last row covers seeds %d..%d\n", *line.First, *line.Last)
	}
	_, err := io.WriteString(out, text)
	return err
}

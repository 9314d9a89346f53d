package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"threebythree/cmd/internal/contest"
	"threebythree/generator/survey"
	"threebythree/verify/input"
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
	*pairing          // for each player after the first
}

func surveyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "survey A..B",
		Short: "Measure the win rate over a range of seeds",
		Long: `Count the wins over a range of seeds, and give the rate with its 95% Wilson
interval. The default player, hindsight, is the solver, which knows the deck.
Ctrl-C prints the exact result so far, with the seeds that it covers.

Several players, separated by commas, play the same deals. Each is then set
against the first, with the difference in their rates and its 95% interval.

` + botHelp + "\n\n" + playersHelp + "\n\n" + variantHelp,
		Example: `  threebythree survey 1..10000
  threebythree survey 1..1,000,000 --variant hard --json
  threebythree survey 1..1000 --variant all
  threebythree survey 1..1000 --player greedy,outs
  threebythree survey 1..1000 --player "outs,exec:python3 bot.py"`,
		Args:              oneArgument("a range of seeds, such as 1..10000"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	variant, asJSON := addVariantFlag(cmd, true), addJSONFlag(cmd)
	jobs, budget := addJobsFlag(cmd), addBudgetFlag(cmd)
	readPlayers := addPlayersFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		first, last, err := input.SeedRange(args[0])
		if err != nil {
			return err
		}
		variants, err := variant.variants()
		if err != nil {
			return err
		}
		players, err := readPlayers()
		if err != nil {
			return err
		}
		for i, v := range variants {
			lines, stopped := surveyPlayers(cmd.Context(),
				contest.Contest{Players: players, Variant: v, First: first, Last: last, Budget: *budget}, *jobs)
			switch {
			case stopped != nil && !errors.Is(stopped, context.Canceled):
				return stopped // a bot that failed has no rate
			case *asJSON:
				err = printSurveyJSON(cmd.OutOrStdout(), lines)
			case len(lines) == 1:
				err = printSurveyRow(cmd.OutOrStdout(), lines[0], v, i == 0)
			default:
				err = printComparison(cmd.OutOrStdout(), lines, v, i > 0)
			}
			if err := cmp.Or(err, stopped); err != nil {
				return err
			}
		}
		if variant.isAll() && !*asJSON {
			_, err = fmt.Fprintln(cmd.OutOrStdout(),
				"A seed deals another shuffle with jokers, so those rows count other deals.")
		}
		return err
	}
	return cmd
}

// surveyVariant returns a line that holds true even when the error says that it stopped early.
func surveyVariant(
	ctx context.Context, first, last uint64, jobs int, v patience.Variant, newJudge func() survey.Judge,
) (surveyLine, error) {
	bar, advance := surveyProgress(first, last, v)
	defer bar.Close()
	tally, err := survey.Run(ctx, first, last, jobs, newJudge, func(t survey.Tally) { advance(t.Deals) })
	return newSurveyLine(v, first, tally, err != nil), err
}

func surveyProgress(first, last uint64, v patience.Variant) (bar *progress, advance func(deals uint64)) {
	total := min(last-first, math.MaxInt64-1) + 1
	bar = newProgress(int64(total), v.String())
	// Telling the bar of every deal would cost more than an easy deal does.
	step := min(total/1000+1, 1024)
	return bar, func(deals uint64) {
		if deals%step == 0 {
			bar.Set(int64(deals))
		}
	}
}

func newSurveyLine(v patience.Variant, first uint64, tally survey.Tally, partial bool) surveyLine {
	line := surveyLine{
		Variant: v.String(), Deals: tally.Deals, Won: tally.Won, Undecided: tally.Undecided, Partial: partial,
	}
	line.Low, line.High = tally.Interval()
	if tally.Deals > 0 {
		line.First, line.Last = new(first), new(first+tally.Deals-1)
	}
	return line
}

func printSurveyJSON(out io.Writer, lines []surveyLine) error {
	encoder := json.NewEncoder(out)
	for _, line := range lines {
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

// surveyColumns lays out a table whose first column is a variant or a player.
const surveyColumns = "%-*s %10v %10v %9v %9s  %s\n"

func surveyHeading(label string, width int) string {
	return fmt.Sprintf(surveyColumns, width, label, "DEALS", "WON", "UNDECIDED", "RATE", "95% INTERVAL")
}

func surveyRow(label string, width int, line surveyLine) string {
	return fmt.Sprintf(surveyColumns, width, label, line.Deals, line.Won, line.Undecided,
		fmt.Sprintf("%.4f%%", 100*float64(line.Won)/float64(line.Deals)),
		fmt.Sprintf("%.4f%% to %.4f%%", 100*line.Low, 100*line.High))
}

func printSurveyRow(out io.Writer, line surveyLine, v patience.Variant, withHeading bool) error {
	const width = 28
	text := ""
	if withHeading {
		text = surveyHeading("VARIANT", width)
	}
	if line.Deals == 0 {
		_, err := fmt.Fprintf(out, "%spartial: %s was stopped before its first deal\n", text, variantLabel(v))
		return err
	}
	text += surveyRow(variantLabel(v), width, line)
	if line.Partial {
		text += fmt.Sprintf("partial: the last row covers seeds %d..%d\n", *line.First, *line.Last)
	}
	_, err := io.WriteString(out, text)
	return err
}

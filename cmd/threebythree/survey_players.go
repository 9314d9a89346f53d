package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"threebythree/cmd/internal/contest"
	"threebythree/generator/survey"
	"threebythree/verify/patience"
)

const botHelp = `The player exec:COMMAND is your own program. For each move it reads one line of
JSON, with the keys variant, divisor, grid, card, unseen, may_clear and moves.
It prints one of those moves on a line, and flushes.
There is an example in docs/analysis/bots.md.`

// A pairing sets a player against the first one, on the same deals.
type pairing struct {
	Against        string  `json:"against"`
	Gained         uint64  `json:"gained"`
	Dropped        uint64  `json:"dropped"`
	Difference     float64 `json:"difference"`
	DifferenceLow  float64 `json:"difference_low"`
	DifferenceHigh float64 `json:"difference_high"`
}

// addPlayersFlags adds --player for a list, with --bot-timeout, and returns their reader.
func addPlayersFlags(cmd *cobra.Command) func() ([]contest.Player, error) {
	list := cmd.Flags().String("player", survey.Hindsight,
		"the players' `NAMES`, separated by commas: "+strings.Join(survey.Players(), ", ")+", exec:COMMAND")
	completeFlag(cmd, "player", survey.Players())
	const day = 24 * 60 * 60
	seconds := addCountFlag(cmd, "bot-timeout", 10, day,
		"seconds to wait for a bot's move, after which the survey fails")
	return func() ([]contest.Player, error) {
		return contest.ParsePlayers(*list, time.Duration(*seconds)*time.Second)
	}
}

// surveyPlayers returns a line for each player. They hold true even when the error says that it stopped early.
func surveyPlayers(ctx context.Context, c contest.Contest, jobs int) ([]surveyLine, error) {
	if only := c.Players[0]; len(c.Players) == 1 && !only.IsBot() { // pairing would slow the solver by a tenth
		line, err := surveyVariant(ctx, c.First, c.Last, jobs, c.Variant, func() survey.Judge {
			return survey.NewJudge(only.Name, c.Variant, c.Budget)
		})
		line.Player = only.Name
		return []surveyLine{line}, err
	}
	bar, advance := surveyProgress(c.First, c.Last, c.Variant)
	defer bar.Close()
	records, err := c.Run(ctx, jobs, advance)
	lines := make([]surveyLine, len(records))
	for i, record := range records {
		lines[i] = newSurveyLine(c.Variant, c.First, record.Tally(), err != nil)
		lines[i].Player = c.Players[i].Name
		if i > 0 {
			p := &pairing{Against: c.Players[0].Name}
			p.Gained, p.Dropped = record.Apart()
			p.Difference, p.DifferenceLow, p.DifferenceHigh = record.Difference()
			lines[i].pairing = p
		}
	}
	return lines, err
}

// printComparison prints one variant's players, and then each one's difference from the first.
func printComparison(out io.Writer, lines []surveyLine, v patience.Variant, apart bool) error {
	first := lines[0]
	var text strings.Builder
	if apart {
		text.WriteByte('\n')
	}
	if first.Deals == 0 {
		text.WriteString("partial: " + variantLabel(v) + " was stopped before its first deal\n")
		_, err := io.WriteString(out, text.String())
		return err
	}
	if first.Partial {
		text.WriteString("partial: ")
	}
	fmt.Fprintf(&text, "%s, seeds %d..%d\n", variantLabel(v), *first.First, *first.Last)
	width := len("PLAYER")
	for _, line := range lines {
		width = max(width, utf8.RuneCountInString(line.Player))
	}
	text.WriteString(surveyHeading("PLAYER", width))
	for _, line := range lines {
		text.WriteString(surveyRow(line.Player, width, line))
	}
	for _, line := range lines[1:] {
		fmt.Fprintf(&text, "%s against %s: %+.4f points, 95%% interval %+.4f to %+.4f (deals gained %d, dropped %d)\n",
			line.Player, line.Against, 100*line.Difference, 100*line.DifferenceLow, 100*line.DifferenceHigh,
			line.Gained, line.Dropped)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/explain"
	"threebythree/verify/patience/review"
)

type adviceLine struct {
	Move     string  `json:"move"`
	Chance   float64 `json:"chance"`
	Exact    bool    `json:"exact"`
	Reason   string  `json:"reason"`
	Drawback string  `json:"drawback,omitempty"`
}

func adviceLineOf(game patience.Game, r review.Ranked) adviceLine {
	line := adviceLine{
		Move:   r.Move.String(),
		Chance: math.Round(r.Chance*1e7) / 1e7, // digits past the seventh are rounding error
		Exact:  r.Exact,
		Reason: site.Words().Tell(explain.ReasonFact(game, r.Move)),
	}
	if r.Drawback != nil {
		line.Drawback = tellDrawback(r.Drawback)
	}
	return line
}

// tellDrawback words how a turn falls short of the coach's. A turn of several moves is spelled out.
func tellDrawback(c *explain.Comparison) string {
	worse, better := patience.FormatMoves(c.Worse.Moves), patience.FormatMoves(c.Better.Moves)
	told := "Against the coach’s " + better + ":"
	if len(c.Worse.Moves) > 1 || len(c.Better.Moves) > 1 {
		told = "With " + worse + " against the coach’s " + better + ":"
	}
	for _, difference := range c.Differences {
		told += " " + site.Words().Tell(difference)
	}
	return told
}

func printAdviceLines(cmd *cobra.Command, at position, ranked []review.Ranked) error {
	for _, note := range at.assumed {
		fmt.Fprintln(cmd.ErrOrStderr(), note)
	}
	if len(ranked) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), gameOver(at.game))
	}
	for _, each := range ranked {
		if err := json.NewEncoder(cmd.OutOrStdout()).Encode(adviceLineOf(at.game, each)); err != nil {
			return err
		}
	}
	return nil
}

func printAdvice(w io.Writer, at position, ranked []review.Ranked) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n\n", at.label)
	drawGrid(out, at.game)
	for _, each := range ranked {
		line := adviceLineOf(at.game, each)
		fmt.Fprintf(out, "  %-5s %7s  %s\n", line.Move, formatChance(line.Chance, line.Exact), line.Reason)
		if line.Drawback != "" {
			fmt.Fprintf(out, "%17s%s\n", "", line.Drawback)
		}
	}
	if len(ranked) == 0 {
		fmt.Fprintln(out, gameOver(at.game))
	} else {
		fmt.Fprintf(out, "\n%s\n", basis(at.game.View(), ranked))
	}
	for _, note := range at.assumed {
		fmt.Fprintln(out, note)
	}
	return out.Flush()
}

func gameOver(game patience.Game) string {
	return fmt.Sprintf("The game is over, and %s: there is no move to make.", game.Result())
}

// basis says what the chances rest on.
func basis(view patience.View, ranked []review.Ranked) string {
	estimated := false
	for _, each := range ranked {
		estimated = estimated || !each.Exact
	}
	switch {
	case !estimated && ranked[0].Chance == 0:
		return "No win is possible from here. That is exact."
	case !estimated:
		return "The chances are exact, for perfect play."
	case withinExactReach(view):
		return "~ marks the coach's estimates. Add --exact for perfect play."
	}
	return fmt.Sprintf("~ marks the coach's estimates. --exact needs %d or fewer cards in play, and there are %d.",
		coach.PerfectReach, coach.InPlay(view))
}

// formatChance writes 0% or 100% only for what is certain.
func formatChance(chance float64, exact bool) string {
	percent := 100 * chance
	switch {
	case !exact:
		return fmt.Sprintf("~%.1f%%", min(percent, 99.9))
	case 0 < percent && percent < 0.01:
		return "<0.01%"
	case 99.99 < percent && percent < 100:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", percent)
}

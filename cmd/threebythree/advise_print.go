package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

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
	// Digits past the seventh are rounding error.
	line := adviceLine{Move: r.Move.String(), Chance: math.Round(r.Chance*1e7) / 1e7, Exact: r.Exact, Reason: explain.Reason(game, r.Move)}
	if d := r.Drawback; d != nil {
		line.Drawback = d.String()
		if len(d.Worse.Moves) == 1 && len(d.Better.Moves) == 1 { // only longer turns name themselves
			line.Drawback = fmt.Sprintf("Against the coach’s %s: %s", d.Better.Moves[0], line.Drawback)
		}
	}
	return line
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
	return fmt.Sprintf("~ marks the coach's estimates. --exact needs %d or fewer cards in play, and there are %d.", coach.PerfectReach, coach.InPlay(view))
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

package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"threebythree/verify/patience"
	"threebythree/verify/patience/coach"
	"threebythree/verify/patience/odds"
	"threebythree/verify/patience/review"
)

func adviseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   `advise {SEED | --deck FILE | --grid "..." --card CARD}`,
		Short: "Rank the moves of a position",
		Long: fmt.Sprintf(`Rank every legal move, best first, by the chance of winning for a player who sees
one card at a time. The position is a deal and the moves so far, or a real table:
its grid, the face-up card and the cards gone. Suits may be left out.

The chances are the coach's estimates, and exact once eight or fewer cards are
unseen. --exact gives perfect play: anywhere with divisor 5, and with divisor 10
when up to %d cards are in play and its tables fit in %d GB of memory.

`, coach.PerfectReach, coach.PerfectGB) + variantHelp,
		Example: `  threebythree advise 1 --moves "a3 b3 c3"
  threebythree advise --grid "5S 2H . / . 9D . / . . KC" --card 10H --gone "4C 6D QS"
  threebythree advise --grid "7 . . 3 K . . . ." --card 5 --unseen "A 4 5 5 Q" --variant tens --json`,
	}
	position := addPositionFlags(cmd)
	asJSON, jobs := addJSONFlag(cmd), addJobsFlag(cmd)
	exact := cmd.Flags().Bool("exact", false,
		"give the chances of perfect play, or refuse at once if that is out of reach")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		at, err := position.read(cmd, args)
		if err != nil {
			return err
		}
		var reviewer review.Reviewer
		var ranked []review.Ranked
		if *exact && at.game.Result() == patience.Open {
			perfect, err := perfectAdvice(cmd, at.game.View(), *jobs)
			if err != nil {
				return err
			}
			ranked = reviewer.RankPerfect(at.game, perfect)
		} else {
			ranked = reviewer.Rank(at.game)
		}
		if *asJSON {
			return printAdviceLines(cmd, at, ranked)
		}
		return printAdvice(cmd.OutOrStdout(), at, ranked)
	}
	return cmd
}

func withinExactReach(view patience.View) bool {
	return view.Variant.Divisor == 5 || coach.InPlay(view) <= coach.PerfectReach
}

func perfectAdvice(cmd *cobra.Command, view patience.View, jobs int) ([]coach.Advice, error) {
	report, total := lazyProgress("perfect play", ""), 0
	advice, err := odds.Advise(cmd.Context(), view, jobs, func(done, of int) {
		report(done, of)
		if total = of; done == of {
			total = 0
		}
	})
	if total > 0 {
		report(total, total) // takes the bar off the screen after Ctrl-C
	}
	if errors.Is(err, coach.ErrOutOfReach) {
		err = fmt.Errorf("--exact is out of reach with divisor 10: %w\nLeave it out for the coach's estimates", err)
	}
	return advice, err
}

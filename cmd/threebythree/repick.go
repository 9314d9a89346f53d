package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"threebythree/generator/site"
)

const buildAgain = "Run 'threebythree build' to put the change on the site."

func repickCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "repick [DIR] --from DATE",
		Short: "Pick the stored days from a date again",
		Long: `Pick the stored days from a date on again, by the present site.yaml. A published
day is refused, and pinned puzzles stay. Nothing is stored until every puzzle is
picked, so a failure or Ctrl-C changes nothing.`,
		Example: `  threebythree repick --from 2027-01-04
  threebythree repick mysite --from 2027-01-04 --series tens,hard`,
	}
	takeSiteDir(cmd)
	options := addCalendarFlags(cmd, "To finish sooner, press Ctrl-C, which changes nothing, and name a --series or a later --from.")
	from := cmd.Flags().String("from", "", "the first `DATE` to pick again")
	series := cmd.Flags().StringSlice("series", nil, "pick only the series with these `NAMES` (default all)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *from == "" {
			return usageError(cmd, "repick needs --from DATE, the first day to pick again")
		}
		if cmd.Flags().Changed("series") && len(*series) == 0 {
			return usageError(cmd, "--series is empty; name a series, or leave the flag out to repick them all")
		}
		done, err := site.Repick(cmd.Context(), options(args), *from, *series...)
		if err != nil {
			return err
		}
		printNotes(cmd.ErrOrStderr(), done.Notes)
		fmt.Fprintf(cmd.ErrOrStderr(), "Picked again: %s on %s, of which %d came out the same.\n%s\n",
			counted(done.Puzzles, "puzzle"), counted(done.Days, "day"), done.Same, buildAgain)
		return nil
	}
	return cmd
}

func rejectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reject DATE SERIES [DIR]",
		Short: "Replace one unpublished puzzle for good",
		Long: `Replace the stored puzzle of one date and series with the next that would be
picked. The calendar's ledger remembers it, so no later pick brings it back.`,
		Example: `  threebythree reject 2027-02-14 hard
  threebythree reject 2027-02-14 lines mysite`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 || len(args) > 3 {
				return usageError(cmd, "reject needs a date and a series, and may take the site's folder")
			}
			return nil
		},
	}
	options := addCalendarFlags(cmd, "")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		done, err := site.Reject(cmd.Context(), options(args[2:]), args[0], args[1])
		if err != nil {
			return err
		}
		printNotes(cmd.ErrOrStderr(), done.Notes)
		fmt.Fprintf(cmd.ErrOrStderr(), "%s %s: seed %s replaces seed %s.\n%s\n",
			done.Date, done.Series, done.NewSeed, done.OldSeed, buildAgain)
		return nil
	}
	return cmd
}
